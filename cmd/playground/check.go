package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/spf13/cobra"
)

func init() { register(newCheckCommand) }

type checkOptions struct {
	finder.Options
	variant     string
	params      map[string]int
	java        javaOptions
	out         traceFile
	faultsGiven bool
}

func newCheckCommand() *cobra.Command {
	var options checkOptions
	cmd := &cobra.Command{
		Use:   "check LESSON | FILE.star | FILE.java... | DIR [-- ARGS]",
		Short: "Search for a trace that fails a check",
		Long: `Search every interleaving of a recipe's threads, with up to N faults, for a trace that fails a check.

The answer is a failing trace for each check that was seen to fail (exit status 1), that none exists within the
stated bounds (0), or that it is unknown because the budget ran out (3). A fault is a crash with its expiry, unless
--kinds, the lesson or the recipe's faults(...) names other kinds.

For Java there is a trace for each distinct bug that was seen, with what each thread believed and what was true.`,
		Example: `  playground check sequential-lock --variant taught
  playground check lock.star --faults 1 --out failure.trace
  playground check herd --variant sequential --kinds crash,cut --param contenders=2
  playground check Lock.java --clients 3 --node /locks --faults 1
  playground check DistributedLock.java --lock DistributedLock --faults 1 --out failure.trace`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeLesson,
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Budget <= 0 {
				return errors.New("--budget must be longer than 0, such as 30s")
			}
			for i, kind := range options.Kinds {
				options.Kinds[i] = strings.ToLower(strings.TrimSpace(kind))
			}
			if err := options.java.find(cmd, args); err != nil || options.java.printedDriver(cmd.OutOrStdout()) {
				return err
			}
			options.faultsGiven = cmd.Flags().Changed("faults")
			if err := options.out.checkReplaceable(); err != nil {
				return err
			}
			return options.java.quoting(options.java.guard()(func() error {
				return options.check(cmd.Context(), args[0], cmd.OutOrStdout(), cmd.ErrOrStderr())
			}))
		},
	}
	cmd.Flags().StringVar(&options.variant, "variant", "", "the lesson's variant, such as taught (default corrected)")
	cmd.Flags().IntVar(&options.Faults, "faults", 0, "allow up to `N` faults (default: the lesson's bound, or 0 for a file)")
	cmd.Flags().StringSliceVar(&options.Kinds, "kinds", nil, "the `KINDS` of fault, such as crash,cut; allows one fault unless --faults says otherwise")
	addParamFlag(cmd, &options.params)
	cmd.Flags().DurationVar(&options.Budget, "budget", 30*time.Second, "give up after this long")
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the random phase's seed")
	cmd.Flags().StringVar((*string)(&options.out), "out", "", "write the first failing trace to `FILE`; if there is none, an earlier one becomes FILE.old")
	options.java.addFlags(cmd)
	return cmd
}

func (o checkOptions) load(name string, messages io.Writer) (*target, error) {
	if o.java.isChosen() {
		o.java.advise(messages, true)
		return o.java.compile()
	}
	l, err := findLesson(name, messages)
	if err != nil {
		return nil, err
	}
	return loadTarget(l, o.variant, o.params)
}

func (o checkOptions) check(ctx context.Context, name string, out, messages io.Writer) error {
	t, err := o.load(name, messages)
	if err != nil {
		return err
	}
	l := cmp.Or(t.lesson, &lesson.Lesson{})
	if !o.faultsGiven {
		o.Faults = l.Search.Faults
		if o.Faults == 0 && len(o.Kinds) > 0 {
			o.Faults = 1 // whoever names a kind wants one
		}
	}
	if len(o.Kinds) == 0 {
		o.Kinds = l.Search.Kinds
	}
	terminal := terminalOf(messages)
	report := progressLine(terminal)
	o.Progress = func(phase finder.Phase, counts finder.Counts) {
		if counts.Schedules > 0 { // one whole run has fitted, so what grows now is the search
			allowMemory(searchMemory)
		}
		report(phase, counts)
	}
	if o.java.isChosen() {
		o.Causes = show.CausesIn(t.program)
	}
	found := 0
	var unexplained error
	o.Found = func(finding finder.Finding) {
		fmt.Fprint(terminal, eraseLine)
		if found++; found > 1 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s\n%s\n", show.OneLine(t.view.Headline(finding, found == 1)), show.OneLine(t.view.Story(finding)))
		if o.java.isChosen() {
			unexplained = cmp.Or(unexplained, o.java.explain(out, t, finding))
		}
		fmt.Fprintf(out, "\n%s", finding.Trace)
	}
	result, err := finder.Search(ctx, t.program, o.Options)
	fmt.Fprint(terminal, eraseLine)
	if err != nil {
		return err
	}
	if result.Verdict == finder.Fails {
		return cmp.Or(o.out.save(result.Findings[0].Trace), unexplained, error(exitCheckFailed))
	}
	fmt.Fprintln(out, show.OneLine(t.view.Verdict(result)))
	if result.Verdict == finder.Unknown {
		return cmp.Or(o.out.retire(messages), error(exitOutOfBudget))
	}
	return o.out.retire(messages)
}

const eraseLine = "\r\x1b[K"

func progressLine(terminal io.Writer) func(finder.Phase, finder.Counts) {
	shown := time.Now()
	return func(phase finder.Phase, counts finder.Counts) {
		if time.Since(shown) > 200*time.Millisecond {
			shown = time.Now()
			fmt.Fprint(terminal, eraseLine, text.M("search.progress", "phase", phase, "schedules", counts.Schedules, "states", counts.States).Error())
		}
	}
}
