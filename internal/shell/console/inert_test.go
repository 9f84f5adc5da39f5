package console

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNeitherDataNorAPasteSteersTheTerminal(t *testing.T) {
	c, out := simulated(t), new(screen)
	script(t, c, "create /a \x1b]0;stored\a")
	require.NoError(t, c.interact(t.Context(), "en", out.terminal(strings.NewReader("get /a\r\u009d0;pasted\u009c\rquit\r"))))
	out.mu.Lock()
	defer out.mu.Unlock()
	assert.Contains(t, out.shown.String(), `\x1b]0;stored\x07`)
	assert.Contains(t, out.shown.String(), `\u009d0;pasted\u009c`)
	assert.NotRegexp(t, `\x1b\]|[\x{9c}\x{9d}]`, out.shown.String())
}
