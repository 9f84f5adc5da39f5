package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const earlierTrace = "zk-trace 1\nstep B\n"

func contentOf(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(content)
}

func TestOut(t *testing.T) {
	lock := writeFile(t, "lock.star", crashProneLock)
	check := func(t *testing.T, faults, out string) commandLine {
		return runCommandLine(t, "", "check", lock, "--faults", faults, "--out", out)
	}

	t.Run("leaves anything but a trace alone, and says so before it searches", func(t *testing.T) {
		link := filepath.Join(t.TempDir(), "link.trace")
		require.NoError(t, os.Symlink(lock, link))
		for _, out := range []string{
			lock, link, writeFile(t, "notes.trace", "# My notes\n"), writeFile(t, "later.trace", "zk-trace 99\n"), writeFile(t, "a.png", "\x89PNG\x00"),
		} {
			before := contentOf(t, out)
			for _, faults := range []string{"0", "1"} {
				assert.Equal(t, commandLine{2, "", "playground: " + out + " is not a trace, so --out will not replace it; choose another name\n"},
					check(t, faults, out))
				assert.Equal(t, before, contentOf(t, out))
			}
		}
	})
	t.Run("refuses a place that cannot hold a file before it searches", func(t *testing.T) {
		for _, out := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing", "a.trace")} {
			got := check(t, "1", out)
			assert.Equal(t, 2, got.status)
			assert.Empty(t, got.stdout)
		}
	})
	t.Run("replaces a trace or an empty file, and keeps its permissions", func(t *testing.T) {
		for _, before := range []string{earlierTrace, "", "zk-trace 1\n", "\ufeff# mine\r\nstep A\r\n"} {
			out := writeFile(t, "失败.txt", before)
			got := check(t, "1", out)
			assert.Equal(t, 1, got.status, got.stderr)
			_, actions, _ := strings.Cut(got.stdout, "zk-trace")
			assert.Equal(t, "zk-trace"+actions, contentOf(t, out))
			entries, err := os.ReadDir(filepath.Dir(out))
			require.NoError(t, err)
			require.Len(t, entries, 1)
			info, err := entries[0].Info()
			require.NoError(t, err)
			assert.Equal(t, os.FileMode(0o600), info.Mode())
		}
	})
	t.Run("writes through a link, and to a device", func(t *testing.T) {
		out, link := writeFile(t, "found.trace", earlierTrace), filepath.Join(t.TempDir(), "link")
		require.NoError(t, os.Symlink(out, link))
		assert.Equal(t, 1, check(t, "1", link).status)
		assert.Contains(t, contentOf(t, out), "crash")
		assert.Equal(t, 1, check(t, "1", os.DevNull).status)
		assert.Equal(t, 0, check(t, "0", os.DevNull).status)
	})
	t.Run("sets an earlier trace aside when it finds none", func(t *testing.T) {
		for status, args := range map[int][]string{0: {lock}, 3: {"sequential-lock", "--budget", "1ns"}} {
			out := writeFile(t, "found.trace", earlierTrace)
			got := runCommandLine(t, "", append([]string{"check", "--out", out}, args...)...)
			assert.Equal(t, status, got.status)
			assert.Contains(t, got.stderr, "is now "+out+".old")
			assert.NoFileExists(t, out)
			assert.Equal(t, earlierTrace, contentOf(t, out+".old"))
		}
	})
	t.Run("sets it aside over nothing but a trace", func(t *testing.T) {
		out := writeFile(t, "found.trace", earlierTrace)
		require.NoError(t, os.WriteFile(out+".old", []byte("my notes"), 0o600))
		assert.Equal(t, 2, check(t, "0", out).status)
		assert.Equal(t, "my notes", contentOf(t, out+".old"))
	})
}
