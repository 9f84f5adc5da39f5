package javatest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine/machinetest"
)

const serving = `import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Serving {
    public static void main(String[] args) throws Exception {
        var it = %s;
        new Thread(new FutureTask<Object>(() -> { while (true) { %s Thread.sleep(1); } })).start();
        while (true) { %s Thread.sleep(1); }
    }
}`

// A search of a program that serves for ever ends only if what it uses keeps no trace of having been used.
func TestSynchronizersComeBackToTheSameState(t *testing.T) {
	const hold = "it.lock(); Thread.sleep(3); it.unlock();"
	for _, c := range []struct{ made, first, second string }{
		{"new ReentrantLock(true)", hold, hold},
		{"new ReentrantReadWriteLock()", "it.readLock().lock(); Thread.sleep(3); it.readLock().unlock();", "it.writeLock().lock(); it.writeLock().unlock();"},
		{"new Semaphore(0)", "it.acquire();", "it.release(); Thread.sleep(3);"},
		{"new CountDownLatch(1)", "it.await(2, TimeUnit.MILLISECONDS);", "it.await(3, TimeUnit.MILLISECONDS);"},
		{"new CyclicBarrier(2)", "it.await();", "it.await();"},
		{"new Exchanger<String>()", `it.exchange("a");`, `it.exchange("b");`},
		{"new ArrayBlockingQueue<String>(3)", `it.put("a"); it.put("b");`, "it.take();"},
		{"new LinkedBlockingQueue<String>()", "it.take();", `it.put("a"); Thread.sleep(3);`},
		{"new SynchronousQueue<String>()", "it.take();", `it.put("a");`},
	} {
		t.Run(c.made, func(t *testing.T) {
			assert.True(t, repeats(t, fmt.Sprintf(serving, c.made, c.first, c.second)))
		})
	}
	assert.False(t, repeats(t, fmt.Sprintf(serving, "new Semaphore(0)", "it.release();", "")), "permits pile up")
}

// repeats reports whether the second half of a run brings no state that the first has not.
func repeats(t *testing.T, source string) bool {
	t.Helper()
	program, main, err := machinetest.Load("Serving.java", source)
	require.NoError(t, err)
	m, err := program.Start(main, nil, machine.DefaultLimits)
	require.NoError(t, err)
	seen := map[any]bool{}
	const timers = 200
	for fired := range timers {
		for thread := 0; thread < m.Threads(); thread++ {
			if m.CanRun(thread) {
				require.Contains(t, []machine.Reason{machine.Waits, machine.Started}, m.Run(thread).Reason)
				thread = -1
			}
		}
		if fired > timers/2 && !seen[m.Digest()] {
			return false
		}
		seen[m.Digest()] = true
		timed := slices.DeleteFunc([]int{0, 1}, func(thread int) bool { _, has := m.Timer(thread); return !has })
		require.NotEmpty(t, timed)
		m.Timeout(slices.MinFunc(timed, func(a, b int) int {
			first, _ := m.Timer(a)
			second, _ := m.Timer(b)
			return int(first - second)
		}))
	}
	return true
}
