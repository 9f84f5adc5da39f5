package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/drive"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// driverOptions asks for a driver, which puts a lock or an election under contention as it is.
type driverOptions struct {
	drive.Request
	leads string
	print bool
}

var (
	driverFlags = []string{"lock", "acquire", "release", "threads", "leads", "print-driver"}
	lockFlags   = driverFlags[:4]
)

func (o *driverOptions) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.Class, "lock", "", "Java: drive the lock `CLASS` from several processes, with a section while each holds it")
	cmd.Flags().StringVar(&o.Acquire, "acquire", "", "with --lock: the `METHOD` that takes the lock (default: guessed)")
	cmd.Flags().StringVar(&o.Release, "release", "", "with --lock: the `METHOD` that releases it (default: guessed)")
	cmd.Flags().IntVar(&o.Threads, "threads", 0, "with --lock: contend from `N` threads that share one handle")
	cmd.Flags().StringVar(&o.leads, "leads", "", "Java: drive an election in which reaching `[FILE:]LINE` means \"I lead\"")
	cmd.Flags().BoolVar(&o.print, "print-driver", false, "with --lock or --leads: print the driver's source, and run nothing")
}

// addDriver replaces the program by the one with the driver that was asked for, if any.
func (o *javaOptions) addDriver(cmd *cobra.Command) error {
	asked := firstGiven(cmd, driverFlags)
	if asked == "" {
		return nil
	}
	request, err := o.request(cmd)
	if err != nil {
		return err
	}
	plan, err := java.Propose(o.files, request)
	if question, ok := errors.AsType[*drive.Question](err); ok {
		flags := map[string]string{"class": "lock", "line": "leads"}
		if request.Leads.Line > 0 {
			flags["class"] = "main"
		}
		return fmt.Errorf("--%s: %w", cmp.Or(flags[question.About], question.About), err)
	} else if err != nil {
		return err
	}
	if !cmd.Flags().Changed("clients") {
		o.Clients = plan.Options.Clients
	}
	if len(o.Args) == 0 {
		o.Args = plan.Options.Args
	}
	o.files, o.Main, o.plan = plan.Files, plan.Options.Main, plan
	return nil
}

func (o *javaOptions) request(cmd *cobra.Command) (drive.Request, error) {
	request := o.driver.Request
	if !cmd.Flags().Changed("leads") {
		if o.Main != "" {
			return request, errors.New("--main cannot go with --lock: the driver is what starts the program")
		}
		return request, nil
	}
	if flag := firstGiven(cmd, lockFlags); flag != "" {
		return request, fmt.Errorf("--%s is for a lock, and --leads for an election", flag)
	}
	colon := strings.LastIndexByte(o.driver.leads, ':')
	line, err := strconv.Atoi(o.driver.leads[colon+1:])
	if err != nil || line < 1 {
		return request, errors.New("--leads takes a line, as in Master.java:42")
	}
	request.Class, request.Leads = o.Main, drive.Line{File: o.driver.leads[:max(colon, 0)], Line: line}
	for _, file := range o.files {
		if request.Leads.File != "" && strings.HasSuffix("/"+strings.ReplaceAll(file.Name, `\`, "/"), "/"+request.Leads.File) {
			request.Leads.File = file.Name
			break
		}
	}
	return request, nil
}

// printedDriver reports whether the command was only to print the driver, and has.
func (o *javaOptions) printedDriver(out io.Writer) bool {
	if o.driver.print {
		fmt.Fprint(out, o.plan.Driver.Source)
	}
	return o.driver.print
}

// advise says what was guessed, and what a reader may want to add to the command.
func (o *javaOptions) advise(messages io.Writer, searching bool) {
	findings, err := java.Survey(o.files)
	if err != nil {
		return // compiling says why
	}
	say := func(format string, args ...any) { fmt.Fprintf(messages, "playground: "+format+"\n", args...) }
	switch {
	case o.plan != nil && o.plan.Driver.Acquire != "":
		say("driving %s with %s() and %s(); --print-driver shows how", o.plan.Driver.Class, o.plan.Driver.Acquire, o.plan.Driver.Release)
	case o.plan != nil:
		for _, line := range o.plan.Driver.Resigns {
			say("a leader is taken to give up at %s:%d", line.File, line.Line)
		}
	case !searching || findings.HasSections:
	case len(findings.Locks) > 0:
		say("nothing here checks that a lock has one holder; for that, add --lock %s", findings.Locks[0].Class)
	case len(findings.Leads) > 0:
		say("nothing here checks that there is one leader; for that, add a line such as --leads %s:%d", findings.Leads[0].File, findings.Leads[0].Line)
	}
	if o.plan != nil {
		findings.Parents = o.plan.Parents // the driver runs only a part of the program
	}
	for _, parent := range findings.Parents {
		if !slices.ContainsFunc(o.Nodes, func(node string) bool { return proto.Within(node, parent) }) {
			say("the program seems to need %s, and never makes it; to start with it, add --node %[1]s", parent)
		}
	}
}
