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
			finding, err = f.exhaust(effort{states: largeSearch})
		}
		if !errors.Is(err, errSurprised) {
			return finding, err
		}
	}
}
