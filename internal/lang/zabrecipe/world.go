package zabrecipe

import (
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// worldOf is what a lesson's facts can read. docs/writing-lessons.md lists the fields.
func worldOf(r *zabrun.Run) starlark.Object {
	settings := r.Settings()
	var leaders []int
	servers := map[int]starlark.Object{}
	for id := range settings.All().Each {
		if s := r.Server(id); s.Role == zab.Leading && s.Serving() {
			leaders = append(leaders, id)
		}
		servers[id] = serverOf(r, r.Server(id))
	}
	var failed []string
	for _, failure := range r.Failures() {
		failed = append(failed, string(failure.Check))
	}
	return starlark.Object{Kind: "world", Fields: map[string]any{
		"leader": orNone(r.Leader()), "leaders": leaders, "servers": servers, "without": settings.Removed.Names(), "failed": failed,
		"now": int(r.Now()), "history": zabrun.WriteNames(r.History()),
		"acknowledged": writes(r, zab.OK, ""), "lost": writes(r, zab.OK, zabrun.Gone),
		"appeared": writes(r, zab.ConnectionLoss, zabrun.Committed), "vanished": writes(r, zab.ConnectionLoss, zabrun.Gone),
		"requests": func() any { return requestsOf(r) },
		"messages": func() any { return messagesOf(r) },
		"events":   func() any { return eventsOf(r) },
		"actions":  func() any { return actionsOf(r) },
	}}
}

func orNone[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func serverOf(r *zabrun.Run, s *zab.Server) starlark.Object {
	var deaf []int
	for from := range r.Settings().All().Each {
		if r.IsCut(from, s.ID) {
			deaf = append(deaf, from)
		}
	}
	return starlark.Object{Kind: "server", Fields: map[string]any{
		"id": s.ID, "role": s.Role.String(), "phase": s.Phase.String(), "serving": s.Serving(), "observer": r.Settings().Observers.Has(s.ID),
		"vote": orNone(s.Vote.Leader), "round": int(s.Vote.Round), "accepted_epoch": int(s.AcceptedEpoch), "current_epoch": int(s.CurrentEpoch),
		"last_zxid": zabrun.ZxidName(s.LastZxid()), "log": zabrun.WriteNames(s.Log), "tree": zabrun.WriteNames(s.Log[:s.Applied]),
		"truncated": zabrun.WriteNames(r.Truncated[s.ID]), "sync": orNone(s.SyncMode.String()), "cut_from": deaf,
	}}
}

// writes names those with an outcome and, unless it is empty, a fate.
func writes(r *zabrun.Run, outcome zab.Outcome, fate zabrun.Fate) (names []string) {
	for _, request := range r.Requests() {
		if request.Verb == zab.Write && request.Outcome == outcome && (fate == "" || r.FateOf(request.Value) == fate) {
			names = append(names, zabrun.WriteName(request.Value))
		}
	}
	return names
}

func nameOf(value int) any {
	if value == 0 {
		return nil
	}
	return zabrun.WriteName(value)
}

func requestsOf(r *zabrun.Run) (all []starlark.Object) {
	for _, request := range r.Requests() {
		fields := map[string]any{
			"verb": string(request.Verb), "server": request.Server, "outcome": string(request.Outcome), "write": nameOf(request.Value),
			"fate": nil, "saw": zabrun.WriteNames(request.Entries), "missed": nameOf(request.Missed),
		}
		if request.Verb == zab.Write {
			fields["fate"], fields["saw"] = string(r.FateOf(request.Value)), []string{}
		}
		all = append(all, starlark.Object{Kind: "request", Fields: fields})
	}
	return all
}

func messagesOf(r *zabrun.Run) (all []starlark.Object) {
	for _, m := range r.Messages() {
		if m.Kind != zab.Ping {
			all = append(all, starlark.Object{Kind: "message", Fields: map[string]any{"kind": m.Kind.String(), "sender": m.From, "receiver": m.To, "held": m.Held}})
		}
	}
	return all
}

func eventsOf(r *zabrun.Run) (all []starlark.Object) {
	for step, events := range r.Past {
		for i := range events {
			e := &events[i]
			if e.Kind == zab.Sent {
				continue
			}
			all = append(all, starlark.Object{Kind: "event", Fields: map[string]any{
				"step": step + 1, "kind": string(e.Kind), "why": orNone(string(e.Why)), "server": e.Server, "peer": orNone(e.Peer),
				"message": orNone(e.Message.Kind.String()), "vote": orNone(e.Vote.Leader), "rival": orNone(e.Rival.Leader),
				"epoch": int(e.Epoch), "servers": zabrun.IDs(e.Servers), "writes": zabrun.WriteNames(e.Entries),
			}})
		}
	}
	return all
}

func actionsOf(r *zabrun.Run) (all []string) {
	for _, action := range r.Actions {
		all = append(all, action.String())
	}
	return all
}
