package show_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/test/zktest"
)

var rewrite = flag.Bool("rewrite", false, "write the transcripts in testdata afresh")

const separator = "\n----\n"

// script is a file of testdata: a recipe, a trace, and the transcript of that trace followed by the default schedule.
type script struct{ file, recipe, trace, transcript string }

func eachScript(t *testing.T, test func(*testing.T, script)) {
	t.Helper()
	eachScriptOf(t, "testdata/*.txt", test)
}

func eachScriptOf(t *testing.T, pattern string, test func(*testing.T, script)) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		parts := strings.Split(string(content), separator)
		require.Len(t, parts, 3, file)
		t.Run(filepath.Base(file), func(t *testing.T) { test(t, script{file, parts[0], parts[1], parts[2]}) })
	}
}

func compile(t *testing.T, source string) *starlark.Program {
	t.Helper()
	program, err := starlark.Compile(starlark.Source{Name: "r.star", Text: source}, starlark.Source{}, nil)
	require.NoError(t, err)
	return program
}

func (c script) play(t *testing.T, b backend.Backend) string {
	t.Helper()
	actions, err := trace.Parse(c.trace)
	require.NoError(t, err)
	s, err := run.New(compile(t, c.recipe), b, run.Options{})
	require.NoError(t, err)
	defer s.Stop()
	var out strings.Builder
	require.NoError(t, show.Play(&out, s, actions, (*run.Run).Next, show.View{}), out.String())
	return out.String()
}

func TestTranscriptsOnTheSimulator(t *testing.T) {
	eachScript(t, func(t *testing.T, c script) {
		got := c.play(t, run.Simulator(compile(t, c.recipe)))
		if *rewrite {
			require.NoError(t, os.WriteFile(c.file, []byte(c.recipe+separator+c.trace+separator+got), 0o600))
			return
		}
		assert.Equal(t, c.transcript, got)
	})
}

func TestATranscriptMasksAZxidButNotTheSameDigitsInAName(t *testing.T) {
	c := script{recipe: `
def main(zk):
    zk.create("/a")
    stat = zk.exists("/a").stat
    for i in range(1, 10):
        store.add("hosts", "db%d" % i)
    store.set("read", "zxid %d at t%d" % (stat.czxid, stat.ctime))
client("A", main)`}
	got := c.play(t, run.Simulator(compile(t, c.recipe)))
	assert.Contains(t, got, "hosts: db1 | db2 | db3 | db4 | db5 | db6 | db7 | db8 | db9")
	assert.Contains(t, got, "read: zxid <varies> at t<varies>")
}

func TestTranscriptsOnARealZooKeeper(t *testing.T) {
	server := zktest.Shared(t)
	eachScript(t, func(t *testing.T, c script) {
		if compile(t, c.recipe).Setting().Members > 1 {
			return // a real member cannot be stopped or held from here
		}
		sandbox, err := live.Open(live.Config{Hosts: server.Addr()})
		require.NoError(t, err)
		defer sandbox.Close()
		assert.Equal(t, c.transcript, c.play(t, sandbox))
	})
}
