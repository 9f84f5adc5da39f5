package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/explore"
	"github.com/zkplayground/zkplayground/internal/stage"
)

func init() { register(newCheckCommand) }

type checkOptions struct {
	explore.Options
	variant     string
	out         traceFile
	faultsGiven bool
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
			if err := options.out.checkReplaceable(); err != nil {
				return err
			}
			return guarded(func() error { return options.check(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr()) })
		},
	}
	cmd.Flags().StringVar(&options.variant, "variant", "", "the lesson's variant, such as taught (default corrected)")
	cmd.Flags().IntVar(&options.Faults, "faults", 0, "allow up to `N` faults (default: the lesson's bound, or 0 for a file)")
	cmd.Flags().DurationVar(&options.Budget, "budget", 30*time.Second, "give up after this long")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the random phase's seed")
	cmd.Flags().StringVar((*string)(&options.out), "out", "", "write a failing trace to `FILE`; if there is none, an earlier one becomes FILE.old")
	return cmd
}

func (o checkOptions) check(ctx context.Context, name string, out, messages io.Writer) error {
	l, err := findLesson(name, messages)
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
	terminal := terminalOf(messages)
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
	fmt.Fprintln(out, stage.Inert(result.Summary(t.view)))
	switch result.Verdict {
	case explore.Holds:
		return o.out.retire(messages)
	case explore.Unknown:
		return cmp.Or(o.out.retire(messages), error(exitOutOfBudget))
	default:
		fmt.Fprintf(out, "%s\n\n%s", stage.Inert(result.Explanation(t.view)), result.Trace)
		return cmp.Or(o.out.save(result.Trace), error(exitCheckFailed))
	}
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
