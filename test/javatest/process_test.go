package javatest

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// patience is long because tests run on busy machines.
const patience = 2 * time.Minute

// An outcome is how a command ended. Only stdout and status are compared.
type outcome struct {
	stdout, stderr string
	status         int
	err            error // it did not start, or did not end
}

func execute(ctx context.Context, words []string) outcome {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	o := outcome{stdout: stdout.String(), stderr: stderr.String()}
	if exit, ended := errors.AsType[*exec.ExitError](err); ended && exit.Exited() {
		o.status = exit.ExitCode()
	} else if err != nil {
		o.err = fmt.Errorf("%s: %w\n%s%s", words[0], errors.Join(ctx.Err(), err), o.stdout, o.stderr)
	}
	return o
}

// failure is for a command that has to succeed.
func (o outcome) failure() error {
	if o.err == nil && o.status != 0 {
		return fmt.Errorf("exit status %d\n%s%s", o.status, o.stdout, o.stderr)
	}
	return o.err
}
