package zab_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

func TestAnActionIsWrittenAsItIsRead(t *testing.T) {
	for _, line := range []string{
		"deliver VOTE from 1 to 2", "hold PROPOSAL from 3 to 1 number 2", "release CLOSE from 3 to 1", "drop SYNC from 3 to 2",
		"cut 3", "cut 3 1", "cut from 3 to 1", "heal", "heal 3", "heal 1 2", "heal from 1 to 2", "stop 7", "start 1",
		"timeout 2", "timeout 3 for 1", "wait 250ms", "wait 60s", "settle", "write through 1", "read through 2", "sync through 3",
	} {
		a, err := zab.ParseAction(line)
		require.NoError(t, err, line)
		assert.Equal(t, line, a.String())
	}
	a, err := zab.ParseAction("  Deliver vote FROM 1 To 2 # the first\r\n")
	require.NoError(t, err)
	assert.Equal(t, "deliver VOTE from 1 to 2", a.String())
}

func TestAMistakeIsExplained(t *testing.T) {
	c := newCluster(t, zab.Settings{Servers: 3, Stopped: zab.SetOf(3)})
	play(t, c, "cut from 2 to 1")
	for line, want := range map[string]string{
		"delivr VOTE from 1 to 2":           `did you mean "deliver"?`,
		"deliver POST from 1 to 2":          "deliver KIND from SERVER to PEER",
		"cut 2 2":                           "cut SERVER | cut SERVER PEER",
		"stop -1":                           "stop SERVER",
		"wait 2m":                           "between 1ms and 1m",
		"stop 99":                           "there is no server 99",
		"stop 3":                            "so already",
		"heal 1 3":                          "so already",
		"timeout 3":                         "no such timer",
		"timeout 1 for 2":                   "no such timer",
		"drop VOTE from 1 to 2 number 2":    "no such VOTE",
		"deliver VOTE from 2 to 1":          "is cut",
		"release VOTE from 1 to 2 number 1": "so already",
	} {
		a, err := zab.ParseAction(line)
		if err == nil {
			err = c.Apply(a)
		}
		assert.ErrorContains(t, err, want, line)
	}
	for settings, want := range map[zab.Settings]string{
		{Servers: 2}: "3 to 7 servers", {Servers: 8}: "3 to 7 servers", {Servers: 3, Window: -1}: "negative",
		{Servers: 3, Observers: zab.SetOf(4)}: "no server 4", {Servers: 3, Observers: zab.SetOf(1, 2)}: "at least two",
	} {
		_, err := zab.New(settings)
		assert.ErrorContains(t, err, want)
	}
}
