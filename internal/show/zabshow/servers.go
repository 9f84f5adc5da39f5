package zabshow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// widestLog is how many columns the grid has. Older entries are left out.
const widestLog = 40

func (s scene) server(server *zab.Server, acted bool) frame.Server {
	shown := frame.Server{
		ID: server.ID, Role: choose(server.Role == zab.Down, "stopped", server.Role.String()), Serving: server.Serving(), Acted: acted,
		Label: s.roleOf(server), Vote: s.voteOf(server), Epochs: s.say("epochs", "accepted", server.AcceptedEpoch, "current", server.CurrentEpoch),
		AcceptedEpoch: int(server.AcceptedEpoch), CurrentEpoch: int(server.CurrentEpoch), Log: s.entries(server), Card: s.serverCard(server),
	}
	for _, verb := range []zab.Verb{zab.Write, zab.Read, zab.Sync} {
		shown.Calls = append(shown.Calls, s.control(string(verb), zab.Action{Verb: verb, Server: server.ID}))
	}
	shown.Card.Controls, shown.Call = append(shown.Card.Controls, shown.Calls...), s.callAt(server.ID)
	if action, events := s.Last(); action.Verb != zab.Settle {
		shown.TimedOut = slices.ContainsFunc(events, func(e zab.Event) bool { return e.Kind == zab.TimedOut && e.Server == server.ID })
	}
	if timer, ok := s.timerOf(server); ok {
		shown.Timer = &frame.Timer{
			ID: fmt.Sprint(timer.Kind, timer.Peer, timer.Deadline), Left: float64(max(0, timer.Deadline-s.Now())) / float64(timer.Length),
			Label: s.say("field.timer.left", "time", s.duration(max(0, timer.Deadline-s.Now()))) + s.say("between-parts") + s.meaningOf(timer),
		}
	}
	return shown
}

func (s scene) roleOf(server *zab.Server) string {
	role := s.say("role." + server.Role.String())
	switch {
	case server.Role == zab.Down || server.Role == zab.Looking:
		return choose(s.Settings().Observers.Has(server.ID), s.say("role.observing")+s.say("between-parts")+role, role)
	case server.Serving():
		return role
	default:
		return role + s.say("between-parts") + s.say("phase."+server.Phase.String())
	}
}

func (s scene) voteOf(server *zab.Server) string {
	if server.Vote.Leader == 0 {
		return ""
	}
	return s.say(choose(server.Role == zab.Observing, "vote.observer", "vote"), "leader", server.Vote.Leader, "round", server.Vote.Round)
}

// timerOf is the timer that says something about a server. A leader's pings do not, but its patience with a learner does.
func (s scene) timerOf(server *zab.Server) (first zab.Timer, ok bool) {
	for timer := range s.Timers {
		if timer.Server == server.ID && timer.Kind != zab.PingTimer && (!ok || timer.Deadline < first.Deadline) {
			first, ok = timer, true
		}
	}
	return first, ok
}

func (s scene) meaningOf(timer zab.Timer) string {
	return s.say("timer."+choose(timer.Peer != 0, "learner", string(timer.Kind))+".meaning", "peer", timer.Peer)
}

func (s scene) entries(server *zab.Server) (entries []frame.Entry) {
	longest := 0
	for id := range s.Settings().All().Each {
		longest = max(longest, len(s.Server(id).Log))
	}
	add := func(entry zab.Entry, state string) {
		write, zxid := zabrun.WriteName(entry.Value), zabrun.ZxidName(entry.Zxid)
		title := s.say("entry."+state, "write", write, "zxid", zxid)
		entries = append(entries, frame.Entry{Zxid: zxid, Epoch: int(entry.Zxid.Epoch), Value: write, State: state, Title: title})
	}
	for i := max(0, longest-widestLog); i < len(server.Log); i++ {
		add(server.Log[i], choose(s.IsCommitted(server, i), "committed", "logged"))
	}
	// What was taken out stays in sight until something else is logged.
	for _, entry := range s.Truncated[server.ID] {
		if len(server.Log) == s.LengthAfterTruncation[server.ID] && !slices.Contains(server.Log, entry) {
			add(entry, "truncated")
		}
	}
	return entries
}

