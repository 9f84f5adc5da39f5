package conventions

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func command(t *testing.T, dir string, env []string, words ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	return cmd
}

func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s\n%s", cmd, output)
	return string(output)
}

var loopback = regexp.MustCompile(`(127\.0\.0\.1|localhost):[1-9]\d*`)

// startServer returns the first address that a server prints. When the test ends, Ctrl-C must stop it cleanly.
func startServer(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		_, _ = io.Copy(io.Discard, stdout)
		err := cmd.Wait()
		assert.NoError(t, err, stderr.String())
	})
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if address := loopback.FindString(lines.Text()); address != "" {
			return address
		}
	}
	require.FailNow(t, "the server printed no address")
	return ""
}
