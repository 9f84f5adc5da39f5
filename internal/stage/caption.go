package stage

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// caption says what just happened, and then its most important consequence.
func (s *Stage) caption(view View) (headline, detail string) {
	r := s.record
	switch r.action.Verb {
	case "":
		headline, detail = s.opening(view)
	case trace.Step:
		headline, detail = s.stepCaption(view)
	case trace.Listen:
		headline = s.overheard(view)
	case trace.Shell:
		headline = view.say("did.shell", "client", r.action.Client, "command", text.Shorten(r.action.Command, 48))
	default:
		headline, detail = view.Describe(r.action), s.actionDetail(view)
	}
	if r.find(expired) != nil {
		headline = s.expiry(view)
	}
	if failure := r.find(checkFailed); failure != nil {
		return headline, Failure{Check: failure.text, Why: failure.message}.Explain(view)
	}
	return headline, cmp.Or(s.mishap(view), s.election(view), s.eventsSent(view), s.speech(view), detail, s.stateChange(view), s.ending(view))
}

func (s *Stage) opening(view View) (headline, detail string) {
	if class := s.class(); class != nil {
		return view.classOpening(class, s.actors)
	}
	if len(s.actors) == 0 {
		return view.say("did.open-empty"), view.say("detail.open-empty")
	}
	if len(s.actors) == 1 {
		return view.say("did.open-one", "client", s.actors[0].Name), view.say("detail.open")
	}
	return view.say("did.open", "count", len(s.actors)), view.say("detail.open")
}

// Describe tells an action other than a step or a shell command as something that has happened.
func (v View) Describe(action trace.Action) string {
	return v.say("did."+string(action.Verb),
		"client", action.Client, "member", memberList(action.Members), "time", float64(action.Millis)/1000)
}

func (s *Stage) actionDetail(view View) string {
	action := s.record.action
	switch action.Verb {
	case trace.Crash, trace.Cut, trace.Pause, trace.Close, trace.Restart:
		a := s.actor(action.Client)
		if a == nil {
			return ""
		}
		h := s.handle(a)
		if action.Verb == trace.Restart {
			return choose(s.oldestSession(a.Name) != h, view.say("detail.restart"), "")
		}
		if !h.HasSession() {
			return choose(action.Verb == trace.Close, view.say("detail.close"), "")
		}
		return view.say("detail."+choose(action.Verb == trace.Close, "close-offline", string(action.Verb)), "time", float64(h.Granted)/1000)
	case trace.Hold:
		return view.say("detail.hold")
	case trace.Wait:
		for _, h := range s.net.Handles() {
			if session := findSession(s.snapshot, h.SessionID); session != nil && (!h.Online() || h.Paused) {
				return view.say("detail.running-out", "client", h.Name)
			}
		}
	}
	return ""
}

func (s *Stage) expiry(view View) string {
	var names nameList
	nodes := 0
	for _, h := range s.record.happenings {
		if h.kind != expired {
			continue
		}
		names = append(names, h.client)
		for _, node := range s.record.before.Nodes {
			if node.Stat.EphemeralOwner == s.net.Handle(h.key).SessionID {
				nodes++
			}
		}
	}
	if len(names) > 1 {
		return view.say("did.expired-many", "clients", names)
	}
	return view.say("did."+choose(nodes == 0, "expired", choose(nodes == 1, "expired-node", "expired-nodes")), "client", names)
}

func (s *Stage) stepCaption(view View) (headline, detail string) {
	for i := range s.record.happenings {
		switch h := &s.record.happenings[i]; {
		case h.foreign:
		case h.kind == called:
			return view.callCaption(h)
		case h.kind == performed:
			return view.localCaption(h), ""
		case h.kind == shookHands:
			handle := s.handle(s.actor(h.client))
			if !handle.Online() {
				return view.say("did.unreachable", "client", h.client), ""
			}
			return view.say("did.handshake", "client", h.client),
				view.say("detail.granted", "asked", handle.Timeout, "granted", handle.Granted)
		case h.kind == took && h.task.Response != nil:
			return view.say("did.callback", "client", h.client, "method", h.task.Response.Op), speller(verbatim).reply(*h.task.Response)
		case h.kind == took:
			event := h.task.Event
			if event.Type == proto.None {
				return view.say("did.watcher-state", "client", h.client, "event", event.State), ""
			}
			return view.say("did.watcher", "client", h.client, "event", event.Type), view.say("detail.watcher", "path", event.Path)
		}
	}
	return "", ""
}

// overheard is the latest thing that happened by itself.
func (s *Stage) overheard(view View) string {
	for _, h := range slices.Backward(s.record.happenings) {
		if h.kind == called {
			headline, _ := view.callCaption(&h)
			return headline
		}
		if h.kind == performed {
			return view.localCaption(&h)
		}
		if h.foreign && h.event.State == proto.Expired {
			return view.say("did.expired", "client", h.client) // the server knows, and the client may not
		}
		if h.kind == notified && h.event.Type == proto.None {
			return view.say("state."+h.event.State.String(), "client", h.client)
		}
	}
	return view.say("did.listen")
}

func (s *Stage) mishap(view View) string {
	if h := s.record.find(threw); h != nil {
		return view.say("detail.threw", "client", h.client, "cause", h.message)
	}
	return ""
}

func (s *Stage) eventsSent(view View) string {
	var names nameList
	var first proto.Event
	for _, h := range s.record.happenings {
		if h.kind != notified || h.event.Type == proto.None {
			continue
		}
		if len(names) == 0 {
			first = h.event
		}
		if h.event == first && !slices.Contains(names, h.client) {
			names = append(names, h.client)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return view.say(choose(len(names) == 1, "detail.event", "detail.events"), "clients", names, "event", first.Type, "path", shortPath(first.Path))
}

func (s *Stage) speech(view View) string {
	for _, h := range slices.Backward(s.record.happenings) {
		if h.kind == said {
			return view.say("detail.said", "client", h.client, "text", text.Shorten(view.label(h.text), maxData))
		}
	}
	return ""
}

func (s *Stage) stateChange(view View) string {
	for _, h := range slices.Backward(s.record.happenings) {
		if h.kind == notified && h.event.Type == proto.None && s.record.action.Verb != trace.Listen {
			return view.say("state."+h.event.State.String(), "client", h.client)
		}
	}
	return ""
}

func (s *Stage) ending(view View) string {
	action := s.record.action
	if action.Verb != trace.Step {
		return ""
	}
	a := s.actor(action.Client)
	switch app := a.thread(recipe.App); {
	case s.settled:
		return view.say("detail.settled")
	case action.Event && (app.Phase == recipe.Ready && (app.Operation.Kind == recipe.Await || app.Operation.Kind == recipe.Wake)):
		return view.say("detail.unblocked", "client", a.Name)
	case !action.Event && app.Phase == recipe.Done:
		return view.say("detail.done", "client", a.Name)
	default:
		return ""
	}
}
