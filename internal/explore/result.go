package explore

import (
	"errors"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// Verdict is a search's answer.
type Verdict string

// Holds is given only when every state within the bounds has been visited.
const (
	Fails   Verdict = "fails"
	Holds   Verdict = "holds"
	Unknown Verdict = "unknown"
)

// Result is what a search found.
type Result struct {
	Counts
	Verdict Verdict
	Trace   trace.Trace   // if it Fails: no action of it can be dropped
	Failure stage.Failure // if it Fails

	options Options
	clients int
	stopped text.Message // if Unknown
}

func (s *search) conclude(failed *state, err error) (Result, error) {
	result := Result{Counts: s.counts, Verdict: Unknown, options: s.Options, clients: len(s.program.Clients)}
	switch {
	case failed != nil:
		failed = s.shrink(failed)
		result.Verdict, result.Trace, result.Failure = Fails, trace.Trace{Actions: failed.actions()}, failed.stage.Failures()[0]
	case s.ctx.Err() != nil:
		result.stopped = text.M("search.cancelled")
	case errors.Is(err, errBudget):
		result.stopped = text.M("search.budget", "time", s.Budget.Seconds())
	case errors.Is(err, errMemory):
		result.stopped = text.M("search.memory")
	case err != nil:
		return result, err
	case s.gaveUp:
		result.stopped = text.M("search.long-runs", "limit", s.longest)
	default:
		result.Verdict = Holds
	}
	return result, nil
}

// Summary states the verdict with its bounds.
func (r Result) Summary(view stage.View) string {
	key := "search." + string(r.Verdict)
	return text.M(key, "check", view.CheckTitle(r.Failure.Check), "actions", len(r.Trace.Actions), "bounds", r.bounds(view.Lang),
		"states", r.States, "schedules", r.Schedules, "reason", r.stopped).In(view.Lang)
}

func (r Result) bounds(lang string) string {
	if r.options.Faults == 0 {
		return text.M("search.bounds-none", "clients", r.clients).In(lang)
	}
	key := "search.bounds"
	kinds := make([]string, len(r.options.Kinds))
	for i, kind := range r.options.Kinds {
		kinds[i] = text.M("search.kind." + kind).In(lang)
		if kind == "cut" || kind == "stop" || kind == "partition" || kind == "hold" {
			key = "search.bounds-outage"
		}
	}
	return text.M(key, "clients", r.clients, "faults", r.options.Faults, "calls", futileCalls,
		"kinds", strings.Join(kinds, text.M("stage.between-names").In(lang))).In(lang)
}

// Explanation tells the failure in plain words: the faults on the way, then what is wrong.
func (r Result) Explanation(view stage.View) string {
	var sentences []string
	for _, action := range r.Trace.Actions {
		switch action.Verb {
		case trace.Step:
		case trace.LoseRequest, trace.LoseReply: // the stage announces these before they happen
			sentences = append(sentences, text.M("search.lost."+string(action.Verb), "client", action.Client).In(view.Lang))
		default:
			sentences = append(sentences, view.Describe(action))
		}
	}
	return strings.Join(append(sentences, r.Failure.Explain(view)), text.M("stage.between-sentences").In(view.Lang))
}
