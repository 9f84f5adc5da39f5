// Command playground serves ZooKeeper Playground and runs its recipes in a terminal. See `playground help`.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/spf13/cobra"
)

// exitStatus is an error that only sets the exit status: the command has already said what there is to say.
// Any other error is printed, and gives exitBadInput.
type exitStatus int

const (
	exitCheckFailed exitStatus = 1
	exitBadInput    exitStatus = 2
	exitOutOfBudget exitStatus = 3
	// exitReaderLeft is what a shell reports of a program that SIGPIPE has ended, as after `| head`.
	exitReaderLeft exitStatus = 141
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// subcommands is filled by each subcommand's file, with `func init() { register(newXCommand) }`.
var subcommands []func() *cobra.Command

func register(newCommand func() *cobra.Command) { subcommands = append(subcommands, newCommand) }

func main() {
	status := execute(stopOnSignals(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if !awaitLeftovers(os.Stderr) {
		status = int(exitBadInput)
	}
	os.Exit(status)
}

// execute runs a command line and returns its exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	out := &output{raw: stdout, onFailure: stop}
	stderr = &output{raw: stderr, onFailure: func() {}} // a server outlives a full log
	root := newRootCommand(out)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetErr(stderr)
	err := out.outcome(root.ExecuteContext(ctx))
	if err == nil {
		return 0
	}
	if lost := out.outcome(nil); errors.Is(lost, syscall.EPIPE) && errors.Is(lost, err) { // and nothing else went wrong
		return int(exitReaderLeft)
	}
	status := exitBadInput
	if !errors.As(err, &status) {
		fmt.Fprintln(stderr, "playground:", err)
	}
	return int(status)
}

func newRootCommand(stdout io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "playground",
		Short: "Learn ZooKeeper by watching, breaking and fixing real recipes",
		Long: fmt.Sprintf(`Learn ZooKeeper by watching, breaking and fixing real recipes.

Exit status: 0 all checks hold, %d a check failed, %d bad usage, input or output, %d the search ran out of budget.`,
			exitCheckFailed, exitBadInput, exitOutOfBudget),
		Example: `  playground serve
  playground check sequential-lock --variant taught`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(stdout) // before the completion command is made, which keeps the writer it finds
	root.SetVersionTemplate("playground {{.Version}}\n")
	root.SetFlagErrorFunc(explainUsage)
	for _, newCommand := range subcommands {
		root.AddCommand(newCommand())
	}
	completeHelp(root)
	return root
}
