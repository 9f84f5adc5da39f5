package machine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/run"
)

// runaways are each on line 2.
var runaways = []struct{ name, limit, statements string }{
	{"counting", "endless", `long n = 0; while (true) n++;`},
	{"calling", "endless", `class F { static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); } } F.f(99);`},
	{"catching overflows", "endless", `class F { static void f() { try { f(); } catch (Error e) { f(); } } } F.f();`},
	{"throwing", "endless", `for (int i = 0; ; i++) try { throw new Exception(); } catch (Exception e) {}`},
	{"meeting null", "endless", `for (int i = 0; ; i++) try { int[] a = null; a[0]++; } catch (Exception e) {}`},
	{"throwing from Go", "endless", `for (int i = 0; ; i++) try { args.notify(); } catch (Exception e) {}`},
	{"making garbage", "endless", `for (int i = 0; ; i++) new Object();`},
	{"making big garbage", "endless", `for (int i = 0; ; i++) args = new String[100000];`},
	{"joining", "endless", `for (int i = 0; ; i++) { String s = "n" + i; }`},
	{"growing a string", "endless", `String s = ""; while (true) s += "x";`},
	{"hashing", "endless", `Map<Integer, String> m = new HashMap<>(); for (int i = 0; ; i++) m.put(i % 999, "v");`},
	{"interning", "endless", `for (int i = 0; ; i++) ("s" + i).intern();`},
	{"locking", "endless", `for (int i = 0; ; i++) synchronized (args) { args.notifyAll(); }`},
	{"reading the clock", "endless", `while (true) System.nanoTime();`},
	{"dividing", "endless", `for (double d = 1e300, e = 0; ; e++) e += d % 1e-300;`},
	{"streaming", "endless", `java.util.stream.IntStream.iterate(0, n -> n + 1).sum();`},
	{"waking each other", "endless", `Runnable r = () -> { synchronized (args) { try { for (;;) { args.notify(); args.wait(); } } catch (Exception e) {} } }; new Thread(r).start(); r.run();`},
	{"doubling a string", "memory", `String s = "x"; while (true) s += s;`},
	{"one array", "memory", `long[] a = new long[Integer.MAX_VALUE];`},
	{"one cube", "memory", `int[][][] a = new int[100000][100000][100000];`},
	{"keeping arrays", "memory", `List<byte[]> all = new ArrayList<>(); while (true) all.add(new byte[1 << 16]);`},
	{"keeping objects", "memory", `Object[] list = null; while (true) list = new Object[] {list, null, null, null, null, null};`},
	{"sleepers", "threads", `while (true) new Thread(() -> java.util.concurrent.locks.LockSupport.park()).start();`},
	{"one thread after another", "threads", `while (true) { Thread t = new Thread(); t.start(); t.join(); }`},
	{"printing", "output", `while (true) System.out.println("a line of about the usual length");`},
}

func TestLimitsEndARunaway(t *testing.T) {
	small := machine.Limits{Instructions: 3_000_000, Depth: 500, Heap: 2 << 20, Threads: 50, Output: 1 << 16}
	for _, runaway := range runaways {
		t.Run(runaway.name, func(t *testing.T) {
			m := start(t, load(t, inMain("\n"+runaway.statements)), small)
			_, err := finish(m)
			var failure *run.Mistake
			var cause text.Message
			require.ErrorAs(t, err, &failure)
			require.ErrorAs(t, failure.Cause, &cause)
			assert.Equal(t, "jvm."+runaway.limit, cause.Key)
			assert.Equal(t, run.Mistake{File: "Main.java", Line: 2, Cause: cause, Limit: true}, *failure)
			assert.False(t, m.CanRun(0))
			assert.Same(t, failure, m.Run(0).Failure)
		})
	}
}

func TestAnEndlessLoopIsMarkedAtItsOwnLine(t *testing.T) {
	limits := machine.DefaultLimits
	limits.Instructions = 3_000_000
	const helper = `static int sum(int n) { for (int i = 0; i < 50; i++) n += i; return n; }`
	for statements, line := range map[string]int{
		"long n = 0;\nwhile (n >= 0) {\nn++;\n}":                                         3,
		"long n = 0;\nwhile (n >= 0) {\nn += (\"\" + n).length();\n}":                    3,
		"int n = 0;\nwhile (true) {\nn = sum(n);\nfor (int i = 0; i < 99; i++)\nn++;\n}": 3,
		"while (true) {\nThread.sleep(1);\nfor (long i = 1; i > 0; i++)\nsum(1);\n}":     4,
	} {
		_, err := finish(start(t, load(t, helper+inMain("\n"+statements)), limits))
		var failure *run.Mistake
		require.ErrorAs(t, err, &failure)
		assert.ErrorContains(t, failure, "endless loop")
		assert.Equal(t, line, failure.Line, statements)
	}
}

func TestWorkBetweenSleepsIsNotAddedUp(t *testing.T) {
	limits := machine.DefaultLimits
	limits.Instructions = 200_000
	m := start(t, load(t, inMain(`for (int i = 0; i < 10; i++) { for (int n = 0; n < 20000; n++); Thread.sleep(1); }`)), limits)
	_, err := finish(m)
	require.NoError(t, err)
	assert.Greater(t, m.Work(), 2*limits.Instructions)
}

func TestTheLibrarySurvivesItsFirstUseAtTheBottomOfTheStack(t *testing.T) {
	output, err := finish(begin(t, `static void f() { try { f(); } catch (StackOverflowError e) { System.out.println("full"); } }`+inMain(`f();`)))
	require.NoError(t, err)
	assert.Equal(t, "full\n", output)
}

// BenchmarkRunaway shows how long each takes to reach its limit.
func BenchmarkRunaway(b *testing.B) {
	for _, runaway := range runaways {
		b.Run(runaway.name, func(b *testing.B) {
			program := load(b, inMain(runaway.statements))
			for b.Loop() {
				_, err := finish(start(b, program, machine.DefaultLimits))
				require.Error(b, err)
			}
		})
	}
}
