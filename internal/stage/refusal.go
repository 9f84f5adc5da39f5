package stage

import (
	"errors"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// Refusal says why an action cannot be carried out now.
type Refusal struct{ Cause error }

func (r *Refusal) Error() string { return r.Cause.Error() }

func (r *Refusal) Unwrap() error { return r.Cause }

// isRefusal tells a backend's refusal from the errors that end a run.
func isRefusal(err error) bool {
	var mistake *recipe.Error
	return !errors.Is(err, backend.ErrLost) && !errors.As(err, &mistake)
}

// Can reports whether the stage would allow an action. The backend may still refuse it.
func (s *Stage) Can(action trace.Action) bool { return s.objection(action) == "" }

// objection is the end of a message's key, or "" if there is nothing against the action.
func (s *Stage) objection(action trace.Action) string {
	if action.Client == "" {
		return s.memberObjection(action)
	}
	a := s.actor(action.Client)
	if a == nil {
		return s.strangerObjection(action)
	}
	h := s.handle(a)
	switch {
	case action.Verb == trace.Add:
		return "name-taken"
	case action.Verb == trace.Expire:
		return unless(s.oldestSession(a.Name) != nil, "no-session")
	case action.Verb == trace.Restart:
		return unless(a.down != "", "running")
	case a.down != "":
		return "down"
	case action.Verb == trace.Crash:
		return ""
	case action.Verb == trace.Resume:
		return unless(h.Paused, "not-paused")
	case action.Verb == trace.Heal:
		return unless(h.Cut, "not-cut")
	case h.Paused:
		return "paused"
	}
	switch action.Verb {
	case trace.Step:
		if reason := s.stepObjection(a, threadOf(action)); reason != "" || action.Pick == 0 {
			return reason
		}
		operation := a.thread(threadOf(action)).Operation
		return unless(operation != nil && action.Pick < len(operation.Choices), "no-choice")
	case trace.Cut:
		return unless(h.Alive() && !h.Cut, "offline")
	case trace.LoseRequest, trace.LoseReply:
		if a.lose != "" {
			return "already-losing"
		}
		return unless(h.Alive() && !h.Cut, "offline")
	}
	return ""
}

func (s *Stage) strangerObjection(action trace.Action) string {
	switch {
	case s.foreignSession(action.Client) != nil:
		return unless(action.Verb == trace.Cut || action.Verb == trace.Expire, "foreign")
	case action.Verb != trace.Add && action.Verb != trace.Shell:
		return "no-client"
	case !trace.ValidName(action.Client):
		return "bad-name"
	default:
		return unless(len(s.actors) < recipe.MaxClients, "full")
	}
}

func (s *Stage) memberObjection(action trace.Action) string {
	if action.Verb == trace.Wait || action.Verb == trace.Listen {
		return ""
	}
	if s.simulator() == nil {
		return "real-members"
	}
	return unless(s.program.Members > 1, "no-ensemble")
}

func unless(fine bool, reason string) string {
	if fine {
		return ""
	}
	return reason
}

func (s *Stage) refusal(reason string, action trace.Action) error {
	near := ""
	if reason == "no-client" {
		names := make([]string, len(s.actors))
		for i := range s.actors {
			names[i] = s.actors[i].Name
		}
		if near = suggest.Nearest(action.Client, names); near != "" {
			reason = "no-client-near"
		}
	}
	thread := text.M("stage.thread.app")
	if action.Event {
		thread = text.M("stage.thread.event")
	}
	return &Refusal{Cause: text.M("stage.refused."+reason,
		"client", text.Shorten(action.Client, 40), "thread", thread, "near", near, "limit", recipe.MaxClients)}
}
