package explore

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// shrink drops actions until none can go. At first it keeps to the kinds of fault that were allowed, and any way of
// failing the same check will do. Then it lets an expiry stand without the crash or pause before it, but only if the
// failure reads just the same: otherwise it would be showing a different bug.
func (s *search) shrink(failed *state) *state {
	check := failed.stage.Failures()[0].Check
	failed = s.dropWhile(failed, true, func(f stage.Failure) bool { return f.Check == check })
	why := failed.stage.Failures()[0].Why.In(text.English)
	return s.dropWhile(failed, false, func(f stage.Failure) bool { return f.Check == check && f.Why.In(text.English) == why })
}

func (s *search) dropWhile(best *state, inBounds bool, same func(stage.Failure) bool) *state {
	try := func(actions []trace.Action) bool {
		at := s.replay(actions, inBounds)
		if at == nil || !same(at.stage.Failures()[0]) {
			return false
		}
		best = at
		return true
	}
	for shorter := true; shorter; {
		before := best.length
		for _, c := range s.program.Clients {
			try(slices.DeleteFunc(best.actions(), func(a trace.Action) bool { return a.Client == c.Name }))
		}
		for size := max(1, best.length/2); size >= 1; size /= 2 {
			for start := 0; start+size <= best.length && s.ctx.Err() == nil; {
				if !try(slices.Delete(best.actions(), start, start+size)) {
					start += size
				}
			}
		}
		shorter = best.length < before
	}
	return best
}

// replay plays actions up to the first failure, passing over those that no longer fit. It returns nil if none comes.
func (s *search) replay(actions []trace.Action, inBounds bool) *state {
	if s.Progress != nil {
		s.Progress(Shrink, s.counts)
	}
	at, err := s.start(nil)
	if err != nil {
		return nil
	}
	defer at.stage.Stop()
	for _, action := range actions {
		if at.failed() {
			break
		}
		if inBounds && action.Verb == trace.Expire && !s.allows("expire") && !slices.Contains(s.sequels(at.stage), action) {
			continue
		}
		if err := at.play(move{action: action}); err != nil && !refused(err) {
			return nil
		}
	}
	return at.ifFailed()
}
