//go:build unix

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filesIn gives the content of each file, and nothing for a directory.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if files[name] = ""; err == nil && !entry.IsDir() {
			files[name] = contentOf(t, name)
		}
		return err
	}))
	return files
}

func TestAWriteThatFailsChangesNoFile(t *testing.T) {
	site, out := t.TempDir(), writeFile(t, "found.trace", earlierTrace)
	require.Zero(t, runCommandLine(t, "", "export", site).status)
	for name, c := range map[string]struct {
		dir, blocks string
		args        []string
	}{
		"a trace":            {filepath.Dir(out), "0", []string{"check", "sequential-lock", "--variant", "taught", "--out", out}},
		"an export's record": {site, "1", []string{"export", site}},
		"an export's engine": {site, "1000", []string{"export", site, "--lessons", sampleLesson(t, "One more")}},
	} {
		t.Run(name, func(t *testing.T) {
			before := filesIn(t, c.dir)
			program := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -f "$0" && exec "$@"`, c.blocks, os.Args[0]}, c.args...)...)
			program.Env = append(os.Environ(), beProgram+"=1")
			_, err := program.Output()
			var exit *exec.ExitError
			require.ErrorAs(t, err, &exit)
			assert.Equal(t, 2, exit.ExitCode())
			assert.Contains(t, string(exit.Stderr), "cannot write "+c.dir)
			assert.True(t, assert.ObjectsAreEqual(before, filesIn(t, c.dir)), "the files have changed") // too large for a diff
		})
	}
}
