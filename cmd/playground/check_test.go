package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKindsChoosesTheFaults(t *testing.T) {
	lock := writeFile(t, "lock.star", crashProneLock)
	held := runCommandLine(t, "", "check", lock, "--kinds", "hold, LOSE-REQUEST", "--faults", "0")
	assert.Equal(t, 0, held.status, held.stderr)

	lost := runCommandLine(t, "", "check", lock, "--kinds", "lose-reply")
	assert.Equal(t, 1, lost.status, "naming a kind allows one fault")
	assert.Contains(t, lost.stdout, "lose-reply")
	assert.NotContains(t, lost.stdout, "crash")

	assert.Contains(t, runCommandLine(t, "", "check", lock, "--kinds", "crsh").stderr, `did you mean "crash"`)
}

func TestParamSetsWhatTheRecipeAsksFor(t *testing.T) {
	crowd := writeFile(t, "crowd.star", `[client(str(i), lambda zk: (enter("s"), leave("s"))) for i in range(param("clients", 1))]`)
	assert.Equal(t, 0, runCommandLine(t, "", "check", crowd).status)
	assert.Equal(t, 1, runCommandLine(t, "", "check", crowd, "--param", "clients=2").status)
	assert.Equal(t, 1, runCommandLine(t, "", "run", crowd, "--param", "clients=2").status)

	misspelt := runCommandLine(t, "", "check", crowd, "--param", "client=2")
	assert.Equal(t, 2, misspelt.status)
	assert.Contains(t, misspelt.stderr, "it has: clients")
}

func TestEachFailingCheckGetsItsOwnTrace(t *testing.T) {
	careless := writeFile(t, "careless.star", `[client(name, lambda zk: (enter("s"), leave("s"), latch().wait())) for name in ["A", "B"]]`)
	result := runCommandLine(t, "", "check", careless)
	assert.Equal(t, 2, strings.Count(result.stdout, "zk-trace"))
	assert.Regexp(t, `(?s)^Found .*At most one holder.*also breaks “Nobody waits for ever”`, result.stdout)
}
