package coursetest

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// testsOf is a path in a lesson's folder _tests, which Go does not embed because of its name.
func testsOf(l *lesson.Lesson, parts ...string) string {
	return filepath.Join(*lessonsDir, l.ID, "_tests", filepath.Join(parts...))
}

// readYAML leaves the value as it is if there is no such file.
func readYAML(t *testing.T, file string, into any) {
	t.Helper()
	content, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	require.NoError(t, err)
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	require.NoError(t, decoder.Decode(into), file)
}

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

func editsOf(t *testing.T, l *lesson.Lesson, s lesson.Stage) edits {
	t.Helper()
	var all struct{ Java, Starlark edits }
	readYAML(t, testsOf(l, s.ID, "edits.yaml"), &all)
	if l.Code == recipe.Java {
		return all.Java
	}
	return all.Starlark
}

// attempt is a learner's code. One that is no fix may name the check that it must fail, or the error that refuses it.
type attempt struct{ name, recipe, check, err string }

var expectation = regexp.MustCompile(`^(?://|#) *(?:fails: *(.*)|error: *(.*))`)

// attemptsOf lists those that must have a verdict, which is "holds" or "fails".
func attemptsOf(t *testing.T, l *lesson.Lesson, s lesson.Stage, verdict string) (attempts []attempt) {
	t.Helper()
	paths, err := filepath.Glob(testsOf(l, s.ID, verdict, "*"))
	require.NoError(t, err)
	for _, path := range paths {
		if (filepath.Ext(path) == ".star") == (l.Code == recipe.Starlark) {
			attempts = append(attempts, readAttempt(t, path))
		}
	}
	all := editsOf(t, l, s)
	listed := map[string]map[string]edit{"holds": all.Holds, "fails": all.Fails}[verdict]
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		e := listed[name]
		require.Zero(t, len(e.Replace)%2, "%s: replace needs old and new texts in turn", name)
		written := variantOf(t, l, cmp.Or(e.From, s.Solution)).Recipe
		for pair := range slices.Chunk(e.Replace, 2) {
			changed := changeCode(t, written, func(code string) string { return strings.ReplaceAll(code, pair[0], pair[1]) })
			if changed == written {
				t.Errorf("%s: the code has no %q", name, pair[0])
			}
			written = changed
		}
		attempts = append(attempts, attempt{name, written, e.Check, e.Error})
	}
	return attempts
}

func readAttempt(t *testing.T, path string) attempt {
	t.Helper()
	a := attempt{name: filepath.Base(path)}
	var project recipe.Project
	require.NoError(t, filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		a.recipe, err = lesson.ReadFile(name)
		if match := expectation.FindStringSubmatch(a.recipe); match != nil {
			a.check, a.err = match[1], match[2]
		}
		project.Files = append(project.Files, recipe.SourceFile{Name: entry.Name(), Text: a.recipe})
		return err
	}))
	if filepath.Ext(path) != ".star" {
		a.recipe = project.Recipe()
	}
	return a
}

// changeCode changes each text of a recipe that a learner can edit.
func changeCode(t *testing.T, written string, change func(string) string) string {
	t.Helper()
	if recipe.LanguageOf(written) == recipe.Starlark {
		return change(written)
	}
	project, err := recipe.ReadProject(written)
	require.NoError(t, err)
	for i, file := range project.Files {
		if !file.Fixed {
			project.Files[i].Text = change(file.Text)
		}
	}
	return project.Recipe()
}
