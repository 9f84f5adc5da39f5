package finder

import (
	"context"
	"errors"
	"time"

	"github.com/zkplayground/zkplayground/internal/run"
)

// Exhaust is the phase that "holds" rests on, without the random walks that would cover up what it misses.
// It goes on past a failure of the known checks.
func Exhaust(ctx context.Context, program run.Program, options Options, known []string) (*Finding, error) {
	return once(ctx, program, options, known, func(f *finder) (*Finding, error) { return f.exhaust(effort{states: largeSearch}) })
}

// ExhaustUpTo gives up at a number of states.
func ExhaustUpTo(ctx context.Context, program run.Program, options Options, states int) (*Finding, error) {
	return once(ctx, program, options, nil, func(f *finder) (*Finding, error) { return f.exhaust(effort{states: states}) })
}

// Apart is the search of each process by itself, alone.
func Apart(ctx context.Context, program run.Program, options Options) (finding *Finding, conclusive bool, err error) {
	finding, err = once(ctx, program, options, nil, func(f *finder) (*Finding, error) {
		if !f.model.mayGoApart() {
			return nil, errInconclusive
		}
		f.model.strict = true
		defer func() { f.model.strict = false }()
		return f.model.searchApart()
	})
	if errors.Is(err, errInconclusive) {
		return nil, false, nil
	}
	return finding, true, err
}

func once(ctx context.Context, program run.Program, options Options, known []string, phase func(*finder) (*Finding, error)) (*Finding, error) {
	if err := options.complete(program.Setting()); err != nil {
		return nil, err
	}
	f := &finder{
		Options: options, ctx: ctx, program: program, sight: &run.Sight{}, deadline: time.Now().Add(options.Budget),
		known: known, longest: 1000,
	}
	defer f.stop()
	for {
		var finding *Finding
		err := f.prepare()
		if err == nil && f.model.Failed(f.model.start) {
			finding, err = f.reportWay(nil)
		} else if err == nil {
			finding, err = phase(f)
		}
		if !errors.Is(err, errSurprised) {
			return finding, err
		}
	}
}
