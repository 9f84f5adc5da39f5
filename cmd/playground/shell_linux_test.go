package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
)

// openTerminal returns the two ends of a pseudo-terminal.
func openTerminal(t *testing.T) (person, device *os.File) {
	t.Helper()
	fd, err := unix.Open("/dev/ptmx", unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	require.NoError(t, err)
	require.NoError(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	require.NoError(t, unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 24, Col: 200}))
	number, err := unix.IoctlGetInt(fd, unix.TIOCGPTN)
	require.NoError(t, err)
	person = os.NewFile(uintptr(fd), "terminal")
	require.NoError(t, person.SetDeadline(time.Now().Add(time.Minute)))
	device, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = person.Close(), device.Close() })
	return person, device
}

func TestTheShellOnARealTreeSaysSoAndAsks(t *testing.T) {
	server, err := wire.Listen(wire.Config{})
	require.NoError(t, err)
	defer server.Close()
	piped := func(commands string) string {
		result := runCommandLine(t, commands, "shell", "--zk", server.Addr())
		assert.Contains(t, result.stderr, server.Addr())
		return result.stdout
	}
	assert.Equal(t, "Created /a\n[zookeeper]\n", piped("create /a\ndeleteall /a\nls /"), "a script is not asked")

	for name, outputShows := range map[string]bool{"at a terminal": true, "with the output in a pipe": false} {
		t.Run(name, func(t *testing.T) {
			piped("create /keep\ncreate /drop\ncreate /drop/x")
			person, device := openTerminal(t)
			cmd := program(t, "shell", "--zk", server.Addr())
			if cmd.Stdin, cmd.Stderr = device, device; outputShows {
				cmd.Stdout = device
			}
			require.NoError(t, cmd.Start())
			screen := bufio.NewReader(person)
			for _, step := range []struct{ shown, typed string }{
				{"works on the real tree", "deleteall /keep\n"},
				{"Delete /keep and everything below it (1 in all)", "\ndeleteall /drop\n"},
				{"Delete /drop and everything below it (2 in all)", "y\nquit\n"},
			} {
				for shown := ""; !strings.Contains(shown, step.shown); {
					char, _, err := screen.ReadRune()
					require.NoError(t, err, shown)
					shown += string(char)
				}
				_, err := io.WriteString(person, step.typed)
				require.NoError(t, err)
			}
			require.NoError(t, cmd.Wait())
			assert.Equal(t, "[keep, zookeeper]\n", piped("ls /"))
		})
	}
}
