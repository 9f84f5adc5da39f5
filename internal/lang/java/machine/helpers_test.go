package machine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine/machinetest"
)

// load wraps members in a class Main, whose first line they share.
func load(tb testing.TB, members string, natives ...machine.Natives) *machine.Program {
	tb.Helper()
	program, _, err := machinetest.Load("Main.java", "import java.util.*; public class Main { "+members+" }", natives...)
	require.NoError(tb, err)
	return program
}

func inMain(statements string) string {
	return "public static void main(String[] args) throws Exception { " + statements + " }"
}

func start(tb testing.TB, program *machine.Program, limits machine.Limits) *machine.Machine {
	tb.Helper()
	m, err := program.Start("Main", nil, limits)
	require.NoError(tb, err)
	return m
}

func begin(t *testing.T, members string, natives ...machine.Natives) *machine.Machine {
	t.Helper()
	return start(t, load(t, members, natives...), machine.DefaultLimits)
}

// settle runs a thread until it cannot go on.
func settle(m *machine.Machine, thread int) (stop machine.Stop) {
	for m.CanRun(thread) {
		stop = m.Run(thread)
	}
	return stop
}

func finish(m *machine.Machine) (output string, err error) {
	var both strings.Builder
	_, err = machinetest.Finish(m, &both, &both)
	return both.String(), err
}

func described(m *machine.Machine, variables []machine.Variable) (lines []string) {
	for _, v := range variables {
		lines = append(lines, v.Type+" "+v.Name+" = "+m.Describe(v))
	}
	return lines
}
