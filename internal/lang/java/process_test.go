package java_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

const connect = `ZooKeeper zk = new ZooKeeper("localhost", 6000, event -> System.out.println(event.getState()));
`

func compile(tb testing.TB, source string, options java.Options) *java.Program {
	tb.Helper()
	program, err := java.Compile([]java.File{{Name: "src/Main.java", Text: source}}, options)
	require.NoError(tb, err)
	return program
}

// watched is a run with all that it has printed.
type watched struct {
	*run.Run
	t       *testing.T
	printed string
}

func start(t *testing.T, source string, options java.Options) *watched {
	t.Helper()
	program := compile(t, source, options)
	r, err := run.New(program, run.Simulator(program), run.Options{})
	require.NoError(t, err)
	w := &watched{Run: r, t: t}
	w.listen()
	return w
}

func (w *watched) listen() {
	for _, h := range w.Record().Happenings {
		if h.Kind == run.Wrote && !h.Stderr {
			w.printed += h.Text
		}
	}
}

func (w *watched) play(actions string) *watched {
	w.t.Helper()
	parsed, err := trace.Parse(strings.ReplaceAll(actions, ";", "\n"))
	require.NoError(w.t, err)
	for _, action := range parsed.Actions {
		require.NoError(w.t, w.Apply(action), action)
		w.listen()
	}
	return w
}

func (w *watched) finish() *watched {
	w.t.Helper()
	for range trace.MaxActions {
		action, ok := w.Next()
		if !ok {
			return w
		}
		w.play(action.String())
	}
	require.FailNow(w.t, "the run does not end")
	return w
}

func (w *watched) words() []string { return strings.Fields(w.printed) }

func (w *watched) has(path string) bool {
	world, err := w.World()
	require.NoError(w.t, err)
	return world.Node(path) != nil
}

func TestTheDefaultScheduleIsWhatAJVMIsLikelyToDo(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"a watcher hears of the connection before a first call returns": {
			connect + `zk.exists("/", false); System.out.println("returned");`, "SyncConnected returned",
		},
		"and of a close before the process ends": {connect + `zk.exists("/", false); zk.close();`, "SyncConnected Closed"},
		"calls with callbacks are all sent before any is answered": {
			connect + `for (int i = 0; i < 3; i++) zk.exists("/", false, (rc, path, ctx, stat) -> System.out.println(ctx), i);
				System.out.println("sent"); Thread.sleep(100);`,
			"sent SyncConnected 0 1 2",
		},
		"many calls take less than a sleep": {
			connect + `Thread worker = new Thread(() -> { try {
					for (int i = 0; i < 300; i++) { zk.getData("/", false, null); zk.setData("/", null, -1); }
					System.out.println("worked");
				} catch (Exception e) {} });
				worker.start(); Thread.sleep(5000); System.out.println("slept");`,
			"SyncConnected worked slept",
		},
		"a timer does not count the calls made before it was set": {
			connect + `for (int i = 0; i < 100; i++) zk.exists("/", false);
				Thread worker = new Thread(() -> System.out.println("ran")); worker.start(); worker.join(1000); System.out.println("joined");`,
			"SyncConnected ran joined",
		},
		"polling does not stop the clock": {
			connect + `new Thread(() -> { try { Thread.sleep(5000); zk.create("/go", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT); } catch (Exception e) {} }).start();
				while (zk.exists("/go", false) == null) {} System.out.println("seen");`,
			"SyncConnected seen",
		},
		"nor does computing": {
			`AtomicBoolean stop = new AtomicBoolean();
				new Thread(() -> { for (long n = 0; !stop.get(); n++) {} System.out.println("stopped"); }).start();
				Thread.sleep(2000); stop.set(true);`,
			"stopped",
		},
		"a busy loop sees the handle connect, with no watcher": {
			`ZooKeeper zk = new ZooKeeper("localhost", 6000, null); while (!zk.getState().isConnected()) {} System.out.println("on");`, "on",
		},
		"sleepers wake in the order of their timers": {
			`for (int ms : new int[] {30, 10, 20}) new Thread(() -> { try { Thread.sleep(ms); } catch (Exception e) {} System.out.println(ms); }).start();`,
			"10 20 30",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, c.source, java.Options{}).finish()
			assert.Equal(t, strings.Fields(c.want), w.words())
			assert.Empty(t, w.Failures())
			assert.Equal(t, run.Exited, w.Actor("A").Down)
		})
	}
}

