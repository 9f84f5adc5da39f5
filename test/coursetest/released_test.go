package coursetest

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
)

var (
	treeSection = regexp.MustCompile(`(?m)^tree\n(?:    .*\n)*`)
	failedLine  = regexp.MustCompile(`(?m)^    FAILED +([^:\n]+)`)
	factLine    = regexp.MustCompile(`(?m)^fact (.*)`)
)

func fingerprint(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:4])
}

// outcome is a transcript's failed checks and facts, without the words that a lesson is free to change.
func outcome(transcript string) (parts []string) {
	for _, line := range []*regexp.Regexp{failedLine, factLine} {
		for _, match := range line.FindAllStringSubmatch(transcript, -1) {
			parts = append(parts, match[1])
		}
	}
	return parts
}

// assertSameOutcome lets a lesson add and drop checks and facts of its own, and ask more for a goal.
func assertSameOutcome(t *testing.T, l *lesson.Lesson, setting *run.Setting, released, now []string) {
	t.Helper()
	for _, check := range []string{run.Exclusive, run.Progress, run.NoError} {
		assert.Equal(t, slices.Contains(released, check), slices.Contains(now, check), check)
	}
	for _, part := range released {
		name, _, _ := strings.Cut(part, " = ")
		isCheck := slices.ContainsFunc(setting.Checks, func(check run.Check) bool { return check.Name == part })
		isFact := slices.ContainsFunc(setting.Facts, func(fact run.Fact) bool { return fact.Name == name && name != part })
		isGoal := slices.ContainsFunc(l.Stages, func(s lesson.Stage) bool { return s.Kind == lesson.Goal && s.Fact == name })
		if isCheck || isFact && !isGoal {
			assert.Contains(t, now, part)
		}
	}
}

// released.tsv has a row for each trace of the first release, made from that release's transcripts. People hold links
// and files that depend on these, so the rows never change.
func TestEveryReleasedTraceEndsAsItDid(t *testing.T) {
	table, err := os.ReadFile("testdata/released.tsv")
	require.NoError(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		id, name, variantName, recipe, tree, want, actions := cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6]
		t.Run(id+"/"+name, func(t *testing.T) {
			l, found := course().Lesson(id, text.English)
			require.True(t, found)
			variant, err := l.Variant(variantName + ".released")
			require.NoError(t, err)
			require.Equal(t, recipe, fingerprint(variant.Recipe), "keep the recipe as it was in %s.released.star", variantName)

			script, err := trace.Parse(strings.ReplaceAll(actions, "; ", "\n"))
			require.NoError(t, err)
			program := compileVariant(t, l, variantName+".released")
			s, err := run.New(program, run.Simulator(program), run.Options{})
			require.NoError(t, err)
			defer s.Stop()
			var out strings.Builder
			require.NoError(t, show.Play(&out, s, script, nil, show.View{Lang: text.English, Labels: l.Labels}))
			assertSameOutcome(t, l, program.Setting(), strings.Split(want, "; "), outcome(out.String()))
			assert.Equal(t, tree, fingerprint(treeSection.FindString(out.String())), out.String())
		})
	}
}
