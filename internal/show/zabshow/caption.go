package zabshow

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// caption tells of the last action. Of all that it has brought about, the weightiest gets the headline.
// The subject is the server that the headline is about, or 0.
func (s scene) caption() (headline, detail string, subject int) {
	action, events := s.Last()
	remarks := s.remarks(events)
	switch action.Verb {
	case "":
		return s.opening(), "", 0
	case zab.Cut, zab.Heal:
		return s.rewiring(action), s.say("rewired." + string(action.Verb)), 0
	case zab.Settle:
		// The grid shows a truncation, and the choice of its mode says why.
		remarks = slices.DeleteFunc(remarks, func(r remark) bool { return r.weight < decisive || r.kind == zab.Truncated })
		return s.standing(), s.weightiest(remarks).sentence, s.Leader()
	}
	first := s.weightiest(remarks)
	if action.Verb == zab.Wait && first.weight < notable {
		return s.say("waited", "time", s.duration(action.Millis)), s.standing(), 0
	} else if first.sentence == "" {
		return s.standing(), "", 0
	}
	if action.Verb == zab.Wait && first.weight < decisive && s.leaders().Len() > 1 {
		return s.standing(), first.sentence, s.Leader()
	}
	if e := &events[0]; action.Verb == zab.Timeout && e.At < e.Timer.Deadline {
		detail = s.say("early")
	}
	return first.sentence, s.then(detail, s.besides(first, remarks)), first.server
}

// besides is what else is worth telling. What the same message has brought about comes before what happened elsewhere,
// unless that changes a role or concerns the client.
func (s scene) besides(first remark, remarks []remark) string {
	var alike zab.Set
	for _, r := range remarks {
		switch {
		case r.gist != first.gist || r.gist == "":
		case r.server != first.server && (r.peer == first.peer || r.peer == 0):
			alike |= zab.SetOf(r.server)
		case r.server == first.server && r.peer != first.peer:
			alike |= zab.SetOf(r.peer)
		}
	}
	implied := map[zab.EventKind]zab.EventKind{
		zab.Committed: zab.Counted, zab.Truncated: zab.BeganSync, zab.SawMajority: zab.KeptVote, zab.Decided: zab.NotedLeader,
	}[first.kind]
	rest := slices.DeleteFunc(remarks, func(r remark) bool {
		return r.sentence == first.sentence || r.gist == first.gist && r.gist != "" || r.weight == bare || r.kind == implied
	})
	second := s.weightiest(rest)
	if second.weight >= important {
		return second.sentence
	}
	if alike != 0 {
		return s.say("alike", "servers", s.servers(alike))
	}
	return cmp.Or(s.weightiest(slices.DeleteFunc(rest, func(r remark) bool { return r.cause != first.cause })).sentence, second.sentence)
}

// weightiest takes the last among equals, which is the one that the picture still shows.
func (s scene) weightiest(remarks []remark) (best remark) {
	for _, r := range remarks {
		if r.weight >= best.weight {
			best = r
		}
	}
	return best
}

func (s scene) opening() string {
	settings := s.Settings()
	switch started := settings.Voters() &^ settings.Stopped; {
	case started == 0:
		return s.say("opening.none")
	case started == settings.All():
		return s.say("opening.all")
	default:
		return s.capital(s.say("opening.some", "count", started.Len(), "servers", s.servers(started)))
	}
}

func (speaker) capital(sentence string) string {
	if sentence[0] >= 'a' && sentence[0] <= 'z' {
		return string(sentence[0]-'a'+'A') + sentence[1:]
	}
	return sentence
}

func (s scene) rewiring(a zab.Action) string {
	form := "both"
	switch {
	case a.Server == 0:
		form = "all"
	case a.Peer == 0:
		form = "server"
	case a.OneWay:
		form = "one-way"
	}
	return s.say(string(a.Verb)+"."+form, "server", a.Server, "peer", a.Peer)
}

// leaders are all that serve as one.
func (s scene) leaders() (leaders zab.Set) {
	for id := range s.Settings().All().Each {
		if server := s.Server(id); server.Serving() && server.Role == zab.Leading {
			leaders |= zab.SetOf(id)
		}
	}
	return leaders
}

// standing says who serves now.
func (s scene) standing() string {
	leaders, learners := s.leaders(), zab.Set(0)
	for id := range (s.Settings().All() &^ leaders).Each {
		if server := s.Server(id); server.Serving() && server.Vote.Leader == s.Leader() {
			learners |= zab.SetOf(id)
		}
	}
	switch {
	case leaders == 0:
		return s.say("standing.none", "majority", s.Settings().Majority(), "voters", s.Settings().Voters().Len())
	case leaders.Len() > 1:
		return s.capital(s.say("standing.several", "servers", s.servers(leaders), "leader", s.Leader()))
	case learners == 0:
		return s.say("standing.alone", "leader", s.Leader(), "epoch", s.Server(s.Leader()).CurrentEpoch)
	default:
		return s.say("standing.led", "leader", s.Leader(), "epoch", s.Server(s.Leader()).CurrentEpoch, "servers", s.servers(learners))
	}
}

// label names a message with what tells it from others of its kind.
func (s speaker) label(m *zab.Message) string {
	switch {
	case m.Kind == zab.Notification && m.Vote.Leader != 0:
		return "VOTE " + strconv.Itoa(m.Vote.Leader)
	case m.Value != 0:
		return m.Kind.String() + " " + zabrun.WriteName(m.Value)
	case m.Kind == zab.Forward:
		return "REQUEST sync"
	case m.Kind == zab.Commit || m.Kind == zab.Ack && m.Zxid.Counter > 0:
		return m.Kind.String() + " " + zabrun.ZxidName(m.Zxid)
	default:
		return m.Kind.String()
	}
}
