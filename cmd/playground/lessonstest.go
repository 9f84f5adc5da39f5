package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/lesson/audit"
)

func newLessonsTestCommand() *cobra.Command {
	var options audit.Options
	var verbose bool
	cmd := &cobra.Command{
		Use:   "test DIR|LESSON...",
		Short: "Play every trace, prediction, goal and fix of your lessons",
		Long: `Play every trace, prediction, goal and fix of a lesson on the simulator, with the cases in its folder _tests.
DIR is a lesson's folder, or a folder of lessons. The exit status is 1 if a case fails, and 2 if a lesson does not load.`,
		Example: `  playground lessons test my-lessons
  playground lessons test my-lessons/deploy --verbose`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeLesson,
		RunE: func(cmd *cobra.Command, args []string) error {
			lessons, problems := lessonsIn(args)
			tester := lessonTester{out: cmd.OutOrStdout(), terminal: terminalOf(cmd.ErrOrStderr()), verbose: verbose}
			for _, l := range lessons {
				for _, form := range l.Forms() {
					if err := tester.test(cmd.Context(), form, audit.Cases(form, options)); err != nil {
						return errors.Join(problems, err)
					}
				}
			}
			if problems == nil && tester.failed {
				return exitCheckFailed
			}
			return problems
		},
	}
	cmd.Flags().BoolVar(&options.Sweep, "sweep", false, "take out every statement of each solution, and not only those that the starting code lacks")
	cmd.Flags().BoolVarP(&verbose, "verbose", "v", false, "list the cases that pass too")
	return cmd
}

// lessonsIn returns those that load, and the mistakes in the others.
func lessonsIn(names []string) (lessons []*lesson.Lesson, problems error) {
	for _, name := range names {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			l, err := lesson.Find(name, "")
			if problems = errors.Join(problems, err); err == nil {
				lessons = append(lessons, l)
			}
			continue
		}
		course := new(lesson.Course).With(name)
		found := course.Lessons(text.English)
		if lessons = append(lessons, found...); len(course.Problems) > 0 {
			problems = errors.Join(problems, course.Problems)
		} else if len(found) == 0 {
			problems = errors.Join(problems, fmt.Errorf("%s holds no lesson; `playground lessons new` makes one", name))
		}
	}
	return lessons, problems
}

type lessonTester struct {
	out, terminal io.Writer
	verbose       bool
	failed        bool
}

// test returns an error only if no more can be tested.
func (t *lessonTester) test(ctx context.Context, l *lesson.Lesson, cases []audit.Case) error {
	guard, name, passed := guarded, fmt.Sprintf("%s (%s)", l.ID, l.Code), 0
	if l.Code == recipe.Java {
		guard = guardedJava
	}
	for i, c := range cases {
		fmt.Fprintf(t.terminal, "%scase %d of %d", eraseLine, i+1, len(cases))
		var wrong error
		runaway := guard(func() error { allowMemory(searchMemory); wrong = c.Check(ctx); return nil })
		switch fmt.Fprint(t.terminal, eraseLine); {
		case runaway != nil:
			return fmt.Errorf("%s: %s: %w", name, c.Name, runaway)
		case ctx.Err() != nil:
			return errInterrupted
		case wrong != nil:
			t.failed = true
			fmt.Fprintf(t.out, "FAIL  %s: %s\n      %s\n", name, c.Name, strings.ReplaceAll(wrong.Error(), "\n", "\n      "))
			continue
		case t.verbose:
			fmt.Fprintf(t.out, "ok    %s: %s\n", name, c.Name)
		}
		passed++
	}
	fmt.Fprintf(t.out, "%-4s  %s: %d of %d cases pass\n", map[bool]string{true: "ok", false: "FAIL"}[passed == len(cases)], name, passed, len(cases))
	return nil
}
