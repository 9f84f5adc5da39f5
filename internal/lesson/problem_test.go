package lesson_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

func firstProblem(t *testing.T, edit func(string, string) (string, string)) string {
	t.Helper()
	dir := t.TempDir()
	copySample(t, dir, "x", edit)
	course := new(lesson.Course).With(dir)
	require.NotEmpty(t, course.Problems)
	assert.Empty(t, course.Lessons("en"))
	assert.NotContains(t, course.Problems.In("zh"), "folder.", "a key is missing from the catalogue")
	return filepath.ToSlash(strings.TrimPrefix(course.Problems[0].Error(), dir))
}

func TestMistakesAreReportedWithFileAndLine(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"lesson.yaml", "version: 1", "version: 3\nnew_key: 1", `:1: this lesson is in format 3`},
		{"lesson.yaml", "version: 1", "", `:2: "version" is missing`},
		{"lesson.yaml", "order:", "ordre:", `:3: there is no key "ordre"; did you mean "order"?`},
		{"lesson.yaml", "order: 40", "minutes: -5", `:3: "minutes" cannot be negative`},
		{"lesson.yaml", "order: 40", "order: forty", `:3: expected a whole number`},
		{"lesson.yaml", "order: 40", "order: 40\norder: 41", `:4: this is not valid YAML: mapping key "order" already defined`},
		{"lesson.yaml", "[taught, corrected]", "taught", `:4: expected a list`},
		{"lesson.yaml", "[taught, corrected]", "[taught, corected]", `:4: the file corected.star is missing; should corrected.star`},
		{"lesson.yaml", "[taught, corrected]", "[taught, Taught]", `:4: "Taught" is listed twice`},
		{"lesson.yaml", "/locks", "locks", `:5: Path must start with /`},
		{"lesson.yaml", "only: true", "only: maybe", `:6: expected true or false`},
		{"lesson.yaml", "[crash]", "[crush]", `:7: there is no kind of fault "crush"; did you mean "crash"?`},
		{"lesson.yaml", "faults: 1", "faults: -1", `:7: "faults" cannot be negative`},
		{"lesson.yaml", "default: 2", "default: 9", `:9: the param "workers" needs`},
		{"lesson.yaml", "  workers", "\tworkers", `:9: indent with plain spaces`},
		{"lesson.yaml", "version: 1", "version:\u00a01", `:1: a key needs a plain colon and a plain space`},
		{"lesson.yaml", "version: 1", "```yaml\nversion: 1", `:1: this line belongs to the Markdown`},
		{"lesson.yaml", "param: workers", "param: n", `:10: there is no param "n"; choose from: workers`},
		{"lesson.yaml", "quiet:", "loud:", `:13: the file loud.trace is missing`},
		{"lesson.yaml", "kind: watch", "kind: wach", `:15: there is no kind of stage "wach"; did you mean "watch"?`},
		{"lesson.yaml", "id: guess", "id: watch", `:16: "watch" is listed twice`},
		{"lesson.yaml", ", fact: both", "", `:16: "fact" is missing`},
		{"lesson.yaml", "fails: exclusive, ", "", `:17: a goal needs one of`},
		{"lesson.yaml", "solution: corrected", "solution: quiet", `:18: there is no variant "quiet"`},
		{"en.yaml", "title: A lock in name only", "title:", `:1: "title" is missing`},
		{"en.yaml", "  fix:", "  fox:", `:16: there is no stage "fox"; did you mean "fix"?`},
		{"en.yaml", "  fix:\n    title: Fix it\n", "", `:3: the stage "fix" of lesson.yaml has no text`},
		{"en.yaml", ", False: Only one", "", `:10: a prediction needs at least two options`},
		{"en.yaml", "[Ask *first*.]", "[Rule: ask]", `:21: expected text; put it in quotes`},
		{"zh.yaml", "{title: 修复}", "title：修复", `:13: expected entries of the form "key: value"`},
		{"zh.yaml", "观察", "\xb9\xdb\xb2\xec", `:4: this is not UTF-8`},
		{"lesson.yaml", "at: 1", "at: 3", `:16: the trace "taught" has only 2 actions`},
		{"taught.star", "leave(", "leaf(", `:3: `},
		{"checks.star", "lambda world:", "lambda world", `:1: `},
		{"quiet.trace", "step A", "stpe A", `:2: `},
		{"taught.trace", "@both", "@bath", `:4: the label @bath has no note in en.yaml`},
		{"taught.star", "def", strings.Repeat("#", 1<<20), `: the file is larger than the limit of 1 MiB`},
	} {
		t.Run(c.file+c.want, func(t *testing.T) {
			assert.Contains(t, firstProblem(t, replacing(c.file, c.old, c.new)), "/x/"+c.file+c.want)
		})
	}
}

func TestMisnamedFilesAreSpotted(t *testing.T) {
	for _, wrong := range []string{"lesson.yml", "lesson.yaml.txt"} {
		t.Run(wrong+" is offered for lesson.yaml", func(t *testing.T) {
			got := firstProblem(t, func(name, content string) (string, string) {
				return strings.Replace(name, "lesson.yaml", wrong, 1), content
			})
			assert.Equal(t, "/x: the file lesson.yaml is missing; should "+wrong+" have that name?", got)
		})
	}
}

func TestFind(t *testing.T) {
	t.Run("takes a folder", func(t *testing.T) {
		l, err := lesson.Find(sample+"/", "")
		require.NoError(t, err)
		assert.Equal(t, "every-key", l.ID)
		_, err = l.Variant("tought")
		assert.EqualError(t, err, `there is no variant "tought"; did you mean "taught"?`)
	})
	t.Run("takes a recipe on its own", func(t *testing.T) {
		l, err := lesson.Find(sample+"/taught.star", "")
		require.NoError(t, err)
		variant, err := l.Variant("")
		require.NoError(t, err)
		assert.Contains(t, variant.Recipe, "def worker")
		assert.Empty(t, l.Checks)
	})
	for target, want := range map[string]string{
		"banana":                 "there is no lesson \"banana\"; `playground lessons` lists them",
		"nowhere.star":           "nowhere.star: ",
		"no/where":               "no/where: ",
		"testdata":               "testdata: the file lesson.yaml is missing",
		sample + "/taught.trace": "is neither a lesson folder nor a .star file",
	} {
		t.Run("explains "+target, func(t *testing.T) {
			_, err := lesson.Find(target, "")
			assert.ErrorContains(t, err, want)
		})
	}
	t.Run("offers a near miss", func(t *testing.T) {
		assert.ErrorContains(t, new(lesson.Course).With(sample).Unknown("everykey"), `did you mean "every-key"?`)
	})
}