func TestASessionOutlivesTheProcessThatDidNotCloseIt(t *testing.T) {
	w := start(t, connect+`zk.create("/mine", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL);`, java.Options{}).play("step A; step A")
	assert.Equal(t, run.Exited, w.Actor("A").Down)
	assert.False(t, w.Settled())
	assert.True(t, w.play("wait 5s").has("/mine"))
	assert.False(t, w.play("wait 4s").has("/mine"))
	assert.True(t, w.Settled())
}

func TestEachLifeStartsAfreshWithRandomNumbersOfItsOwn(t *testing.T) {
	const source = `class Main { static int lives; public static void main(String[] args) throws Exception {
		System.out.println(Playground.name() + ++lives + " " + UUID.randomUUID()); Thread.sleep(1000); } }`
	play := func() []string {
		return start(t, source, java.Options{Clients: 2}).play("pause A; crash A; restart A; wait 1s; step A; restart A").words()
	}
	words := play()
	require.Len(t, words, 8)
	assert.Equal(t, []string{"A1", "B1", "A1", "A1"}, []string{words[0], words[2], words[4], words[6]})
	assert.Len(t, map[string]bool{words[1]: true, words[3]: true, words[5]: true, words[7]: true}, 4)
	assert.Equal(t, words, play())
}

func TestAProcessWithoutAHandleCanBePaused(t *testing.T) {
	w := start(t, `Thread.sleep(10); System.out.println("woke");`, java.Options{}).play("pause A; wait 1s")
	assert.False(t, w.Can(trace.Action{Verb: trace.Step, Client: "A"}))
	assert.False(t, w.Settled())
	assert.Equal(t, []string{"woke"}, w.finish().words())
}

func TestTwoThreadsOfOneProcessInASection(t *testing.T) {
	w := start(t, `for (String name : List.of("one", "two")) new Thread(() -> {
		Playground.enter("orders");
		Playground.leave("orders"); }, name).start();`, java.Options{}).finish()
	require.NotNil(t, w.Failure(run.Exclusive))
	party := run.Party{Client: "A", Thread: "one", File: "src/Main.java", Line: 2, Plight: run.Entered}
	assert.Equal(t, party, w.Failure(run.Exclusive).Parties[0])
	assert.Equal(t, "two", w.Failure(run.Exclusive).Parties[1].Thread)
	assert.True(t, w.Setting().HasSections)
}

func TestOnlyAWaitThatWasMeantToEndIsAHang(t *testing.T) {
	const waiter = `Thread t = new Thread(() -> new Semaphore(0).acquireUninterruptibly(), "t");`
	for source, hung := range map[string][]string{
		waiter + `t.start();`:           {"t"},
		waiter + `t.start(); t.join();`: {"main", "t"},
		waiter + `t.setDaemon(true); t.start(); Thread.sleep(Long.MAX_VALUE);`:                                                                          nil,
		`Thread t = new Thread(() -> new Scanner(System.in).nextLine()); t.start(); t.join();`:                                                          nil,
		`Thread main = Thread.currentThread(); Thread t = new Thread(() -> { try { main.join(); } catch (Exception e) {} }, "t"); t.start(); t.join();`: {"main", "t"},
		`ExecutorService pool = Executors.newFixedThreadPool(2); pool.submit(() -> 1).get();`:                                                           nil,
		`new ZooKeeper("localhost", 6000, event -> new Semaphore(0).acquireUninterruptibly()); System.in.read();`:                                       {"main-EventThread"},
	} {
		w := start(t, source, java.Options{}).finish()
		var names []string
		for _, failure := range w.Failures() {
			for _, party := range failure.Parties {
				names = append(names, party.Thread)
			}
		}
		assert.Equal(t, hung, names, source)
		assert.True(t, w.Settled(), source)
	}
}

