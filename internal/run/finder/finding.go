package finder

import (
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/search"
)

func (f *finder) reportWay(way []move) (*Finding, error) {
	at, err := f.model.follow(way)
	if err != nil {
		return nil, err
	}
	return f.report([][]trace.Action{*at.trail})
}

// report shrinks some failing runs, and makes a finding of the plainest that breaks the same check as the first.
func (f *finder) report(runs [][]trace.Action) (*Finding, error) {
	m := f.model
	strict := m.strict
	m.strict = false
	defer func() { m.strict = strict }()
	var best *playback
	for _, actions := range runs {
		played := m.replay(actions)
		if played.failure == nil || best != nil && played.failure.Check != best.failure.Check {
			continue
		}
		if played = m.shrink(played); best == nil || played.clutter() < best.clutter() {
			best = played
		}
	}
	if err := m.surprise(); err != nil {
		return nil, err
	}
	return f.confirm(best)
}

// playback is what came of a list of actions.
type playback struct {
	actions []trace.Action // those that were allowed, up to the failure
	failure *run.Failure
	slow    []Haste
}

// fineVerbs stop where a plain step or fault would not. A counterexample keeps only those that it needs.
var fineVerbs = []trace.Verb{trace.Send, trace.Serve, trace.Deliver, trace.Stall, trace.Retry, trace.Miss, trace.Notify}

func (p *playback) clutter() int {
	clutter := len(p.actions) + 1000*len(p.slow)
	for _, action := range p.actions {
		if slices.Contains(fineVerbs, action.Verb) || action.Verb == trace.GiveUp || action.Until > 0 {
			clutter += 3
		}
	}
	return clutter
}

func (p *playback) stops() (count int) {
	for _, action := range p.actions {
		count += min(action.Until, 1)
	}
	return count
}

// hangStates bounds the search by which each shorter run is shown to be doomed too.
const hangStates = 2000

// replay plays actions up to the first failure, passing over those that the run or the bounds do not allow.
func (m *model) replay(actions []trace.Action) *playback {
	at := m.fromOrigin()
	played := &playback{}
	for i := 0; i < len(actions) && !m.Failed(at); i++ {
		var ok bool
		var err error
		slow := slowFor(at.run, actions[i])
		if actions[i].Verb == trace.Repeat && m.shrinking {
			_, err = m.playOutHang(at, hangStates)
		} else {
			ok, err = m.apply(at, actions[i])
		}
		if err != nil {
			return played
		}
		if ok && len(slow) > 0 {
			played.slow = append(played.slow, Haste{Action: actions[i], Position: len(*at.trail), Slow: slow})
		}
	}
	played.actions, played.failure = *at.trail, m.failure(at)
	return played
}

// slowFor names the clients that could move, or whose timers are due sooner, if the action is a timer's.
func slowFor(r *run.Run, action trace.Action) (names []string) {
	if action.Verb != trace.Timeout && action.Verb != trace.Reap || !r.Can(action) {
		return nil
	}
	sooner := slices.DeleteFunc(r.Timers(), func(timer trace.Action) bool { return r.Left(timer) >= r.Left(action) })
	for _, other := range slices.Concat(r.Steps(), r.Traffic(), sooner) {
		if !slices.Contains(names, other.Client) {
			names = append(names, other.Client)
		}
	}
	return names
}

// shrink keeps to the allowed faults and to the same failure, and lets no timer fire early if none did.
func (m *model) shrink(best *playback) *playback {
	best = m.shorten(best)
	if spared := m.withoutCrashes(best); spared != nil {
		return m.shorten(spared)
	}
	return best
}

// withoutCrashes is a hang in which those who crashed run to their end instead, if that is the same hang. A crash is the
// shortest way to be rid of a bystander, and would pass for the cause.
func (m *model) withoutCrashes(hang *playback) *playback {
	crashed := func(name string) bool {
		return slices.Contains(hang.actions, trace.Action{Verb: trace.Crash, Client: name})
	}
	if hang.failure.Check != run.Progress || !slices.ContainsFunc(hang.actions, func(a trace.Action) bool { return crashed(a.Client) }) {
		return nil
	}
	trail, err := m.playToTheEnd(slices.DeleteFunc(slices.Clone(hang.actions), func(a trace.Action) bool {
		return a.Verb == trace.Repeat || crashed(a.Client) && (a.Verb == trace.Crash || a.Verb == trace.Expire)
	}))
	if err != nil {
		return nil
	}
	played := m.replay(trail)
	if played.failure == nil || len(played.slow) > len(hang.slow) || !hang.failure.Within(*played.failure) {
		return nil
	}
	return played
}

func (m *model) shorten(best *playback) *playback {
	m.shrinking = true
	defer func() { m.shrinking = false }()
	groups := []func(trace.Action) bool{
		func(a trace.Action) bool { return slices.Contains(fineVerbs, a.Verb) },
		func(a trace.Action) bool { return slices.Contains(fineVerbs[:3], a.Verb) },
		func(a trace.Action) bool { return slices.Contains(fineVerbs[3:], a.Verb) },
	}
	for _, c := range m.program.Setting().Clients {
		groups = append(groups, func(a trace.Action) bool { return a.Client == c.Name })
	}
	test := func(actions []trace.Action) ([]trace.Action, bool) {
		if m.Progress != nil {
			m.Progress(Shrink, m.counts)
		}
		if m.ctx.Err() != nil {
			return nil, false
		}
		played := m.replay(actions)
		if played.failure == nil || !played.failure.Within(*best.failure) || len(played.slow) > 0 && len(best.slow) == 0 {
			return nil, false
		}
		if len(played.actions) < len(best.actions) || len(played.actions) == len(best.actions) && played.stops() < best.stops() {
			best = played
		}
		return played.actions, true
	}
	for before := math.MaxInt; len(best.actions) < before; {
		before = len(best.actions)
		joinSteps(best.actions, test)
		search.Shrink(best.actions, groups, test)
		joinMoments(best.actions, test)
		sendEarlier(best.actions, test)
	}
	return best
}

