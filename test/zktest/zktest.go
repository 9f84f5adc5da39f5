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
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

// Newer returns the classpath of ZooKeeper 3.9, which test/zktest/fetch-3.9 puts into .tools.
// Debian's jar finds its libraries through the installed version's.
func Newer(tb testing.TB) string {
	tb.Helper()
	installed, err := Classpath()
	check(tb, err)
	module, err := exec.Command("go", "env", "GOMOD").Output()
	check(tb, err)
	jars := filepath.Join(filepath.Dir(strings.TrimSpace(string(module))), ".tools", "zookeeper-3.9")
	if _, err := os.Stat(filepath.Join(jars, "zookeeper.jar")); err != nil {
		testenv.Missing(tb, "ZooKeeper 3.9", "test/zktest/fetch-3.9")
	}
	// Its own jute must come first, or 3.8's is loaded and handshakes hang.
	return strings.Join([]string{filepath.Join(jars, "zookeeper-jute.jar"), filepath.Join(jars, "zookeeper.jar"), installed}, ":")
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