func TestALearnerCanLoseANotifyByHand(t *testing.T) {
	const source = `Object mutex = new Object();
		ZooKeeper zk = new ZooKeeper("localhost", 6000, null);
		new Thread(() -> { try { zk.delete("/gate", -1); } catch (Exception e) {} }).start();
		if (zk.exists("/gate", event -> { synchronized (mutex) { mutex.notify(); } }) != null) {
			synchronized (mutex) { mutex.wait(); }
		}`
	options := java.Options{Nodes: []string{"/gate"}}
	assert.Empty(t, start(t, source, options).play("step A").finish().Failures())
	lost := start(t, source, options).play("step A event; send A; deliver A; step A thread 2; step A thread 2; step A event; step A").finish()
	require.NotNil(t, lost.Failure(run.Progress))
	assert.Equal(t, 5, lost.Failure(run.Progress).Parties[0].Line)
}

func TestANotifiedThreadWaitsForItsMonitorWithoutItsTimer(t *testing.T) {
	w := start(t, `Object mutex = new Object();
		new Thread(() -> { synchronized (mutex) { mutex.notify(); try { Thread.sleep(500); } catch (Exception e) {} } }).start();
		synchronized (mutex) { mutex.wait(100); }
		System.out.println("back");`, java.Options{}).play("step A thread 2; wait 200ms")
	assert.Empty(t, w.Steps())
	assert.Equal(t, []string{"back"}, w.finish().words())
}

func TestAnExceptionFailsTheCheckWhereverItEscapes(t *testing.T) {
	for thread, source := range map[string]string{
		"main":             "\nInteger.parseInt(\"x\");",
		"Thread-0":         "new Thread(() ->\nInteger.parseInt(\"x\")).start();",
		"main-EventThread": "new ZooKeeper(\"localhost\", 6000, event ->\nInteger.parseInt(\"x\")); Thread.sleep(10);",
	} {
		failure := start(t, source, java.Options{}).finish().Failure(run.NoError)
		require.NotNil(t, failure, thread)
		assert.EqualError(t, failure.Cause, `java.lang.NumberFormatException: For input string: "x"`)
		assert.Equal(t, []any{thread, "src/Main.java", 2}, []any{failure.Parties[0].Thread, failure.Parties[0].File, failure.Parties[0].Line})
	}
}

func TestStacksAndObjectsCanBeInspected(t *testing.T) {
	a := start(t, `class Main extends Thread {
		static int made = 1;
		Main self = this;
		int[] numbers = new int[1000];
		void nap(long millis) throws Exception {
			Thread.sleep(millis);
		}
		public static void main(String[] args) throws Exception { new Main().nap(5); }
	}`, java.Options{}).Actor("A")
	stack := a.Stack(run.Main)
	require.Len(t, stack, 2)
	assert.Equal(t, []any{"Main.nap", 6, "Main.main", 8}, []any{stack[0].Function, stack[0].Line, stack[1].Function, stack[1].Line})
	assert.Equal(t, stack[0].Variables, a.Code.Variables(run.Main))
	assert.Equal(t, run.Variable{Name: "millis", Value: "5"}, stack[0].Variables[1])
	fields := stack[0].Variables[0].Parts
	require.Len(t, fields, 2, "the library's own fields are left out")
	assert.Empty(t, fields[0].Parts, "an object is not opened inside itself")
	assert.Equal(t, "…", fields[1].Parts[len(fields[1].Parts)-1].Name)
	assert.Equal(t, []run.Variable{{Name: "Main.made", Value: "1"}}, a.Code.Fields())
}

func TestACopyableProcessNeverChanges(t *testing.T) {
	program := compile(t, `for (int i = 0; i < 2; i++) { Playground.enter("s"); System.out.print(i); }`, java.Options{}).Copyable(0)
	first, err := program.Start(run.Birth{})
	require.NoError(t, err)
	before := first.Variables(run.Main)
	second, err := first.Resume(run.Input{})
	require.NoError(t, err)
	assert.Equal(t, []run.Output{{Text: "0"}}, second.Status().Output)
	assert.Equal(t, before, first.Variables(run.Main))
	assert.NotEqual(t, first.Digest(0), second.Digest(0))
}
