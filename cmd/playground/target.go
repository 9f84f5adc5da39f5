package main

import (
	"fmt"
	"io"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/stage"
)

// target is the recipe that a command line names, compiled.
type target struct {
	lesson  *lesson.Lesson
	variant lesson.Variant
	program *recipe.Program
	view    stage.View
}

func findLesson(name string, messages io.Writer) (*lesson.Lesson, error) {
	l, err := lesson.Find(name)
	if err == nil && len(l.Doubts) > 0 {
		fmt.Fprintln(messages, l.Doubts)
	}
	return l, err
}

func loadTarget(l *lesson.Lesson, variantName string) (*target, error) {
	variant, err := l.Variant(variantName)
	if err != nil {
		return nil, err
	}
	program, err := recipe.Compile(
		recipe.Source{Name: variant.File, Text: variant.Recipe}, recipe.Source{Name: l.ChecksFile, Text: l.Checks}, l.DefaultParams())
	return &target{lesson: l, variant: variant, program: program, view: stage.View{Lang: text.English, Labels: l.Labels}}, err
}
