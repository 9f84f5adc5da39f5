package java_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"
)

// The twins take a sequential lock over and over, with the same calls.
const (
	rounds = 30

	starlarkTwin = `
node("/locks")
def contender(zk):
    for round in range(%d):
        me = zk.create("/locks/n-", mode=EPHEMERAL_SEQUENTIAL).path
        while True:
            queue = sorted(zk.get_children("/locks").children)
            place = queue.index(me[len("/locks/"):])
            if place == 0:
                break
            gone = latch()
            if zk.exists("/locks/" + queue[place - 1], watch=gone.open).stat:
                gone.wait()
        enter("orders")
        leave("orders")
        zk.delete(me)
client("A", contender)
client("B", contender)
client("C", contender)
`

	javaTwin = `
ZooKeeper zk = new ZooKeeper("localhost", 10000, null);
for (int round = 0; round < %d; round++) {
    String me = zk.create("/locks/n-", null, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL);
    while (true) {
        List<String> queue = zk.getChildren("/locks", false);
        Collections.sort(queue);
        int place = queue.indexOf(me.substring("/locks/".length()));
        if (place == 0) break;
        CountDownLatch gone = new CountDownLatch(1);
        if (zk.exists("/locks/" + queue.get(place - 1), event -> gone.countDown()) != null) gone.await();
    }
    Playground.enter("orders");
    Playground.leave("orders");
    zk.delete(me, -1);
}
`
)

// BenchmarkStep compares a step of a Java program with one of its Starlark twin. Java's should cost no more.
func BenchmarkStep(b *testing.B) {
	recipe, err := starlark.Compile(starlark.Source{Text: fmt.Sprintf(starlarkTwin, rounds)}, starlark.Source{}, nil)
	require.NoError(b, err)
	program := compile(b, fmt.Sprintf(javaTwin, rounds), java.Options{Clients: 3, Nodes: []string{"/locks"}})
	for _, drawn := range []bool{false, true} {
		b.Run(fmt.Sprint("drawn=", drawn), func(b *testing.B) {
			inStarlark, inJava := time.Hour, time.Hour
			for b.Loop() {
				for range 25 { // the best of many short runs, so that other work on the machine does not count
					inStarlark, inJava = min(inStarlark, stepTime(b, recipe, drawn)), min(inJava, stepTime(b, program, drawn))
				}
			}
			b.ReportMetric(float64(inStarlark), "ns/starlark-step")
			b.ReportMetric(float64(inJava), "ns/java-step")
			b.ReportMetric(float64(inJava)/float64(inStarlark), "java/starlark")
		})
	}
}

// stepTime is the mean time that a run takes to carry an action out and, if it is drawn, to make the frame.
// Choosing the actions is left out.
func stepTime(b *testing.B, program run.Program, drawn bool) time.Duration {
	b.Helper()
	r, err := run.New(program, run.Simulator(program), run.Options{Undrawn: !drawn})
	require.NoError(b, err)
	defer r.Stop()
	var spent, steps time.Duration
	for action, ok := r.Next(); ok; action, ok = r.Next() {
		began := time.Now()
		err := r.Apply(action)
		if drawn && err == nil {
			_, err = show.Frame(r, show.View{})
		}
		spent, steps = spent+time.Since(began), steps+1
		if err != nil {
			b.Fatal(err)
		}
	}
	require.Empty(b, r.Failures())
	return spent / steps
}
