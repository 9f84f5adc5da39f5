package audit

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// edits is one language's part of a stage's edits.yaml.
type edits struct {
	Optional     []string
	Holds, Fails map[string]edit
}

type edit struct {
	From         string
	Replace      []string
	Check, Error string
}

func (a *auditor) editsOf(s lesson.Stage) (edits, error) {
	var all struct{ Java, Starlark edits }
	err := a.readYAML(&all, s.ID, "edits.yaml")
	if a.Code == recipe.Java {
		return all.Java, err
	}
	return all.Starlark, err
}

// attempt is a learner's code. One that is no fix may name the check that it must fail, or the error that refuses it.
type attempt struct{ name, recipe, check, err string }

var expectation = regexp.MustCompile(`^(?://|#) *(?:fails: *(.*)|error: *(.*))`)

// attemptsOf lists those that must have a verdict, which is "holds" or "fails". It leaves out those with a mistake.
func (a *auditor) attemptsOf(s lesson.Stage, verdict string, listed map[string]edit) (attempts []attempt, mistakes error) {
	keep := func(tried attempt, err error) {
		if mistakes = errors.Join(mistakes, err); err == nil {
			attempts = append(attempts, tried)
		}
	}
	for _, path := range a.testsIn(s.ID, verdict) {
		if isStarlark(path) == (a.Code == recipe.Starlark) {
			keep(readAttempt(path))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		keep(a.apply(s, name, listed[name]))
	}
	return attempts, mistakes
}

func isStarlark(path string) bool { return strings.EqualFold(filepath.Ext(path), ".star") }

func (a *auditor) apply(s lesson.Stage, name string, e edit) (attempt, error) {
	place := a.testsPath(s.ID, "edits.yaml") + ": " + name
	if len(e.Replace)%2 != 0 {
		return attempt{}, fmt.Errorf("%s: replace needs old and new texts in turn", place)
	}
	from, err := a.Variant(cmp.Or(e.From, s.Solution))
	if err != nil {
		return attempt{}, fmt.Errorf("%s: %w", place, err)
	}
	written := from.Recipe
	for pair := range slices.Chunk(e.Replace, 2) {
		changed := changeCode(written, func(code string) string { return strings.ReplaceAll(code, pair[0], pair[1]) })
		if changed == written {
			return attempt{}, fmt.Errorf("%s: the code has no %q", place, pair[0])
		}
		written = changed
	}
	return attempt{name, written, e.Check, e.Error}, nil
}

func readAttempt(path string) (attempt, error) {
	tried := attempt{name: filepath.Base(path)}
	var project recipe.Project
	err := filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || lesson.IsHidden(entry.Name()) {
			return err
		}
		tried.recipe, err = lesson.ReadFile(name)
		if match := expectation.FindStringSubmatch(tried.recipe); match != nil {
			tried.check, tried.err = match[1], match[2]
		}
		project.Files = append(project.Files, recipe.SourceFile{Name: entry.Name(), Text: tried.recipe})
		return err
	})
	if !isStarlark(path) {
		tried.recipe = project.Recipe()
	}
	return tried, err
}

// changeCode changes each text of a variant's recipe that a learner can edit.
func changeCode(written string, change func(string) string) string {
	project, err := recipe.ReadProject(written)
	if err != nil { // it is Starlark
		return change(written)
	}
	for i, file := range project.Files {
		if !file.Fixed {
			project.Files[i].Text = change(file.Text)
		}
	}
	return project.Recipe()
}
