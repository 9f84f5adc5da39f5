package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/wiretest"
)

func TestSimServesUntilItIsInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	output, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- execute(ctx, []string{"sim", "--listen", "127.0.0.1:0", "--members", "3"}, nil, stdout, stdout)
	}()
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	addrs := strings.Split(strings.TrimSpace(strings.TrimPrefix(line, "Simulated ZooKeeper listening on")), ",")
	require.Len(t, addrs, 3, line)
	assert.Contains(t, wiretest.Ask(addrs[0], "srvr"), "Mode: follower")
	assert.Contains(t, wiretest.Ask(addrs[2], "srvr"), "Mode: leader")

	for flag, message := range map[string]string{
		"--listen=" + addrs[0]: "cannot listen on " + addrs[0], "--members=0": "more than 0", "--members=8": "1 to 7 members",
	} {
		var stderr strings.Builder
		assert.Equal(t, int(exitBadInput), execute(ctx, []string{"sim", flag}, nil, io.Discard, &stderr))
		assert.Contains(t, stderr.String(), message)
	}

	interrupt()
	assert.Zero(t, <-status)
}
