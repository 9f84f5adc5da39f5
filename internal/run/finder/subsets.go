package finder

import (
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// subsets is the sets of a part's spots that have come up.
type subsets struct {
	sets       []set
	setNumbers map[digest.Sum]int32
	sequels    map[sequel]int32
	members    int     // of all the sets together
	marks      []int32 // by spot, the last closure that took it in
	closures   int32
}

// set is all the spots that a process may be at after some row of signals.
type set struct {
	spots   []int32
	signals []int32 // that it may send
	stays   []stay

	// These are one of its spots each, or anywhere. At a silent one it will neither signal nor lead, and at a stuck one
	// it will also wait for ever.
	failed, silent, stuck int32
	// Of the spots at which only timers can move it: the longest time to the first, and the shortest if that ends a wait.
	longestLull, shortestWait int64
}

// stay is a spot in a section.
type stay struct {
	section string
	spot    int32
}

type sequel struct {
	set, signal int32
	sends       bool
}

const (
	noSet      = -1
	never      = math.MaxInt64
	maxMembers = 40_000_000
)

// after is the set that a signal leads to, or noSet if the process is to send it and cannot.
func (p *part) after(from, signal int32, sends bool) (int32, error) {
	key := sequel{from, signal, sends}
	if to, known := p.sequels[key]; known {
		return to, nil
	}
	var seeds []int32
	for _, number := range p.sets[from].spots {
		if !sends {
			heard, err := p.hear(number, signal)
			if err != nil {
				return 0, err
			}
			if !p.fallsBehind(number, heard) {
				seeds = append(seeds, heard)
			}
			continue
		}
		for _, w := range p.spots[number].ways {
			if w.signal == signal {
				seeds = append(seeds, w.to)
			}
		}
	}
	to, err := p.closure(seeds)
	p.sequels[key] = to
	return to, err
}

// fallsBehind extends PromptListeners to the event thread that feeds them. The spot at which it has caught up is in the set too.
func (p *part) fallsBehind(from, to int32) bool {
	r := p.spots[from].state.run
	a := &r.Actors()[0]
	return p.outran.Load() && len(a.Tasks) > 0 && len(p.spots[to].state.run.Actors()[0].Tasks) > len(a.Tasks) &&
		slices.ContainsFunc(r.Steps(), func(step trace.Action) bool { return step.Event })
}

// closure is the set of some spots and of all that they lead to without a signal.
func (p *part) closure(seeds []int32) (int32, error) {
	var spots, fresh []int32
	p.closures++
	take := func(number int32) {
		if p.marks = append(p.marks, make([]int32, len(p.spots)-len(p.marks))...); p.marks[number] != p.closures {
			p.marks[number], spots = p.closures, append(spots, number)
		}
	}
	for _, seed := range seeds {
		take(seed)
	}
	for done := 0; done < len(spots); { // which grows meanwhile
		number := spots[done]
		done++
		if !p.spots[number].explored {
			if err := p.explore(number); err != nil {
				return 0, err
			}
			if fresh = append(fresh, number); len(fresh)%256 == 0 {
				if err := p.keepGoing(Exhaustive); err != nil {
					return 0, err
				}
			}
		}
		for _, w := range p.spots[number].ways {
			if w.signal == noSignal {
				take(w.to)
			}
		}
	}
	p.foresee(fresh)
	return p.numberSet(spots)
}

func (p *part) numberSet(spots []int32) (int32, error) {
	if len(spots) == 0 {
		return noSet, nil
	}
	slices.Sort(spots)
	b := digest.Borrow()
	for _, number := range spots {
		b.Len(int(number))
	}
	sum := b.Finish()
	if _, known := p.setNumbers[sum]; !known {
		if p.members += len(spots); p.members > maxMembers {
			return 0, errInconclusive
		}
		p.setNumbers[sum], p.sets = int32(len(p.sets)), append(p.sets, p.describe(slices.Clone(spots)))
	}
	return p.setNumbers[sum], nil
}

func (p *part) describe(spots []int32) set {
	s := set{spots: spots, failed: anywhere, silent: anywhere, stuck: anywhere, longestLull: -1, shortestWait: never}
	for _, number := range slices.Backward(spots) {
		at := &p.spots[number]
		for _, w := range at.ways {
			if w.signal != noSignal && !slices.Contains(s.signals, w.signal) {
				s.signals = append(s.signals, w.signal)
			}
		}
		for _, occupancy := range at.state.run.Actors()[0].Inside {
			if !slices.ContainsFunc(s.stays, func(other stay) bool { return other.section == occupancy.Section }) {
				s.stays = append(s.stays, stay{occupancy.Section, number})
			}
		}
		if p.Failed(at.state) {
			s.failed = number
		} else if !at.signals && !at.leads {
			if s.silent = number; at.free != math.MaxUint64 {
				s.stuck = number
			}
		}
		if p.lenient {
			s.noteLull(at.state.run)
		}
	}
	return s
}

func (s *set) noteLull(r *run.Run) {
	if len(r.Steps())+len(r.Traffic()) > 0 {
		return
	}
	lull, wait := int64(never), int64(never)
	for _, timer := range r.Timers() {
		lull = min(lull, r.Left(timer))
		if a := r.Actor(timer.Client); a != nil && a.Threads()[r.ThreadOf(a, timer)].Operation.Kind != run.Sleep {
			wait = min(wait, r.Left(timer))
		}
	}
	if s.longestLull = max(s.longestLull, lull); wait == lull {
		s.shortestWait = min(s.shortestWait, wait)
	}
}
