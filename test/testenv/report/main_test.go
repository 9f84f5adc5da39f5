package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// summariseSample runs tests of testdata/sample with the real go command.
func summariseSample(t *testing.T, pattern, ci string) (string, bool) {
	t.Helper()
	t.Setenv("CI", ci)
	cmd := exec.CommandContext(t.Context(), "go", "test", "-json", "-count=1", "-run", pattern, "./testdata/sample")
	cmd.Stderr = os.Stderr
	events, _ := cmd.Output() // a failure is in the events
	var out strings.Builder
	ok := summarise(bytes.NewReader(events), &out)
	return out.String(), ok
}

func TestSummarise(t *testing.T) {
	t.Run("ends with what was skipped and how to install it", func(t *testing.T) {
		out, ok := summariseSample(t, "Passes|NeedsAProgram", "")
		assert.True(t, ok)
		assert.NotContains(t, out, "chatter")
		assert.Regexp(t, `sample TestNeedsAProgram\nThose were skipped: they need no-such-program. To install it: ask nicely\n$`, out)
	})
	t.Run("in CI a missing program is a failure", func(t *testing.T) {
		out, ok := summariseSample(t, "Passes|NeedsAProgram", "true")
		assert.False(t, ok)
		assert.Contains(t, out, "--- FAIL: TestNeedsAProgram")
	})
	t.Run("shows the last words of a test that takes its process down", func(t *testing.T) {
		out, ok := summariseSample(t, "Passes|Dies", "")
		assert.False(t, ok)
		assert.Contains(t, out, "last words")
	})
	t.Run("fails when no test ran", func(t *testing.T) {
		assert.False(t, summarise(strings.NewReader(""), new(strings.Builder)))
	})
}
