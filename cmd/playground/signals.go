package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// leftoverPatience is enough for a ZooKeeper to restart.
const leftoverPatience = 30 * time.Second

// stopOnSignals turns whatever would end the process into the end of a context, so that sandboxes are removed first.
func stopOnSignals() context.Context {
	// A write to a closed pipe then fails as any other does.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx := context.Background()
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		// It stays caught, since a terminal that closes sends one and its shell another.
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends a shutdown that hangs
	return ctx
}

// awaitLeftovers gives a ZooKeeper that is down the time to come back, and reports whether every sandbox is gone.
func awaitLeftovers(stderr io.Writer) bool {
	if !live.HasLeftovers() {
		return true
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, leftoverPatience)
	defer cancel()
	fmt.Fprintln(stderr, "playground:", text.M("live.leftovers.waiting", "seconds", leftoverPatience.Seconds()))
	if live.AwaitLeftovers(ctx) != nil {
		fmt.Fprintln(stderr, "playground:", text.M("live.leftovers.given-up"))
		return false
	}
	return true
}
