package show

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// crowd is the number of clients past which a card offers only the commonest actions.
const crowd = 12

var (
	allVerbs = []trace.Verb{
		trace.Restart, trace.Heal, trace.Resume, trace.Cut, trace.Crash, trace.Close, trace.Expire, trace.Pause,
		trace.LoseRequest, trace.LoseReply, trace.Serve, trace.Notify, trace.Deliver,
		trace.Stall, trace.Retry, trace.Miss, trace.HangUp, trace.GiveUp,
	}
	crowdVerbs = []trace.Verb{trace.Restart, trace.Heal, trace.Resume, trace.Crash, trace.Expire}
)

func (s scene) cards(view View) []frame.Client {
	cards := make([]frame.Client, 0, len(s.Actors()))
	for i := range s.Actors() {
		cards = append(cards, s.card(view, i))
	}
	if view.Class != nil {
		return s.withClassmates(view, cards)
	}
	for _, session := range s.snapshot.Sessions {
		if session.Key == 0 {
			cards = append(cards, s.foreignCard(view, session, len(cards)))
		}
	}
	return cards
}

func (s scene) card(view View, index int) frame.Client {
	a := &s.Actors()[index]
	h := s.Handle(a)
	card := frame.Client{
		Name: a.Name, Color: index, Process: a.Process, Acted: s.record.Action.Client == a.Name, Down: a.Down != "",
		Inside: a.Sections(), Said: view.label(a.Said), Activity: view.say("activity." + s.activity(a)),
		Controls: s.clientControls(view, a),
	}
	connection, tone := s.connection(a)
	card.Connection, card.Tone = view.say("connection."+connection), tone
	if session := s.snapshot.Session(h.SessionID); session != nil {
		card.Timeout, card.Left, card.Member = int64(session.Timeout), session.Left, session.Member
	}
	if card.Down {
		return card
	}
	card.Prompt = s.Prompt(a)
	for i := range a.Tasks[:min(len(a.Tasks), maxItems)] {
		if task := &a.Tasks[i]; task.Response == nil {
			card.Pending = append(card.Pending, task.Event.String())
		} else {
			card.Pending = append(card.Pending, speller(verbatim).task(task))
		}
	}
	card.Transit = s.inTransit(a)
	if a.Code != nil {
		card.State = variables(a.Code.Fields())
	}
	for i, t := range a.Threads() {
		// The event thread of a dead handle is shown for as long as it has work.
		if !t.Event || t.Phase != run.Idle || s.CanMove(a, i, trace.Step) || s.HandleOf(a, t.Handle).Alive() || s.HandleOf(a, t.Handle) == h {
			card.Threads = append(card.Threads, s.threadCard(view, a, i))
		}
	}
	return card
}

func variables(list []run.Variable) (shown []frame.Variable) {
	for _, variable := range list {
		shown = append(shown, frame.Variable{Name: variable.Name, Value: variable.Value})
	}
	return shown
}

func (s scene) threadCard(view View, a *run.Actor, index int) frame.Thread {
	status := a.Threads()[index]
	thread := frame.Thread{
		Kind: choose(status.Event, "event", "app"), Status: string(status.Phase), Line: status.Line,
		Variables: variables(a.Code.Variables(index)),
	}
	switch {
	case status.Failure != nil:
		thread.Next = view.say("at-line", "line", status.Line, "cause", status.Failure.Cause)
	case status.Operation != nil:
		thread.Next = speller(verbatim).operation(status.Operation)
		thread.Status = string(choose(s.Blocked(a, index), run.Waiting, run.Ready))
		if left, running := s.Timer(a, index); running {
			thread.Next = view.say("next.timer", "operation", thread.Next, "time", float64(max(left, 0))/1000)
		} else if a.Answered(index) || a.Sent(index) {
			thread.Next = view.say(choose(a.Answered(index), "next.answered", "next.sent"), "operation", thread.Next)
		}
	}
	return thread
}

