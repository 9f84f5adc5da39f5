package coursetest

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/finder"
)

var sweep = flag.Bool("sweep", false, "take out every statement of each solution, and not only those that its stage's start lacks")

// statement is some lines of a file, with what the file is without them.
type statement struct{ firstLine, without string }

var (
	// A line that only says something decides nothing, and neither does one of the setting's.
	speaks  = regexp.MustCompile(`^(System\.(out|err)\.|(LOG|log|logger)\.|\w+\.printStackTrace|log\(|print\(|client\(|node\(|import |pass$)`)
	comment = regexp.MustCompile(`^\s*(/\*|\*).*|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(//|#).*`)
)

// statementsOf lists the simple statements in a file's functions, and the declarations of its fields.
func statementsOf(code, language string) (all []statement) {
	lines := strings.Split(code, "\n")
	bare := make([]string, len(lines))
	for i, line := range lines {
		bare[i] = strings.TrimSpace(comment.ReplaceAllString(line, ""))
	}
	for first, line := range lines {
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		if bare[first] == "" || indent == "" || speaks.MatchString(strings.TrimSpace(line)) {
			continue
		}
		end := endOfStatement(bare, first, language)
		if end < 0 {
			continue
		}
		filler := ""
		if language == recipe.Starlark {
			filler = indent + "pass"
		}
		without := slices.Concat(lines[:first], []string{filler}, lines[end:])
		all = append(all, statement{strings.TrimSpace(line), strings.Join(without, "\n")})
	}
	return all
}

// endOfStatement is the line after one that begins at a line, or -1 if that begins a block or continues something.
func endOfStatement(bare []string, first int, language string) int {
	depth := 0
	for i := first; i < len(bare); i++ {
		for _, r := range bare[i] {
			if strings.ContainsRune("([{", r) {
				depth++
			} else if strings.ContainsRune(")]}", r) {
				if depth--; depth < 0 {
					return -1
				}
			}
		}
		switch {
		case depth > 0:
		case strings.HasSuffix(bare[i], ":") || language == recipe.Java && strings.HasSuffix(bare[i], "}"):
			return -1
		case language == recipe.Starlark || strings.HasSuffix(bare[i], ";"):
			return i + 1
		}
	}
	return -1
}

func editableFiles(t *testing.T, written string) (files []string) {
	t.Helper()
	changeCode(t, written, func(code string) string { files = append(files, code); return code })
	return files
}

// A solution that no longer compiles is refused too, and so is one whose search no longer ends.
func TestNoEssentialLineCanBeLeftOut(t *testing.T) {
	eachFix(t, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		if variantOf(t, l, s.Variant).Setting == "" {
			t.Skip("the lesson does not own its setting")
		}
		solution, optional := variantOf(t, l, s.Solution).Recipe, editsOf(t, l, s).Optional
		start := strings.Join(editableFiles(t, variantOf(t, l, s.Variant).Recipe), "\n")
		unused := slices.Clone(optional)
		for _, code := range editableFiles(t, solution) {
			for _, st := range statementsOf(code, l.Code) {
				marks := func(mark string) bool { return strings.HasPrefix(st.firstLine, mark) }
				if unused = slices.DeleteFunc(unused, marks); slices.ContainsFunc(optional, marks) || !*sweep && strings.Contains(start, st.firstLine) {
					continue
				}
				maimed := changeCode(t, solution, func(file string) string { return strings.Replace(file, code, st.without, 1) })
				if outcome, err := judge(t, l.Exam(s), maimed, 10*time.Second); err == nil {
					t.Logf("%s without %s", outcome.Verdict(), st.firstLine)
					assert.NotEqual(t, finder.Holds, outcome.Verdict(), "the fix holds without %s\nCheck more, or list it as optional in edits.yaml.", st.firstLine)
				}
			}
		}
		assert.Empty(t, unused, "these are listed as optional, but no statement of the solution begins so")
	})
}

func TestStatementsAreTakenOutWhole(t *testing.T) {
	firstLines := func(code, language string) (lines []string) {
		for _, st := range statementsOf(code, language) {
			lines = append(lines, st.firstLine)
		}
		return lines
	}
	inJava := "class A {\n  void f() {\n    if (x) {\n      g(\")\", // (\n        1);\n    }\n    System.out.println();\n  }\n}"
	assert.Equal(t, []string{`g(")", // (`}, firstLines(inJava, recipe.Java))
	inStarlark := "def f(zk):\n    if x:\n        g(1,\n            2)\nnode('/a')"
	assert.Equal(t, []statement{{"g(1,", "def f(zk):\n    if x:\n        pass\nnode('/a')"}}, statementsOf(inStarlark, recipe.Starlark))
}
