package search

import (
	"math/rand/v2"
	"slices"
)

// Walk describes one random run.
type Walk struct {
	Seed, Number uint64
	Faults       int
	// Usual is about how many moves a run has, and Longest where it is given up.
	Usual, Longest int
}

// Wander plays a random run, and returns its actions if it comes to a failure. The faults' positions are drawn up
// front: as ordinary choices they would nearly always come at the very start. Some runs tend to stay with one actor,
// since many races need another to lag far behind.
func Wander[S, A any](model Model[S, A], at S, walk Walk) (way []A, failed bool, err error) {
	dice := rand.New(rand.NewPCG(walk.Seed, walk.Number))
	due := make([]int, min(walk.Faults, int(walk.Number%uint64(walk.Faults+2))))
	for i := range due {
		due[i] = dice.IntN(walk.Usual + 1)
	}
	slices.Sort(due)
	loyalty := []float64{0, 0.5, 0.8}[dice.IntN(3)]
	last := -1
	for tries := 0; !model.Failed(at); tries++ {
		moves, _ := model.Moves(at)
		faults := slices.DeleteFunc(slices.Clone(moves), func(m Move[A]) bool { return m.Need != Fault })
		moves = slices.DeleteFunc(moves, func(m Move[A]) bool { return m.Need == Fault })
		if len(due) > 0 && (tries >= due[0] || len(moves) == 0) {
			if due, last = due[1:], -1; len(faults) > 0 {
				moves = faults
			}
		}
		if len(moves) == 0 || tries == walk.Longest {
			return way, false, nil
		}
		chosen := moves[dice.IntN(len(moves))]
		same := slices.IndexFunc(moves, func(m Move[A]) bool { return m.Actor == last })
		if same >= 0 && chosen.Actor != last && dice.Float64() < loyalty {
			chosen = moves[same]
		}
		next, ok, err := model.Next(at, chosen.Action)
		if err != nil {
			return nil, false, err
		}
		if last = chosen.Actor; ok {
			at, way = next, append(way, chosen.Action)
		}
	}
	return way, true, nil
}
