package stage

import "github.com/zkplayground/zkplayground/internal/recipe"

// remember adds the last action to the run's past, if a fact or a panel could ask for it.
func (r *record) remember(program *recipe.Program) {
	if r.action.Verb != "" {
		r.position++
	}
	for i := range r.happenings {
		switch h := &r.happenings[i]; {
		case h.kind == called && program.Reads("calls"):
			r.past.Calls = append(r.past.Calls,
				recipe.PastCall{Step: r.position, Client: h.client, Request: h.operation.Request, Response: h.response})
		case h.kind == notified && program.Reads("events"):
			r.past.Events = append(r.past.Events, recipe.PastEvent{Step: r.position, Client: h.client, Event: h.event})
		}
	}
}
