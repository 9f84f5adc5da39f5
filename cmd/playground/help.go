package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
)

// completeHelp gives cobra's own commands an example, and makes a wrong number of arguments show the usage.
func completeHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  playground help check"
		case "completion":
			cmd.Example = "  source <(playground completion bash)"
			for _, shell := range cmd.Commands() {
				shell.Example = "  playground completion " + shell.Name()
			}
		}
		explainArguments(cmd)
	}
}

func explainArguments(cmd *cobra.Command) {
	if validate := cmd.Args; validate != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error { return explainUsage(cmd, validate(cmd, args)) }
	}
	for _, below := range cmd.Commands() {
		explainArguments(below)
	}
}

// explainUsage adds the way forward to a mistake in a command line.
func explainUsage(cmd *cobra.Command, err error) error {
	if err == nil {
		return nil
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if near := suggest.Nearest(unknown.GetSpecifiedName(), names); near != "" {
			err = fmt.Errorf("%w; did you mean --%s?", err, near)
		}
	}
	return fmt.Errorf("%w\nUsage: %s\nSee '%s --help'", err, cmd.UseLine(), cmd.CommandPath())
}
