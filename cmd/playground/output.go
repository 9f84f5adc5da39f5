package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"golang.org/x/term"

	"github.com/zkplayground/zkplayground/internal/base/inert"
)

// output is a standard stream as every command gets it. Nothing written to it can steer a terminal, even at the far
// end of a pipe, and it remembers a failed write, so a command need not look at what each print returns.
type output struct {
	raw       io.Writer
	onFailure func()

	mu  sync.Mutex // a recipe that the watchdog gave up on may still be printing
	err error
}

func (o *output) Write(p []byte) (int, error) {
	n, err := inert.Writer{Raw: o.raw}.Write(p)
	if err == nil {
		return n, nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // its path is /dev/stdout wherever the output goes
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		o.err = fmt.Errorf("cannot write the output: %w", err)
		o.onFailure()
	}
	return n, o.err
}

// outcome is how a command that returned err has ended. No verdict stands if its report was lost.
func (o *output) outcome(err error) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil || errors.Is(err, o.err) {
		return err
	}
	if _, onlyStatus := errors.AsType[exitStatus](err); onlyStatus || errors.Is(err, errInterrupted) {
		return o.err
	}
	return errors.Join(o.err, err)
}

func isTerminal(stream any) bool {
	if o, ok := stream.(*output); ok {
		stream = o.raw
	}
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminalOf is for the program's own escape sequences, which go nowhere unless the stream is a terminal.
func terminalOf(stream io.Writer) io.Writer {
	if o, ok := stream.(*output); ok && isTerminal(o) {
		return o.raw
	}
	return io.Discard
}
