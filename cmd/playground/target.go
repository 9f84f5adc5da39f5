package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// target is the program that a command line names, compiled. Java has no lesson and no variant.
type target struct {
	lesson  *lesson.Lesson
	variant lesson.Variant
	program run.Program
	view    show.View
}

func findLesson(name string, messages io.Writer) (*lesson.Lesson, error) {
	l, err := lesson.Find(name)
	if err == nil && len(l.Doubts) > 0 {
		fmt.Fprintln(messages, l.Doubts)
	}
	return l, err
}

func addParamFlag(cmd *cobra.Command, params *map[string]int) {
	cmd.Flags().StringToIntVar(params, "param", nil, "set the recipe's param(...) of that name: `NAME=N`")
}

func loadTarget(l *lesson.Lesson, variantName string, chosen map[string]int) (*target, error) {
	variant, err := l.Variant(variantName)
	if err != nil {
		return nil, err
	}
	params := map[string]int{}
	maps.Copy(params, l.DefaultParams())
	maps.Copy(params, chosen)
	program, err := starlark.Compile(
		starlark.Source{Name: variant.File, Text: variant.Recipe}, starlark.Source{Name: l.ChecksFile, Text: l.Checks}, params)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.Contains(program.Params(), name) {
			return nil, fmt.Errorf("--param: %s has no param(%q, ...); it has: %s", variant.File, name, cmp.Or(strings.Join(program.Params(), ", "), "none"))
		}
	}
	return &target{lesson: l, variant: variant, program: program, view: show.View{Lang: text.English, Labels: l.Labels}}, nil
}