func (s scene) activity(a *run.Actor) string {
	h := s.Handle(a)
	switch {
	case a.Down != "":
		return string(a.Down)
	case len(a.Inside) > 0:
		return choose(h.Paused, "paused-inside", "inside")
	case h.Paused:
		return "paused"
	case a.Code == nil:
		return "shell"
	}
	switch app := a.Threads()[run.Main]; {
	case slices.ContainsFunc(a.Threads(), func(t run.ThreadStatus) bool { return t.Event && t.Operation != nil }):
		return "in-watcher"
	case len(a.Tasks) > 0:
		return "has-event"
	case app.Phase == run.Failed:
		return "failed"
	case a.Sent(run.Main) && !a.Answered(run.Main):
		return "waiting-for-reply"
	case s.CanMove(a, run.Main, trace.Step):
		return "ready"
	case app.Operation != nil && app.Operation.Kind == run.Sleep:
		return "sleeping"
	case len(h.Watches()) > 0:
		return choose(app.Phase == run.Done, "watching", "waiting-for-watch")
	default:
		return choose(app.Phase == run.Done, "done", "waiting")
	}
}

func (s scene) connection(a *run.Actor) (string, frame.Tone) {
	h := s.Handle(a)
	switch {
	case h.State == client.AuthFailed:
		return "auth-failed", frame.Bad
	case !h.Alive() && h.HasSession():
		return "lingering", frame.Warn
	case h.State == client.Closed && h.Told == proto.Closed:
		return "closed", frame.Muted
	case !h.Alive():
		return "expired", frame.Bad
	case h.Ended:
		return "expired-unaware", frame.Bad
	case h.Cut:
		return "cut", frame.Warn
	case h.Paused:
		return "silent", frame.Warn
	case h.BackingOff:
		return "backing-off", frame.Warn
	case h.State == client.ConnectedReadOnly:
		return "read-only", frame.Warn
	case !h.Online():
		return choose(h.SessionID == 0, "connecting", "searching"), frame.Warn
	case a.Lose != "":
		return "losing-" + string(a.Lose), frame.Warn
	default:
		return "connected", ""
	}
}

func (s scene) clientControls(view View, a *run.Actor) []frame.Control {
	var controls []frame.Control
	onThreads := func(verb trace.Verb) {
		for thread := range a.Threads() {
			if s.CanMove(a, thread, verb) {
				controls = append(controls, view.control(s.OnThread(verb, a, thread)))
			}
		}
	}
	onThreads(trace.Step)
	controls = append(controls, s.pickControls(view, a)...)
	onThreads(trace.Timeout)
	if len(s.Actors()) > crowd {
		return append(controls, s.verbControls(view, a, crowdVerbs)...)
	}
	controls = append(controls, s.verbControls(view, a, allVerbs)...)
	onThreads(trace.Send)
	return controls
}

func (s scene) pickControls(view View, a *run.Actor) (controls []frame.Control) {
	for thread, t := range a.Threads() {
		if t.Operation == nil || !s.CanMove(a, thread, trace.Step) {
			continue
		}
		action := s.OnThread(trace.Step, a, thread)
		for action.Pick = 1; action.Pick < min(len(t.Operation.Choices), maxItems); action.Pick++ {
			controls = append(controls, frame.Control{
				Kind: "pick", Action: action.String(), Label: view.say("control.pick", "number", action.Pick+1),
				Title: view.say("title.pick", "client", a.Name, "choice", t.Operation.Choices[action.Pick]),
			})
		}
	}
	return controls
}

func (s scene) verbControls(view View, a *run.Actor, verbs []trace.Verb) (controls []frame.Control) {
	for _, verb := range verbs {
		actions := []trace.Action{{Verb: verb, Client: a.Name}}
		for h := range s.EveryHandleOf(a) {
			if other := s.OnSession(verb, a, h); verb.OnSession() && other.Number > 0 {
				actions = append(actions, other)
			}
		}
		for _, action := range actions {
			if s.Can(action) {
				controls = append(controls, view.control(action))
			}
		}
	}
	return controls
}

func (s scene) foreignCard(view View, session proto.Session, color int) frame.Client {
	card := frame.Client{
		Name: session.Name, Color: color, Foreign: true, Member: session.Member,
		Timeout: int64(session.Timeout), Left: session.Left, Connection: view.say("connection.connected"),
		Acted: slices.ContainsFunc(s.record.Happenings, func(h run.Happening) bool {
			return h.Client == session.Name && (h.Kind == run.Called || h.Kind == run.Performed)
		}),
		Activity: view.say("activity." + choose(len(session.Watches) > 0, "watching", "foreign")),
	}
	if session.Member == 0 {
		card.Connection, card.Tone = view.say("connection.lingering"), frame.Warn
	} else {
		card.Controls = append(card.Controls, view.control(trace.Action{Verb: trace.Cut, Client: session.Name}))
	}
	card.Controls = append(card.Controls, view.control(trace.Action{Verb: trace.Expire, Client: session.Name}))
	return card
}
