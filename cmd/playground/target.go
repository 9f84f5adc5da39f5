package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"
)

// target is the program that a command line names, compiled. Java files have no lesson, and a learner's code no variant.
type target struct {
	lesson  *lesson.Lesson
	variant lesson.Variant
	program run.Program
	view    show.View
	sources sources // if it is Java
}

func (o *lessonOptions) load(l *lesson.Lesson) (*target, error) {
	variant, err := l.Variant(o.variant)
	if err != nil {
		return nil, err
	}
	if o.language != "" && variant.Language != o.language {
		return nil, fmt.Errorf("--lang: the variant %s of %s is written only in %s", variant.Name, l.ID, variant.Language)
	}
	var compiled recipe.Compiled
	if err := sourcesOf(variant.Recipe).guard(func() (err error) { compiled, err = l.Compile(variant, o.params); return err }); err != nil {
		return nil, err
	}
	t := targetIn(l, compiled, variant.Recipe)
	t.variant = variant
	return t, o.refuseUnread(compiled, variant.File)
}

func targetIn(l *lesson.Lesson, compiled recipe.Compiled, written string) *target {
	return &target{lesson: l, program: compiled.Program, view: show.View{Lang: text.English, Labels: l.Labels}, sources: sourcesOf(written)}
}

func (o *lessonOptions) refuseUnread(compiled recipe.Compiled, file string) error {
	for _, name := range slices.Sorted(maps.Keys(o.params)) {
		if !slices.Contains(compiled.Params, name) {
			return fmt.Errorf("--param: %s has no param(%q, ...); it has: %s", file, name, cmp.Or(strings.Join(compiled.Params, ", "), "none"))
		}
	}
	return nil
}

// sourcesOf is nil for Starlark.
func sourcesOf(written string) sources {
	project, err := recipe.ReadProject(written)
	if err != nil {
		return nil
	}
	return project.Sources()
}
