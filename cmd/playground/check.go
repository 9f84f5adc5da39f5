package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/explore"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/stage"
)

func init() { register(newCheckCommand) }

type checkOptions struct {
	explore.Options
	variant, out string
	faultsGiven  bool
}

func newCheckCommand() *cobra.Command {
	var options checkOptions
	cmd := &cobra.Command{
		Use:   "check LESSON|FILE.star",
		Short: "Search for a trace that fails a check",
		Long: `Search every interleaving of a recipe's threads, with up to N faults, for a trace that fails a check.

The answer is a failing trace (exit status 1), that none exists within the stated bounds (0), or that it is
unknown because the budget ran out (3). A fault is a crash with its expiry, unless the lesson or the recipe's
faults(...) names other kinds.`,
		Example: `  playground check sequential-lock --variant taught
  playground check lock.star --faults 1 --out failure.trace`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeLesson,
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Budget <= 0 {
				return errors.New("--budget must be longer than 0, such as 30s")
			}
			options.faultsGiven = cmd.Flags().Changed("faults")
			terminal := io.Discard
			if isTerminal(cmd.ErrOrStderr()) {
				terminal = cmd.ErrOrStderr()
			}
			return guarded(func() error { return options.check(cmd.Context(), args[0], cmd.OutOrStdout(), terminal) })
		},
	}
	cmd.Flags().StringVar(&options.variant, "variant", "", "the lesson's variant, such as taught (default corrected)")
	cmd.Flags().IntVar(&options.Faults, "faults", 0, "allow up to `N` faults (default: the lesson's bound, or 0 for a file)")
	cmd.Flags().DurationVar(&options.Budget, "budget", 30*time.Second, "give up after this long")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the random phase's seed")
	cmd.Flags().StringVar(&options.out, "out", "", "write a failing trace to `FILE`")
	return cmd
}

func (o checkOptions) check(ctx context.Context, name string, out, terminal io.Writer) error {
	l, err := lesson.Find(name)
	if err != nil {
		return err
	}
	t, err := loadTarget(l, o.variant)
	if err != nil {
		return err
	}
	if o.Kinds = l.Search.Kinds; !o.faultsGiven {
		o.Faults = l.Search.Faults
	}
	show := progressLine(terminal)
	o.Progress = func(phase explore.Phase, counts explore.Counts) {
		if counts.Schedules > 0 { // one whole run has fitted, so what grows now is the search
			allowMemory(searchMemory)
		}
		show(phase, counts)
	}
	result, err := explore.Search(ctx, t.program, o.Options)
	fmt.Fprint(terminal, eraseLine)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, result.Summary(t.view))
	switch result.Verdict {
	case explore.Holds:
		return nil
	case explore.Unknown:
		return exitOutOfBudget
	default:
		return o.report(result, t.view, out)
	}
}

func (o checkOptions) report(result explore.Result, view stage.View, out io.Writer) error {
	fmt.Fprintf(out, "%s\n\n%s", stage.Inert(result.Explanation(view)), result.Trace)
	if o.out != "" {
		if err := os.WriteFile(o.out, []byte(result.Trace.String()), 0o666); err != nil {
			return err
		}
	}
	return exitCheckFailed
}

const eraseLine = "\r\x1b[K"

func progressLine(terminal io.Writer) func(explore.Phase, explore.Counts) {
	shown := time.Now()
	return func(phase explore.Phase, counts explore.Counts) {
		if time.Since(shown) > 200*time.Millisecond {
			shown = time.Now()
			fmt.Fprintf(terminal, "%s%s: %d schedules, %d states", eraseLine, phase, counts.Schedules, counts.States)
		}
	}
}
