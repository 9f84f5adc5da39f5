package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// crowd is the number of clients past which a card offers only the commonest actions.
const crowd = 12

var (
	allVerbs = []trace.Verb{
		trace.Restart, trace.Heal, trace.Resume, trace.Cut, trace.Crash, trace.Close, trace.Expire, trace.Pause,
		trace.LoseRequest, trace.LoseReply,
	}
	crowdVerbs = []trace.Verb{trace.Restart, trace.Heal, trace.Resume, trace.Crash, trace.Expire}
)

func (s *Stage) cards(view View) []frame.Client {
	cards := make([]frame.Client, 0, len(s.actors))
	for i := range s.actors {
		cards = append(cards, s.card(view, i))
	}
	if s.class() != nil {
		return s.withClassmates(view, cards)
	}
	for _, session := range s.snapshot.Sessions {
		if session.Key == 0 {
			cards = append(cards, s.foreignCard(view, session, len(cards)))
		}
	}
	return cards
}

func (s *Stage) card(view View, index int) frame.Client {
	a := &s.actors[index]
	h := s.handle(a)
	card := frame.Client{
		Name: a.Name, Color: index, Process: a.Process, Acted: s.record.action.Client == a.Name, Down: a.down != "",
		Inside: a.inside, Said: view.label(a.said), Activity: view.say("activity." + s.activity(a)),
		Controls: s.clientControls(view, a),
	}
	connection, tone := s.connection(a)
	card.Connection, card.Tone = view.say("connection."+connection), tone
	if session := findSession(s.snapshot, h.SessionID); session != nil {
		card.Timeout, card.Left, card.Member = int64(session.Timeout), session.Left, session.Member
	}
	if card.Down {
		return card
	}
	card.Prompt = s.prompt(a)
	for i := range a.tasks[:min(len(a.tasks), maxItems)] {
		if task := &a.tasks[i]; task.Response == nil {
			card.Pending = append(card.Pending, recipe.EventText(task.Event))
		} else {
			card.Pending = append(card.Pending, speller(verbatim).task(task))
		}
	}
	if process, ok := a.code.(*recipe.Process); ok {
		card.State = process.StateVariables()
		for _, which := range threads {
			card.Threads = append(card.Threads, s.threadCard(view, a, process, which))
		}
	}
	return card
}

func (s *Stage) threadCard(view View, a *actor, process *recipe.Process, which recipe.Thread) frame.Thread {
	status := a.thread(which)
	thread := frame.Thread{
		Kind: choose(which == recipe.App, "app", "event"), Status: string(status.Phase), Line: status.Line,
		Variables: process.Variables(which),
	}
	switch {
	case status.Failure != nil:
		thread.Next = view.say("at-line", "line", status.Line, "cause", status.Failure.Cause)
	case status.Operation != nil:
		thread.Next = speller(verbatim).operation(status.Operation)
		if s.blocked(a, status.Operation) {
			thread.Status = string(recipe.Waiting)
		}
	}
	return thread
}

func (s *Stage) activity(a *actor) string {
	app, events, h := a.thread(recipe.App), a.thread(recipe.Events), s.handle(a)
	switch {
	case a.down != "":
		return string(a.down)
	case len(a.inside) > 0:
		return choose(h.Paused, "paused-inside", "inside")
	case h.Paused:
		return "paused"
	case a.code == nil:
		return "shell"
	case events.Operation != nil:
		return "in-watcher"
	case len(a.tasks) > 0:
		return "has-event"
	case app.Phase == recipe.Failed:
		return "failed"
	case s.canStep(a, recipe.App):
		return "ready"
	case len(h.Watches()) > 0:
		return choose(app.Phase == recipe.Done, "watching", "waiting-for-watch")
	default:
		return choose(app.Phase == recipe.Done, "done", "waiting")
	}
}

func (s *Stage) connection(a *actor) (string, frame.Tone) {
	h := s.handle(a)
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
	case h.State == client.ConnectedReadOnly:
		return "read-only", frame.Warn
	case !h.Online():
		return choose(h.SessionID == 0, "connecting", "searching"), frame.Warn
	case a.lose != "":
		return "losing-" + string(a.lose), frame.Warn
	default:
		return "connected", ""
	}
}

func (s *Stage) clientControls(view View, a *actor) []frame.Control {
	var controls []frame.Control
	for _, which := range threads {
		if s.canStep(a, which) {
			controls = append(controls, view.control(trace.Action{Verb: trace.Step, Client: a.Name, Event: which == recipe.Events}))
		}
	}
	for _, which := range threads {
		if operation := a.thread(which).Operation; operation != nil && s.canStep(a, which) {
			for pick := 1; pick < min(len(operation.Choices), maxItems); pick++ {
				action := trace.Action{Verb: trace.Step, Client: a.Name, Event: which == recipe.Events, Pick: pick}
				controls = append(controls, frame.Control{
					Kind: "pick", Action: action.String(), Label: view.say("control.pick", "number", pick+1),
					Title: view.say("title.pick", "client", a.Name, "choice", operation.Choices[pick]),
				})
			}
		}
	}
	for _, verb := range choose(len(s.actors) > crowd, crowdVerbs, allVerbs) {
		if action := (trace.Action{Verb: verb, Client: a.Name}); s.Can(action) {
			controls = append(controls, view.control(action))
		}
	}
	return controls
}

func (s *Stage) foreignCard(view View, session backend.Session, color int) frame.Client {
	card := frame.Client{
		Name: session.Name, Color: color, Foreign: true, Member: session.Member,
		Timeout: int64(session.Timeout), Left: session.Left, Connection: view.say("connection.connected"),
		Acted: slices.ContainsFunc(s.record.happenings, func(h happening) bool {
			return h.client == session.Name && (h.kind == called || h.kind == performed)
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
