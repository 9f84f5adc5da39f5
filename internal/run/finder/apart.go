package finder

import (
	"cmp"
	"errors"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Java's processes affect each other only by editing the tree, and by using up faults. Call those signals. After a given
// row of signals each process may be at any of a set of spots, whatever the others are at. So the states of the whole are
// the products of such sets, and can be judged without being listed: the cost is the sum of the sets and not their product.
//
// part.go follows one process by itself. This file goes through the rows of signals, and witness.go makes a run of a failure.

// errInconclusive leaves the verdict to the search of whole states.
var errInconclusive = errors.New("the processes cannot be judged apart")

// A search is tried apart once it has so many whole states, and is given up at so many epochs.
const (
	apartFrom = 3000
	maxEpochs = 1_000_000
)

// epoch is what may be so between two signals: for each process, a set of its part.
type epoch struct {
	sets []int32
	// It was first reached from the parent, by a signal from the sender.
	parent, signal, sender int32
	next                   []int32
}

type apart struct {
	*model
	parts   []*part // by client; those that differ only in name share one
	signals signals
	spots   int
	epochs  []epoch
	numbers map[digest.Sum]int32
	// overdue says that a wait may time out while nobody is slow.
	overdue bool
}

// mayGoApart reports whether nothing but signals passes between the processes. Zxids count every session's calls.
func (m *model) mayGoApart() bool {
	setting := m.program.Setting()
	return setting.Switches && setting.Members == 1 && len(setting.Clients) > 1 && len(setting.Checks) == 0 && !setting.UsesStore &&
		len(m.known) == 0 && !m.patient &&
		!m.aspects.Has(run.SessionIDs|run.Takeovers|run.Timers|run.OfStat(proto.Zxids)) && !m.hitsMany() && !m.allows(trace.Hold)
}

// searchApart returns no finding and no error only if the program holds.
func (m *model) searchApart() (*Finding, error) {
	s := &apart{model: m, signals: signals{numbers: map[digest.Sum]int32{}}, numbers: map[digest.Sum]int32{}}
	if err := s.setOut(); err != nil {
		return nil, err
	}
	for at := int32(0); int(at) < len(s.epochs); at++ {
		if spots := s.failureIn(s.epochs[at].sets); spots != nil {
			return s.witness(at, spots)
		}
		if err := cmp.Or(s.goOn(at), m.surprise()); err != nil {
			return nil, m.blame(err)
		}
		if at%64 == 0 {
			if err := s.keepGoingApart(); err != nil {
				return nil, err
			}
		}
	}
	if s.hasCycle() || s.overdue && m.excused.Load() {
		return nil, errInconclusive
	}
	return nil, s.keepGoingApart()
}

func (s *apart) setOut() error {
	var sets []int32
	for client, kin := range s.kin {
		if kin < client {
			s.parts, sets = append(s.parts, s.parts[kin]), append(sets, sets[kin])
			continue
		}
		p := &part{
			model: s.alone(client), signals: &s.signals, allSpots: &s.spots, numbers: map[digest.Sum]int32{},
			subsets: subsets{setNumbers: map[digest.Sum]int32{}, sequels: map[sequel]int32{}},
		}
		first, err := p.start()
		if err != nil {
			return s.blame(err)
		}
		s.parts, sets = append(s.parts, p), append(sets, first)
	}
	s.admit(epoch{sets: sets, parent: -1})
	return nil
}

func (s *apart) keepGoingApart() error {
	if s.counts.States = len(s.epochs) + s.spots; len(s.epochs) > maxEpochs {
		return errInconclusive
	}
	return s.keepGoing(Exhaustive)
}

// goOn adds the epochs that one more signal leads to.
func (s *apart) goOn(from int32) error {
	sets := s.epochs[from].sets
	s.overdue = s.overdue || s.mayBeOverdue(sets)
	for sender, p := range s.parts {
		for _, signal := range p.sets[sets[sender]].signals {
			next := epoch{sets: make([]int32, len(sets)), parent: from, signal: signal, sender: int32(sender)}
			for i := range sets {
				var err error
				if next.sets[i], err = s.parts[i].after(sets[i], signal, s.sends(next, i)); err != nil {
					return err
				}
			}
			if !slices.Contains(next.sets, noSet) {
				number := s.admit(next)
				s.epochs[from].next = append(s.epochs[from].next, number)
			}
		}
	}
	return nil
}

// sends reports whether a process has to make the move that begins an epoch. A reaping is every process's.
func (s *apart) sends(e epoch, client int) bool {
	return int(e.sender) == client || s.signals.list[e.signal].reaps
}

func (s *apart) admit(e epoch) int32 {
	var sum digest.Sum // as in model.Digest, the order within a kin is lost
	for client, set := range e.sets {
		b := digest.Borrow()
		b.Int(int64(s.kin[client]), int64(set))
		sum = sum.Plus(b.Finish())
	}
	number, known := s.numbers[sum]
	if !known {
		number = int32(len(s.epochs))
		s.numbers[sum], s.epochs = number, append(s.epochs, e)
	}
	return number
}

// anywhere stands for a spot that has no part in a failure.
const anywhere = -1

// failureIn returns a spot for each process such that together they fail a check, or are bound to.
func (s *apart) failureIn(sets []int32) []int32 {
	spots := slices.Repeat([]int32{anywhere}, len(sets))
	inside := map[string][2]int32{}
	for client, number := range sets {
		set := &s.parts[client].sets[number]
		if set.failed != anywhere {
			spots[client] = set.failed
			return spots
		}
		for _, stay := range set.stays {
			if other, taken := inside[stay.section]; taken {
				spots[other[0]], spots[client] = other[1], stay.spot
				return spots
			}
			inside[stay.section] = [2]int32{int32(client), stay.spot}
		}
	}
	stuck := false
	for client, number := range sets {
		set := &s.parts[client].sets[number]
		if spots[client] = set.silent; set.stuck != anywhere {
			spots[client], stuck = set.stuck, true
		}
	}
	if !stuck || slices.Contains(spots, anywhere) {
		return nil
	}
	return spots
}

// mayBeOverdue reports whether a wait's timer may be the first of all, at a moment when no thread can move.
func (s *apart) mayBeOverdue(sets []int32) bool {
	for waiter := range sets {
		wait := s.parts[waiter].sets[sets[waiter]].shortestWait
		overdue := wait != never
		for other := range sets {
			overdue = overdue && (other == waiter || s.parts[other].sets[sets[other]].longestLull >= wait)
		}
		if overdue {
			return true
		}
	}
	return false
}

// hasCycle reports whether signals can go on for ever. A thread may then be stuck while others write, which failureIn does not see.
func (s *apart) hasCycle() bool {
	ways := make([]int32, len(s.epochs))
	for i := range s.epochs {
		for _, next := range s.epochs[i].next {
			ways[next]++
		}
	}
	var sorted []int32
	if ways[0] == 0 {
		sorted = append(sorted, 0)
	}
	for i := 0; i < len(sorted); i++ {
		for _, next := range s.epochs[sorted[i]].next {
			if ways[next]--; ways[next] == 0 {
				sorted = append(sorted, next)
			}
		}
	}
	return len(sorted) < len(s.epochs)
}
