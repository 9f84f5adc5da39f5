// Package explore is the bug finder. It tries schedules of a recipe's threads, with a bounded number of faults,
// first at random and then all of them, and shrinks any that fails a check.
//
// Work is done in batches whose results are taken in order, so a seed gives the same answer on any number of cores.
package explore

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// MaxFaults is the most faults that a search can be asked for.
const MaxFaults = 10

// Options bounds a search.
type Options struct {
	Faults int
	Kinds  []string // the recipe's own, or a crash, if empty
	Seed   uint64
	Budget time.Duration
	// Progress, if set, is called between batches.
	Progress func(Phase, Counts)
}

// Phase is what a search is doing.
type Phase string

// The phases, in order.
const (
	Random     Phase = "random"
	Exhaustive Phase = "exhaustive"
	Shrink     Phase = "shrink"
)

// Counts is how much has been tried.
type Counts struct {
	Schedules int // whole runs, at random
	States    int // distinct states, in the exhaustive phase
}

type search struct {
	Options
	ctx      context.Context
	program  *recipe.Program
	memo     *recipe.Memo
	deadline time.Time
	counts   Counts

	usual   int  // the length of the default schedule's run
	longest int  // the length at which a run is given up
	gaveUp  bool // some run got that long
}

// The reasons for stopping without an answer.
var (
	errBudget = errors.New("budget")
	errMemory = errors.New("memory")
)

// Search looks for a failing trace. An error is a mistake in the recipe or the options.
func Search(ctx context.Context, program *recipe.Program, options Options) (Result, error) {
	s, err := newSearch(ctx, program, options)
	if err != nil {
		return Result{}, err
	}
	defer s.memo.Stop()
	return s.conclude(s.find(s.usualRun, s.random, s.exhaust))
}

func newSearch(ctx context.Context, program *recipe.Program, options Options) (*search, error) {
	if options.Faults < 0 || options.Faults > MaxFaults {
		return nil, text.M("search.faults", "limit", MaxFaults)
	}
	if len(options.Kinds) == 0 {
		options.Kinds = program.Faults
	}
	if len(options.Kinds) == 0 {
		options.Kinds = []string{"crash"}
	}
	for _, kind := range options.Kinds {
		if err := recipe.CheckFaultKind(kind); err != nil {
			return nil, err
		}
	}
	return &search{
		Options: options, ctx: ctx, program: program, memo: recipe.NewMemo(program), deadline: time.Now().Add(options.Budget),
	}, nil
}

// find runs phases until one has a failing state or an error.
func (s *search) find(phases ...func() (*state, error)) (*state, error) {
	for _, phase := range phases {
		if failed, err := phase(); failed != nil || err != nil {
			return failed, err
		}
	}
	return nil, nil
}

func (s *search) start(memo *recipe.Memo) (*state, error) {
	first, err := stage.New(s.program, stage.Simulator(s.program), stage.Options{Memo: memo, Unseen: true})
	return &state{stage: first}, err
}

// usualRun plays the default schedule. It is fair, so a recipe that never ends under it is endless.
func (s *search) usualRun() (*state, error) {
	at, err := s.start(nil)
	if err != nil {
		return nil, err
	}
	defer at.stage.Stop()
	for action, ok := at.stage.Next(); ok && !at.failed(); action, ok = at.stage.Next() {
		if at.length == trace.MaxActions {
			return nil, text.M("search.endless", "limit", trace.MaxActions)
		}
		if err := errors.Join(at.play(move{action: action}), s.keepGoing(Random)); err != nil {
			return nil, err
		}
	}
	if len(s.program.Clients) == 0 && !at.failed() { // "no bug" would be true, and misleading
		return nil, text.M("search.noClients")
	}
	s.counts.Schedules++
	s.usual, s.longest = at.length, min(trace.MaxActions, 200+4*at.length*(s.Faults+1))
	return at.ifFailed(), nil
}

// The search stops well before it would need a gigabyte.
const (
	maxHistories = 300_000
	maxStates    = 5_000_000
)

// keepGoing reports progress, and says why the search must stop if it must.
func (s *search) keepGoing(phase Phase) error {
	if s.Progress != nil {
		s.Progress(phase, s.counts)
	}
	switch {
	case s.outOfTime():
		return errBudget
	case s.memo.Len() > maxHistories || s.counts.States > maxStates:
		return errMemory
	default:
		return nil
	}
}

// outOfTime reads the clock itself: in a browser no timer fires while the search runs.
func (s *search) outOfTime() bool { return s.ctx.Err() != nil || time.Now().After(s.deadline) }

func (s *search) allows(kind string) bool { return slices.Contains(s.Kinds, kind) }

// inParallel calls work for each index below count, on every core.
func inParallel(count int, work func(index int)) {
	var next atomic.Int64
	drain := func() {
		for index := int(next.Add(1)) - 1; index < count; index = int(next.Add(1)) - 1 {
			work(index)
		}
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		workers.Go(drain)
	}
	drain()
	workers.Wait()
}
