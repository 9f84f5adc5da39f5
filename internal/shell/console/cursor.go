package console

import (
	"bufio"
	"io"
	"sync/atomic"
)

const cursorQuestion, cursorAnswer = "\x1b[6n", "\x1b[1;1R"

// cursorAtMargin stands between the line editor and the terminal, and answers the editor's question before each prompt:
// where is the cursor? The editor would wait for ever on a terminal that does not say, such as expect's.
type cursorAtMargin struct {
	keys   *bufio.Reader
	screen io.Writer
	asked  atomic.Bool
}

func (c *cursorAtMargin) Write(p []byte) (int, error) {
	if string(p) != cursorQuestion {
		return c.screen.Write(p)
	}
	c.asked.Store(true)
	return len(p), nil
}

// Read gives one byte at a time. The editor then never reads ahead, and an answer cannot land inside a pasted character.
func (c *cursorAtMargin) Read(p []byte) (int, error) {
	if c.asked.Swap(false) {
		return copy(p, cursorAnswer), nil
	}
	return c.keys.Read(p[:min(1, len(p))])
}
