package lesson_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

const sampleOfFormat2 = "testdata/v2/deploy"

func filesOf(t *testing.T, l *lesson.Lesson, variant string) (names []string) {
	t.Helper()
	v, err := l.Variant(variant)
	require.NoError(t, err)
	project, err := recipe.ReadProject(v.Recipe)
	require.NoError(t, err)
	for _, file := range project.Files {
		names = append(names, file.Name+map[bool]string{true: " fixed"}[file.Fixed])
	}
	return names
}

func TestALessonInTwoLanguages(t *testing.T) {
	inStarlark := load(t, sampleOfFormat2, "en")
	inJava := inStarlark.In(recipe.Java)
	require.Equal(t, []*lesson.Lesson{inStarlark, inJava}, inJava.Forms())

	t.Run("the learner's files come first", func(t *testing.T) {
		assert.Equal(t, []string{"Claim.java", "Auditor.java fixed", "Deployer.java fixed"}, filesOf(t, inJava, "taught"))
	})
	t.Run("a variant's own fixed file replaces the shared one", func(t *testing.T) {
		assert.Len(t, filesOf(t, inJava, "alone"), 3)
		assert.Contains(t, inJava.Variants[3].Recipe, "no auditor")
	})
	t.Run("a variant that lacks Starlark is in Java, with its own setting", func(t *testing.T) {
		for variant, clients := range map[int]int{2: 4, 3: 1} {
			compiled, err := inStarlark.Compile(inStarlark.Variants[variant], nil)
			require.NoError(t, err)
			assert.Equal(t, recipe.Java, compiled.Language)
			assert.Len(t, compiled.Setting().Clients, clients)
		}
	})
	t.Run("a label is where each language's trace has it", func(t *testing.T) {
		assert.Equal(t, []int{2, 3}, []int{inStarlark.Stages[1].At, inJava.Stages[1].At})
	})
	t.Run("a trace or a search may be for one language", func(t *testing.T) {
		assert.Equal(t, []int{5, 4}, []int{len(inStarlark.Traces), len(inJava.Traces)})
		assert.Equal(t, []int{3, 2}, []int{len(inStarlark.Stages[4].Searches), len(inJava.Stages[4].Searches)})
	})
	t.Run("words differ", func(t *testing.T) {
		assert.Equal(t, "Client A's create returned.", inJava.Notes["claimed"])
		assert.Equal(t, "Both clients", inStarlark.Stages[1].Options[1].Label)
		assert.Contains(t, inStarlark.Stages[0].Text, "returns <code>NodeExists</code> if the node is there. <code>{{1}}</code> stays.")
	})
	t.Run("no checks are not all checks", func(t *testing.T) {
		assert.Contains(t, asJSON(t, inJava), `"checks":[]`)
		assert.Nil(t, inJava.Stages[4].Checks)
	})
}

func copyOfFormat2(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "deploy")
	require.NoError(t, os.CopyFS(folder, os.DirFS(sampleOfFormat2)))
	return folder
}

func TestJavaAsPeopleSaveIt(t *testing.T) {
	folder := copyOfFormat2(t)
	file := filepath.Join(folder, "java/taught/Claim.java")
	content, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, []byte("\ufeff"+strings.ReplaceAll(string(content), "\n", "\r\n")), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "java/taught/._Claim.java"), []byte{0}, 0o600))
	require.NoError(t, os.Rename(filepath.Join(folder, "java/taught"), filepath.Join(folder, "java/Taught")))
	require.NoError(t, os.Rename(filepath.Join(folder, "java"), filepath.Join(folder, "Java")))
	assert.Equal(t, asJSON(t, load(t, sampleOfFormat2, "en").In(recipe.Java)), asJSON(t, load(t, folder, "en").In(recipe.Java)))
}

func TestMistakesInFormat2(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"java/taught/Claim.java", "return true;", "return true", "Claim.java:9: "},
		{"setting.star", "section(", "sektion(", "setting.star:5: "},
		{"taught.star", "node(", "section('x')\nnode(", "taught.star:7: "},
		{"java/taught.trace", "@looked", "@peeked", `lesson.yaml:11: there is no label "looked"`},
		{"lesson.yaml", "crowd: corrected", "crowd: fixed", "lesson.yaml:5: the file java/fixed is missing"},
		{"lesson.yaml", "only: starlark}\nstages", "only: python}\nstages", `lesson.yaml:8: there is no language of code "python"`},
		{"lesson.yaml", "solution: corrected, checks", "solution: crowd, checks", "lesson.yaml:13: the variants \"taught\" and \"crowd\" must be"},
		{"lesson.yaml", "trace: crowd}", "trace: crowd, checks: []}", "lesson.yaml:12: only a fix has"},
		{"lesson.yaml", "traces:", "search: {params: {a: 1}}\ntraces:", `lesson.yaml:6: "params" and "only" belong`},
		{"lesson.yaml", "version: 2", "version: 1", "the file crowd.star is missing"},
	} {
		t.Run(c.want, func(t *testing.T) {
			folder := copyOfFormat2(t)
			content, err := os.ReadFile(filepath.Join(folder, c.file))
			require.NoError(t, err)
			require.Contains(t, string(content), c.old)
			require.NoError(t, os.WriteFile(filepath.Join(folder, c.file), []byte(strings.Replace(string(content), c.old, c.new, 1)), 0o600))
			assert.ErrorContains(t, new(lesson.Course).With(folder).Problems, c.want)
		})
	}
}