// joinSteps tries, for each step that stops short, to go on at once as far as the thread's next step went, or to put it
// off until then. A step counts its points from where the last one stopped, so neither could just be dropped.
func joinSteps(actions []trace.Action, test func([]trace.Action) ([]trace.Action, bool)) {
	for i := 0; i < len(actions); i++ {
		first := actions[i]
		if first.Until == 0 {
			continue
		}
		joined, rest := first, actions[i+1:]
		joined.Until = 0
		var later []trace.Action
		if j := slices.IndexFunc(rest, func(a trace.Action) bool { return goesOn(first, a) }); j >= 0 {
			if rest[j].Until > 0 {
				joined.Until = first.Until + rest[j].Until
			}
			later, rest = slices.Concat(actions[:i], rest[:j], []trace.Action{joined}, rest[j+1:]), slices.Concat(rest[:j], rest[j+1:])
		}
		earlier := slices.Concat(actions[:i], []trace.Action{joined}, rest)
		if joined.Verb == trace.Begin && joined.Until == 0 {
			earlier, later = slices.Concat(actions[:i], rest), nil
		}
		for _, candidate := range [][]trace.Action{earlier, later} {
			if candidate == nil {
				continue
			}
			if used, fails := test(candidate); fails {
				actions, i = used, i-1
				break
			}
		}
	}
}

// goesOn reports whether an action may be a step of the thread that another has stopped.
func goesOn(stop, next trace.Action) bool {
	return next.Verb == trace.Step && next.Client == stop.Client && next.Event == stop.Event && (next.Number == stop.Number || next.Event && next.Number*stop.Number == 0)
}

// joinMoments tries, for each call that is taken apart, a plain step at the moment when the server carries it out.
func joinMoments(actions []trace.Action, test func([]trace.Action) ([]trace.Action, bool)) {
	for i := 0; i < len(actions); i++ {
		if actions[i].Verb != trace.Send {
			continue
		}
		step := actions[i]
		step.Verb = trace.Step
		end := slices.Index(actions[i:], step)
		if end < 0 {
			end = len(actions) - i
		}
		for moment := i; moment < i+end; moment++ {
			if a := actions[moment]; a.Client != step.Client || !slices.Contains(fineVerbs[:3], a.Verb) {
				continue
			}
			joined := slices.Concat(actions[:i], actions[min(i+1, moment):moment], []trace.Action{step}, actions[moment+1:i+end], actions[min(i+end+1, len(actions)):])
			if used, fails := test(joined); fails && len(used) < len(actions) {
				actions = used
				break
			}
		}
	}
}

// sendEarlier tries, in place of a call that fails during a stall, one that is already under way when the connection goes.
func sendEarlier(actions []trace.Action, test func([]trace.Action) ([]trace.Action, bool)) {
	stall := slices.IndexFunc(actions, func(a trace.Action) bool { return a.Verb == trace.Stall })
	for i := stall + 1; stall >= 0 && i < len(actions); i++ {
		if actions[i].Verb == trace.Send && actions[i].Client == actions[stall].Client {
			test(slices.Concat(actions[:stall], actions[i:i+1], actions[stall+1:i], actions[i+1:]))
		}
	}
}

// confirm plays a run on the program itself, with nothing remembered or assumed, and takes the failure from there.
func (f *finder) confirm(played *playback) (*Finding, error) {
	if played == nil {
		return nil, text.M("search.unconfirmed")
	}
	r, err := run.New(f.program, run.Simulator(f.program), run.Options{Unseen: true})
	if err != nil {
		return nil, err
	}
	defer r.Stop()
	for _, action := range played.actions {
		if err := r.Apply(action); err != nil {
			return nil, err
		}
	}
	failure := r.Failure(played.failure.Check)
	if failure == nil {
		return nil, text.M("search.unconfirmed")
	}
	finding := played.finding()
	if finding.Failure, finding.Slow = *failure, played.slowest(); f.Causes != nil {
		finding.causes = f.Causes(finding)
	}
	return &finding, nil
}

func (p *playback) finding() Finding {
	return Finding{Failure: *p.failure, Trace: trace.Trace{Actions: p.actions}}
}

// slowest blames, of those who could have moved, the ones that never do again, if there are any.
func (p *playback) slowest() []Haste {
	for i, haste := range p.slow {
		stayed := slices.DeleteFunc(slices.Clone(haste.Slow), func(name string) bool {
			return slices.ContainsFunc(p.actions[haste.Position:], func(a trace.Action) bool { return a.Client == name })
		})
		if len(stayed) > 0 {
			p.slow[i].Slow = stayed
		}
	}
	return p.slow
}
