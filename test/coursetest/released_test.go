package coursetest

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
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
func outcome(transcript string) string {
	var parts []string
	for _, line := range []*regexp.Regexp{failedLine, factLine} {
		for _, match := range line.FindAllStringSubmatch(transcript, -1) {
			parts = append(parts, match[1])
		}
	}
	return cmp.Or(strings.Join(parts, "; "), "-")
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
			assert.Equal(t, want, outcome(out.String()))
			assert.Equal(t, tree, fingerprint(treeSection.FindString(out.String())), out.String())
		})
	}
}
