package explore

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/digest"
)

// edge is a move that is yet to be tried from a state.
type edge struct {
	from *state
	move move
}

type arrival struct {
	at    *state
	sum   digest.Sum
	moves []move
	err   error
}

// exhaust visits every reachable state once, depth first.
func (s *search) exhaust() (*state, error) {
	first, err := s.start(s.memo)
	if err != nil {
		return nil, err
	}
	visited := map[digest.Sum]struct{}{}
	stack := push(nil, first, s.allMoves(first))
	s.counts.States = 1
	// A batch keeps its states alive at every depth, so long runs of many clients get small ones.
	size := min(256, max(2, 100_000/((s.usual+1)*(len(s.program.Clients)+1))))
	for len(stack) > 0 {
		batch := stack[max(0, len(stack)-size):]
		arrivals := make([]arrival, len(batch))
		inParallel(len(batch), func(i int) { arrivals[i] = s.follow(batch[i], visited) })
		stack = slices.Delete(stack, len(stack)-len(batch), len(stack))
		for _, arrived := range arrivals {
			if arrived.err != nil {
				return nil, arrived.err
			}
			if arrived.at == nil {
				continue
			}
			if arrived.at.failed() {
				return arrived.at, nil
			}
			if _, seen := visited[arrived.sum]; seen {
				continue
			}
			visited[arrived.sum] = struct{}{}
			s.counts.States++
			if arrived.at.length >= s.longest && len(arrived.moves) > 0 {
				s.gaveUp = true
			} else {
				stack = push(stack, arrived.at, arrived.moves)
			}
		}
		if err := s.keepGoing(Exhaustive); err != nil && len(stack) > 0 {
			return nil, err
		}
	}
	return nil, nil
}

func (s *search) allMoves(at *state) []move { return append(s.ordinaryMoves(at), s.faultMoves(at)...) }

func push(stack []edge, from *state, moves []move) []edge {
	for _, m := range slices.Backward(moves) {
		stack = append(stack, edge{from, m})
	}
	return stack
}

// follow makes a move on a copy. It arrives nowhere if the move is refused or leads to a state already visited.
func (s *search) follow(e edge, visited map[digest.Sum]struct{}) arrival {
	if s.outOfTime() {
		return arrival{err: errBudget}
	}
	at := e.from.fork()
	if err := at.play(e.move); refused(err) {
		return arrival{}
	} else if err != nil {
		return arrival{err: err}
	}
	b := make(digest.Buffer, 0, 512)
	b.Int(int64(at.faults), int64(at.futile))
	at.stage.Digest(&b)
	sum := b.Sum()
	if _, seen := visited[sum]; seen && !at.failed() {
		return arrival{}
	}
	return arrival{at: at, sum: sum, moves: s.allMoves(at)}
}
