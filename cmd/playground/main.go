// Command playground serves ZooKeeper Playground and runs its recipes in a terminal. See `playground help`.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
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
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// subcommands is filled by each subcommand's file, with `func init() { register(newXCommand) }`.
var subcommands []func() *cobra.Command

func register(newCommand func() *cobra.Command) { subcommands = append(subcommands, newCommand) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends a shutdown that hangs
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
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
