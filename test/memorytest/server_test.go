package memorytest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
)

const secret = "test-only-secret"

// server is the real program with its default limits, in a process of its own.
type server struct {
	address string
	pid     int
	// live is the most heap and stack that a collection has found in use, in MiB. The rest of the peak is mostly garbage.
	live atomic.Int64
}

func build(b *testing.B) (program string) {
	b.Helper()
	if _, err := os.Stat("/proc/self/status"); err != nil {
		b.Skip("a process's peak memory is read from Linux's /proc")
	}
	program = filepath.Join(b.TempDir(), "playground")
	output, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, "../../cmd/playground").CombinedOutput()
	require.NoError(b, err, "%s", output)
	return program
}

func start(b *testing.B, program string) *server {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), program, "serve", "--listen", "127.0.0.1:0")
	cmd.Env = append(os.Environ(), "PLAYGROUND_TEACHER_SECRET="+secret, "GODEBUG=gctrace=1")
	log, err := cmd.StderrPipe()
	require.NoError(b, err)
	out, err := cmd.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() }) // the context has killed it
	s := &server{pid: cmd.Process.Pid}
	go s.followCollections(log)
	greeting, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(b, err)
	s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	s.live.Store(0) // the first start runs the compiler, which reports its collections too
	return s
}

var collection = regexp.MustCompile(`->(\d+) MB, \d+ MB goal, (\d+) MB stacks`)

func (s *server) followCollections(log io.Reader) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if match := collection.FindStringSubmatch(lines.Text()); match != nil {
			heap, _ := strconv.ParseInt(match[1], 10, 64)
			stacks, _ := strconv.ParseInt(match[2], 10, 64)
			s.live.Store(max(s.live.Load(), heap+stacks))
		}
	}
}

// peak is the most resident memory that the process has had, in bytes.
func (s *server) peak(b *testing.B) int {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	require.NoError(b, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kib int
	_, err = fmt.Sscan(rest, &kib)
	require.NoError(b, err, "the server has ended")
	return kib << 10
}
