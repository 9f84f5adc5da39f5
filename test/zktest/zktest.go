// Package zktest runs a real ZooKeeper on loopback, from Debian's jars or from ZOOKEEPER_HOME.
//
//	addr := zktest.Shared(t).Addr()                  // one server for the whole test binary
//	ensemble := zktest.Start(t, zktest.Config{Members: 3})
//	ensemble.Kill(ensemble.Leader())
//
// A JVM ends with the process that started it, however that process ends, so no TestMain is needed.
package zktest

import (
	"errors"
	"sync"
	"testing"

	"github.com/zkplayground/zkplayground/test/testenv"
)

// HowToInstall is the advice that goes with ErrNotInstalled.
const HowToInstall = "apt-get install zookeeper, or install Java and set ZOOKEEPER_HOME"

// Start launches servers that stop with the test. Without ZooKeeper it skips the test, or fails it in CI.
func Start(tb testing.TB, config Config) *Ensemble {
	tb.Helper()
	ensemble, err := Launch(config)
	check(tb, err)
	tb.Cleanup(ensemble.Stop)
	return ensemble
}

var shared = sync.OnceValues(func() (*Ensemble, error) { return Launch(Config{}) })

// Shared returns the one standalone server that all tests of this binary use. They must not stop it.
func Shared(tb testing.TB) *Ensemble {
	tb.Helper()
	ensemble, err := shared()
	check(tb, err)
	return ensemble
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if errors.Is(err, ErrNotInstalled) {
		testenv.Missing(tb, "ZooKeeper", HowToInstall)
	}
	if err != nil {
		tb.Fatal(err)
	}
}
