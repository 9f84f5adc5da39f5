package explore

import (
	"math/rand/v2"
	"slices"

	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// The random phase plays up to randomRuns runs, but no more than about randomActions actions.
const (
	randomRuns    = 2000
	randomActions = 200_000
	randomBatch   = 40
)

func (s *search) random() (*state, error) {
	first, err := s.start(s.memo)
	if err != nil {
		return nil, err
	}
	type ending struct {
		at  *state
		err error
	}
	batch := make([]ending, min(randomBatch, max(2, 4000/(s.usual+1))))
	for done := 0; done < min(randomRuns, randomActions/(s.usual+1)); done += len(batch) {
		inParallel(len(batch), func(i int) {
			at := first.fork()
			batch[i] = ending{at, s.wander(at, done+i)}
		})
		for _, end := range batch {
			if end.err != nil {
				return nil, end.err
			}
			if s.counts.Schedules++; end.at.failed() {
				return end.at, nil
			}
		}
		if err := s.keepGoing(Random); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// wander plays one random run. The faults' positions are drawn up front: as ordinary choices they would nearly
// always come at the very start. Some runs tend to stay with a client, since many races need one to lag far behind.
func (s *search) wander(at *state, run int) error {
	dice := rand.New(rand.NewPCG(s.Seed, uint64(run)))
	due := make([]int, min(s.Faults, run%(s.Faults+2)))
	for i := range due {
		due[i] = dice.IntN(s.usual + 1)
	}
	slices.Sort(due)
	loyalty := []float64{0, 0.5, 0.8}[dice.IntN(3)]
	last := ""
	for !at.failed() && at.length < s.longest {
		moves := s.ordinaryMoves(at)
		if len(due) > 0 && (at.length >= due[0] || len(moves) == 0) {
			due, last = due[1:], ""
			if faults := s.faultMoves(at); len(faults) > 0 {
				moves = faults
			}
		}
		if len(moves) == 0 {
			break
		}
		chosen := moves[dice.IntN(len(moves))]
		same := slices.IndexFunc(moves, func(m move) bool { return m.action.Client == last })
		if same >= 0 && chosen.action.Client != last && dice.Float64() < loyalty {
			chosen = moves[same]
		}
		last = chosen.action.Client
		if err := at.play(chosen); err != nil && !refused(err) {
			return err
		}
		if s.outOfTime() {
			return errBudget
		}
	}
	return nil
}

// RandomSchedule returns a schedule without faults, for playing a run by a seed.
func RandomSchedule(seed uint64) stage.Schedule {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func(on *stage.Stage) (trace.Action, bool) {
		actions := append(on.Steps(), on.Recoveries()...)
		if len(actions) == 0 {
			return trace.Action{}, false
		}
		return actions[dice.IntN(len(actions))], true
	}
}
