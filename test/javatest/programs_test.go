package javatest

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-zookeeper/zk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/zkplayground/zkplayground/test/zktest"
)

var (
	jvmOnly  = flag.Bool("jvm", false, "only print what the programs do on the real JVM")
	prebuilt = flag.String("playground", "", "test this `binary` instead of building one")
)

type program struct {
	name, source   string
	forJavac       string // the source, or for a paste its download
	classes        string // the folder that javac fills
	server, chroot string // in the area zookeeper
	wire           *wire  // in the area curator: what the JVM sent, through the relay
	relay          string
	isRecorded     bool // no JVM can run it, so jvm is read from a file

	jvm, simulated, live outcome
}

func TestPrograms(t *testing.T) {
	sources, err := filepath.Glob("testdata/*/*")
	require.NoError(t, err)
	pastes, err := filepath.Glob("pastes/*")
	require.NoError(t, err)
	recorded, err := filepath.Glob("zkclient/*.java")
	require.NoError(t, err)
	require.NotEmpty(t, sources)
	require.NotEmpty(t, recorded)
	require.NotEmpty(t, pastes)
	watch(t, "testdata", "pastes", "tools", "../../cmd", "../../internal")
	r := runner{java: Java(t), classpath: Classpath(t), folder: t.TempDir()}

	// Subtests wait in Parallel until all that -run chooses are known. Then they share one javac.
	runAll := sync.OnceValue(func() error { return r.runAll(t.Context()) })
	for _, source := range slices.Concat(sources, pastes, recorded) {
		name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(source), "testdata/"), ".java")
		t.Run(name, func(t *testing.T) {
			p := &program{name: name, source: source, forJavac: source, classes: filepath.Join(r.folder, name)}
			require.NoError(t, os.MkdirAll(p.classes, 0o700))
			isPaste := slices.Contains(pastes, source)
			if isPaste {
				p.download(t)
			}
			if p.isRecorded = slices.Contains(recorded, source); p.isRecorded {
				expected, err := os.ReadFile(name + ".txt")
				require.NoError(t, err)
				p.jvm.stdout = string(expected)
			}
			if isPaste || p.isRecorded || strings.HasPrefix(name, "zookeeper/") || strings.HasPrefix(name, "curator/") {
				p.server, p.chroot = zktest.Shared(t).Addr(), "/tree"+strconv.FormatInt(time.Now().UnixNano(), 36)
			}
			if strings.HasPrefix(name, "curator/") {
				p.wire = newWire(p.chroot)
				p.relay = p.wire.relay(t, p.server)
			}
			r.programs = append(r.programs, p)
			t.Parallel()
			require.NoError(t, runAll())
			p.compare(t)
		})
	}
}

// watch makes Go's cache of results depend on files that only other processes read.
func watch(t *testing.T, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		require.NoError(t, filepath.WalkDir(folder, func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
}

func (p *program) compare(t *testing.T) {
	require.NoError(t, p.jvm.err, "on the JVM")
	require.NotEmpty(t, p.jvm.stdout, "it prints nothing on the JVM\n%s", p.jvm.stderr)
	if *jvmOnly {
		fmt.Printf("--- %s: exit status %d\n%s%s", p.name, p.jvm.status, p.jvm.stdout, p.jvm.stderr)
		return
	}
	equal := func(where string, ours outcome) bool {
		return assert.NoError(t, ours.err, where) &&
			assert.Equal(t, p.jvm.status, ours.status, "the exit status %s\nour stderr:\n%s\nthe JVM's:\n%s", where, ours.stderr, p.jvm.stderr) &&
			assert.Equal(t, p.jvm.stdout, ours.stdout, "the output %s\nour stderr:\n%s", where, ours.stderr)
	}
	if equal("on the simulator", p.simulated) && p.server != "" {
		equal("on the real server", p.live)
	}
	if p.wire != nil {
		p.compareCalls(t)
	}
}

type runner struct {
	java              []string
	classpath, folder string
	programs          []*program
}

func (r *runner) runAll(ctx context.Context) error {
	var sides errgroup.Group
	sides.Go(func() error { return r.runOnJVMs(ctx) })
	if !*jvmOnly {
		sides.Go(func() error { return r.runOnOurs(ctx) })
	}
	return sides.Wait()
}

// each runs more programs at once than there are cores, since many of them sleep.
func (r *runner) each(run func(*program) error) error {
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, p := range r.programs {
		group.Go(func() error { return run(p) })
	}
	return group.Wait()
}

func (r *runner) runOnOurs(ctx context.Context) error {
	binary := cmp.Or(*prebuilt, filepath.Join(r.folder, "playground"))
	build := []string{"go", "build", "-ldflags=-s -w", "-buildvcs=false", "-o", binary, "../../cmd/playground"}
	if *prebuilt == "" {
		if err := execute(ctx, build).failure(); err != nil {
			return err
		}
	}
	return r.each(func(p *program) error {
		words := []string{binary, "run", p.source, "--stdout"}
		if p.server == "" {
			p.simulated = execute(ctx, words)
			return nil
		}
		p.simulated = execute(ctx, slices.Concat(words, []string{"--", p.server}))
		p.live = execute(ctx, slices.Concat(words, []string{"--zk", p.server, "--", p.server}))
		return nil
	})
}

// Each program has a JVM to itself, since exit status, threads' names and the JDK's static counters are a process's.
func (r *runner) runOnJVMs(ctx context.Context) error {
	compile := slices.Concat(r.java, []string{"tools/Compile.java", r.classpath})
	for _, p := range r.programs {
		if !p.isRecorded {
			compile = append(compile, p.forJavac, p.classes)
		}
	}
	if err := execute(ctx, compile).failure(); err != nil {
		return err
	}
	if err := r.makeChroots(); err != nil {
		return err
	}
	return r.each(func(p *program) error {
		if p.isRecorded {
			return nil
		}
		start, err := os.ReadFile(filepath.Join(p.classes, "start"))
		if err != nil {
			messages, err := os.ReadFile(filepath.Join(p.classes, "errors"))
			p.jvm.err = fmt.Errorf("javac rejects it:\n%s", messages)
			return err
		}
		words := slices.Concat(r.java, []string{"-cp", p.classes + string(os.PathListSeparator) + r.classpath}, strings.Fields(string(start)))
		if p.server != "" {
			words = append(words, cmp.Or(p.relay, p.server)+p.chroot)
		}
		p.jvm = execute(ctx, words)
		return nil
	})
}

// makeChroots gives each JVM an empty tree. Our side makes its own sandbox.
func (r *runner) makeChroots() error {
	clients := slices.DeleteFunc(slices.Clone(r.programs), func(p *program) bool { return p.server == "" })
	if len(clients) == 0 {
		return nil
	}
	conn, _, err := zk.Connect([]string{clients[0].server}, 30*time.Second, zk.WithLogInfo(false))
	if err != nil {
		return err
	}
	defer conn.Close()
	for _, p := range clients {
		if _, err := conn.Create(p.chroot, nil, zk.FlagPersistent, zk.WorldACL(zk.PermAll)); err != nil {
			return err
		}
	}
	return nil
}
