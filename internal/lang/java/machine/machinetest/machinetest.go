// Package machinetest runs a Java program on a machine alone, with no run and no ZooKeeper around it.
package machinetest

import (
	"errors"
	"io"
	"time"

	"github.com/zkplayground/zkplayground/internal/lang/java/check"
	"github.com/zkplayground/zkplayground/internal/lang/java/derive"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/native"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// Load compiles one file, and names the first class in it that has a main method.
func Load(name, source string, natives ...machine.Natives) (program *machine.Program, main string, err error) {
	files, err := syntax.Parse(name, source)
	if err != nil {
		return nil, "", err
	}
	for _, file := range files {
		if err := derive.Complete(file); err != nil {
			return nil, "", err
		}
	}
	checked, err := check.Files(files)
	if err != nil {
		return nil, "", err
	}
	for _, class := range checked.Classes() {
		if main == "" && class.Method("main(String[])") != nil {
			main = class.Binary
		}
	}
	return machine.Load(checked, append(natives, native.Natives())...), main, nil
}

// The ways in which Finish gives up.
var (
	ErrStuck   = errors.New("no thread can go on")
	ErrEndless = errors.New("too many timers have fired")
)

const mostTimers = 100_000

// Finish runs each thread until it waits, then the next, and fires the earliest timer when none can move.
// It returns the exit status, or else why the program did not end.
func Finish(m *machine.Machine, stdout, stderr io.Writer) (int, error) {
	thread := 0
	for timers := 0; timers < mostTimers; {
		sleeper := earliest(m)
		thread = next(m, thread)
		if sleeper >= 0 && (thread < 0 || isDue(m, sleeper)) {
			m.Timeout(sleeper)
			thread, timers = max(thread, 0), timers+1
			continue
		}
		if thread < 0 {
			return 0, ErrStuck
		}
		stop := m.Run(thread)
		for _, output := range m.TakeOutput() {
			_, _ = io.WriteString(map[machine.Stream]io.Writer{machine.Stdout: stdout, machine.Stderr: stderr}[output.Stream], output.Text)
		}
		switch stop.Reason {
		case machine.Exited:
			status, _ := m.Exit()
			return status, nil
		case machine.Limit, machine.Unsupported:
			return 0, stop.Failure
		case machine.Preempted, machine.Waits:
			thread++
		}
	}
	return 0, ErrEndless
}

func next(m *machine.Machine, from int) int {
	for i := range m.Threads() {
		if thread := (from + i) % m.Threads(); m.CanRun(thread) {
			return thread
		}
	}
	return -1
}

func earliest(m *machine.Machine) int {
	first, soonest := -1, time.Duration(0)
	for thread := range m.Threads() {
		if deadline, timed := m.Timer(thread); timed && (first < 0 || deadline < soonest) {
			first, soonest = thread, deadline
		}
	}
	return first
}

func isDue(m *machine.Machine, thread int) bool {
	deadline, _ := m.Timer(thread)
	return deadline <= m.Now()
}
