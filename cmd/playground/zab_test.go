package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnEnsembleIsCheckedAndItsCounterexampleRuns(t *testing.T) {
	ensemble := writeFile(t, "three.zab", "zab 1\nsearch writes=1 elections=2 interruptions=0\n")
	out := filepath.Join(t.TempDir(), "lost.trace")
	for range 2 { // the second replaces the first one's trace
		found := runCommandLine(t, "", "check", ensemble, "--param", "rule=2", "--out", out)
		assert.Equal(t, 1, found.status, found.stderr)
	}
	played := runCommandLine(t, "", "run", ensemble, "--param", "majority-ack=0", "--trace", out)
	assert.Equal(t, 1, played.status, played.stderr)
	assert.Contains(t, played.stdout, "FAILED  durability")

	holds := runCommandLine(t, "", "check", ensemble)
	assert.Equal(t, 0, holds.status, holds.stderr)
	assert.Contains(t, holds.stdout, "within these bounds: 3 voters, and up to 1 write")
	assert.Equal(t, 3, runCommandLine(t, "", "check", ensemble, "--budget", "1ns").status)
	assert.Contains(t, runCommandLine(t, "", "run", ensemble, "--seed", "7", "--param", "servers=5").stdout, "5  Leader")
}

func TestALessonOnZABRefusesWhatNeedsCode(t *testing.T) {
	assert.Contains(t, runCommandLine(t, "", "run", "server-election").stdout, "3  Leader")
	for want, args := range map[string][]string{
		"cannot use another ZooKeeper": {"run", "--zk", "127.0.0.1:1"},
		"there is no code":             {"check", "--recipe", "Lock.java"},
		"--param writes=N":             {"check", "--faults", "1"},
		"from 0 to 5":                  {"check", "--param", "rule=6"},
		"x.trace:2:":                   {"run", "--trace", writeFile(t, "x.trace", "settle\nstart 1\n")},
	} {
		result := runCommandLine(t, "", append(args, "server-election")...)
		assert.Equal(t, 2, result.status, args)
		assert.Contains(t, result.stderr, want)
	}
}
