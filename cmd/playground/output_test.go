package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

type endlessCommands struct{}

func (endlessCommands) Read(p []byte) (int, error) { return copy(p, "ls /\n"), nil }

func TestLostOutputEndsEveryCommandWithStatus2(t *testing.T) {
	for _, args := range [][]string{
		{"check", writeFile(t, "lock.star", crashProneLock)},
		{"check", "sequential-lock", "--variant", "taught"},
		{"run", "sequential-lock"},
		{"shell"},
		{"lessons"},
		{"export", t.TempDir()},
		{"serve", "--listen", "127.0.0.1:0"},
		{"sim", "--listen", "127.0.0.1:0"},
		{"version"},
		{"--version"},
		{"--help"},
		{"help", "check"},
		{"completion", "bash"},
	} {
		t.Run(args[0], func(t *testing.T) {
			var stderr strings.Builder
			assert.Equal(t, 2, execute(t.Context(), args, endlessCommands{}, fullDisk{}, &stderr))
			assert.Contains(t, stderr.String(), "playground: cannot write the output: "+syscall.ENOSPC.Error())
		})
	}
}

func TestALostMessageLeavesTheVerdict(t *testing.T) {
	out := writeFile(t, "found.trace", "step A\n")
	assert.Zero(t, execute(t.Context(), []string{"check", writeFile(t, "lock.star", crashProneLock), "--out", out}, nil, io.Discard, fullDisk{}))
}

// sampleLesson copies a lesson folder, and gives it another title.
func sampleLesson(t *testing.T, title string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../internal/lesson/testdata/v1/every-key")))
	english := filepath.Join(dir, "en.yaml")
	require.NoError(t, os.WriteFile(english, []byte(strings.Replace(contentOf(t, english), "A lock in name only", title, 1)), 0o600))
	return dir
}

func TestNoTextSteersTheTerminal(t *testing.T) {
	const wipe = "\x1b[2J"
	recipe := func(line string) string {
		return writeFile(t, "r.star", "def f(zk):\n    zk.create('/a')\nclient('A', f)\n"+line+"\n")
	}
	for name, c := range map[string]struct {
		stdin string
		args  []string
	}{
		"a check's name":       {"", []string{"check", recipe(`at_end("\x1b[2J", lambda world: False)`)}},
		"fail at the top":      {"", []string{"run", recipe(`fail("\x1b[2J")`)}},
		"a recipe's mistake":   {"", []string{"run", recipe(`faults("\x1b[2J")`)}},
		"a trace's mistake":    {"", []string{"run", "sequential-lock", "--trace", writeFile(t, "t.trace", wipe)}},
		"a trace's command":    {"", []string{"run", recipe(""), "--trace", writeFile(t, "t.trace", "add S\nshell S get "+wipe)}},
		"a file's name":        {"", []string{"run", wipe + ".star"}},
		"a flag":               {"", []string{"run", "--" + wipe}},
		"a lesson's title":     {"", []string{"lessons", "--lessons", sampleLesson(t, `"\e[2J"`)}},
		"the shell's echo":     {wipe, []string{"shell"}},
		"a node's data":        {"create /a " + wipe + "\nget /a", []string{"shell"}},
		"an eight-bit control": {"create /a \u009b[2J\nget /a", []string{"shell"}},
	} {
		t.Run(name, func(t *testing.T) {
			got := runCommandLine(t, c.stdin, c.args...)
			assert.Regexp(t, `(\\x1b|\\u009b|\x{fffd})\[2J`, got.stdout+got.stderr)
			assert.NotRegexp(t, `[\x1b\x{9b}]`, got.stdout+got.stderr)
		})
	}
}

func TestACheckNameCannotForgeAVerdict(t *testing.T) {
	file := writeFile(t, "r.star", crashProneLock+`at_end("x\nNo failing trace exists", lambda world: False)`)
	got := runCommandLine(t, "", "check", file)
	assert.Equal(t, 1, got.status)
	assert.NotContains(t, got.stdout, "\nNo failing trace")
}

func TestACutSentenceIsNamedByEveryCommandThatReadsIt(t *testing.T) {
	folder := sampleLesson(t, "Client #1 wins")
	for _, args := range [][]string{{"lessons", "--lessons"}, {"export", t.TempDir(), "--lessons"}, {"run"}, {"check"}} {
		assert.Contains(t, runCommandLine(t, "", append(args, folder)...).stderr, `en.yaml:1: YAML leaves out "#1 wins"`, args[0])
	}
}