func (s scene) serverCard(server *zab.Server) frame.Card {
	card := frame.Card{Title: s.say("server.title", "server", server.ID, "role", s.roleOf(server))}
	add := func(name, key string, value any) {
		card.Fields = append(card.Fields, frame.Field{Name: name, Value: fmt.Sprint(value), Meaning: s.say("field." + key)})
	}
	add("acceptedEpoch", "accepted-epoch", server.AcceptedEpoch)
	add("currentEpoch", "current-epoch", server.CurrentEpoch)
	add("lastZxid", "last-zxid", zabrun.ZxidName(server.LastZxid()))
	if server.Role == zab.Down {
		card.Text, card.Controls = s.say("server.stopped"), []frame.Control{s.control("start", zab.Action{Verb: zab.Start, Server: server.ID})}
	} else {
		add("logicalclock", "round", server.Vote.Round)
		card.Controls = []frame.Control{s.control("stop", zab.Action{Verb: zab.Stop, Server: server.ID})}
	}
	if tally := s.tallyOf(server); tally != "" {
		add(s.say("name.tally"), "tally", tally)
	}
	if server.SyncMode != 0 {
		add(s.say("name.sync"), "sync-mode", server.SyncMode)
	}
	if len(server.Pending) > 0 {
		add(s.say("name.pending"), "pending", s.writes(server.Pending))
	}
	for i, acks := range server.Acks[:min(len(server.Acks), mostNamed)] {
		add("ACK "+zabrun.WriteName(server.Log[server.Applied+i].Value), "acks", s.servers(acks))
	}
	card.Controls = append(card.Controls, s.isolation(server.ID)...)
	if timer, ok := s.timerOf(server); ok {
		left := s.say("field.timer.left", "time", s.duration(max(0, timer.Deadline-s.Now())))
		card.Fields = append(card.Fields, frame.Field{Name: s.say("name.timer"), Value: left, Meaning: s.meaningOf(timer)})
		card.Controls = append(card.Controls, s.control("timeout", zab.Action{Verb: zab.Timeout, Server: server.ID, Peer: timer.Peer}))
	}
	return card
}

func (s scene) tallyOf(server *zab.Server) (tally string) {
	for voter, vote := range server.Tally {
		if vote.Leader != 0 {
			tally += choose(tally == "", "", s.say("between-names")) + strconv.Itoa(voter) + "→" + strconv.Itoa(vote.Leader)
		}
	}
	return tally
}

// isolation offers to cut all of a server's links, or to heal them, as far as either would change anything.
func (s scene) isolation(id int) (controls []frame.Control) {
	var anyCut, anyWhole bool
	for other := range (s.Settings().All() &^ zab.SetOf(id)).Each {
		from, to := s.IsCut(id, other), s.IsCut(other, id)
		anyCut, anyWhole = anyCut || from || to, anyWhole || !from || !to
	}
	if anyWhole {
		controls = append(controls, s.control("isolate", zab.Action{Verb: zab.Cut, Server: id}))
	}
	if anyCut {
		controls = append(controls, s.control("rejoin", zab.Action{Verb: zab.Heal, Server: id}))
	}
	return controls
}

// control's kind is its words' key, up to any dot.
func (s speaker) control(key string, action zab.Action) frame.Control {
	kind, _, _ := strings.Cut(key, ".")
	args := []any{"server", action.Server, "peer", action.Peer, "time", s.duration(action.Millis)}
	return frame.Control{Kind: kind, Action: action.String(), Label: s.say("control."+key, args...), Title: s.say("control."+key+".title", args...)}
}

// generalControls keep their places, so that none moves under a finger.
func (s scene) generalControls(canMove bool) []frame.Control {
	heal, settle := s.control("heal.all", zab.Action{Verb: zab.Heal}), s.control("settle", zab.Action{Verb: zab.Settle})
	controls := []frame.Control{s.control("wait", zab.Action{Verb: zab.Wait, Millis: zab.TickTime}), settle}
	if !canMove {
		controls[1].Action = ""
	}
	if slices.ContainsFunc(s.links(), func(l frame.Link) bool { return l.CutToA || l.CutToB }) {
		return append([]frame.Control{heal}, controls...)
	}
	return controls
}
