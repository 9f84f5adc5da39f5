package lesson

import (
	"errors"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lang/zabrecipe"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/show"
	"github.com/zkplayground/zkplayground/internal/show/zabshow"
)

// readEnsemble gives the recipe as the page's switches write it, so that switching back is no edit.
func (f *folder) readEnsemble(at place, name string) Variant {
	file := name + zabrecipe.Extension
	ensemble, err := zabrecipe.Parse(recipe.Source{Name: file, Text: f.readFor(at, file)})
	if mistake, ok := errors.AsType[*run.Mistake](err); ok && f.has(file) {
		f.report(file, mistake.Line, mistake.Cause)
	}
	return Variant{Name: name, Language: recipe.ZAB, File: f.path(file), Recipe: ensemble.String()}
}

func (f *folder) isOnZAB() bool {
	return f.version > 1 && len(f.withExtension(zabrecipe.Extension)) > 0
}

// checkOnZAB refuses what only a lesson with code can use, which would otherwise be passed over in silence.
func checkOnZAB(top place) {
	for _, key := range []string{"search", "params", "plot", "queue", "same_java"} {
		if slices.Contains(top.keys(), key) {
			top.key(key).report(text.M("zab.needs-code", "key", key))
		}
	}
	for i := range top.key("stages").node.Content {
		for _, key := range []string{"searches", "checks"} {
			if stage := top.key("stages").item(i); slices.Contains(stage.keys(), key) {
				stage.key(key).report(text.M("zab.needs-code", "key", key))
			}
		}
	}
}

// Dialect reads the lesson's traces.
func (l *Lesson) Dialect() trace.Dialect { return dialectOf(l.Code) }

func dialectOf(language string) trace.Dialect {
	if language == recipe.ZAB {
		return zabrun.Dialect
	}
	return trace.ParseAction
}

// Ensemble compiles a variant of a lesson on ZAB.
func (l *Lesson) Ensemble(v Variant) (*zabrecipe.Compiled, error) {
	return zabrecipe.Compile(recipe.Source{Name: v.File, Text: v.Recipe}, l.context(v).Checks)
}

// Start begins a run of a variant on the simulator, whichever kind of lesson it is.
func (l *Lesson) Start(v Variant) (show.Run, error) {
	if l.Code == recipe.ZAB {
		ensemble, err := l.Ensemble(v)
		if err != nil {
			return nil, err
		}
		return zabshow.Start(ensemble)
	}
	compiled, err := l.Compile(v, nil)
	if err != nil {
		return nil, err
	}
	r, err := run.New(compiled.Program, run.Simulator(compiled.Program), run.Options{})
	return show.ProgramRun{Run: r}, err
}
