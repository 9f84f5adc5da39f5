package console

import (
	"io"
	"strings"
	"testing"

	"github.com/chzyer/readline"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNeitherDataNorAPasteSteersTheTerminal(t *testing.T) {
	c, out := simulated(t), new(screen)
	script(t, c, "create /a \x1b]0;stored\a")
	nothing := func() error { return nil }
	require.NoError(t, c.interact(t.Context(), "en", &readline.Config{
		Stdin: io.NopCloser(strings.NewReader("get /a\r\u009d0;pasted\u009c\rquit\r")), Stdout: out,
		ForceUseInteractive: true, FuncGetWidth: func() int { return 120 },
		FuncMakeRaw: nothing, FuncExitRaw: nothing, FuncOnWidthChanged: func(func()) {},
	}))
	out.mu.Lock()
	defer out.mu.Unlock()
	assert.Contains(t, out.shown.String(), `\x1b]0;stored\x07`)
	assert.Contains(t, out.shown.String(), `\u009d0;pasted\u009c`)
	assert.NotRegexp(t, `\x1b\]|[\x{9c}\x{9d}]`, out.shown.String())
}
