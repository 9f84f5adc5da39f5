package machine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

func TestAWaitingThreadShowsItsCallsAndVariables(t *testing.T) {
	m := begin(t, `static long total = 7; int size = 2; enum Side { LEFT }
		void rest(Object o) throws Exception {
			{ int gone = 1; }
			char unset, set;
			set = 'x';
			if (o instanceof String unused) {}
			if (o instanceof Side side) {
				Thread.sleep(5);
				double later = side.ordinal();
			}
		}`+inMain(`new Main().rest(Side.LEFT);`))
	require.Equal(t, machine.Waits, m.Run(0).Reason)
	stack := m.Stack(0)
	require.Len(t, stack, 3)
	assert.Equal(t, "java.lang.Thread.sleep", stack[0].Class+"."+stack[0].Method)
	assert.Equal(t, []machine.Frame{{Class: "Main", Method: "rest", File: "Main.java", Line: 8}, {Class: "Main", Method: "main", File: "Main.java", Line: 11}}, stack[1:])
	assert.Equal(t, []string{"Main this = Main{size=2}", "Object o = LEFT", "Side side = LEFT", "char set = 'x'"}, described(m, m.Locals(0, 1)))
	assert.Equal(t, []string{"String[] args = []"}, described(m, m.Locals(0, 2)))
	assert.Equal(t, []string{"long Main.total = 7"}, described(m, m.Statics()))
}

func TestValuesAreDescribedWithoutRunningJava(t *testing.T) {
	const list, pairs, concurrent = `(List.of(3, 1, 2))`, `(Map.of("k", 1))`, "new java.util.concurrent."
	cases := [][2]string{
		{`null`, `null`}, {`"a\n中"`, `"a\n中"`}, {`1.0f`, `1.0`}, {`true`, `true`}, {`Main.class`, `Main.class`},
		{`new int[][] {{1}, null}`, `[[1], null]`}, {`"data".getBytes()`, `bytes "data"`}, {`new byte[] {0, -1}`, `[0, -1]`},
		{`new Thread("t")`, `Thread(t)`}, {`new Error("e")`, `Error(e)`}, {`new Object()`, `Object`}, {`new Loop()`, `Loop{self=Loop{self=Loop}}`},
		{`new StringBuilder("b")`, `StringBuilder("b")`}, {`Optional.of(1)`, `Optional(1)`},
		{concurrent + `atomic.AtomicInteger(4)`, `AtomicInteger(4)`}, {concurrent + `CountDownLatch(2)`, `CountDownLatch(2)`},
		{`new org.apache.zookeeper.WatchedEvent(org.apache.zookeeper.Watcher.Event.EventType.NodeDeleted, null, "/a")`, `WatchedEvent(null, NodeDeleted, "/a")`},
		{`List.of` + `(3, 1, 2)`, `[3, 1, 2]`}, {`Arrays.asList(3, null)`, `[3, null]`}, {`new ArrayList<>()`, `[]`}, {`new HashMap<>()`, `{}`},
		{`new HashSet<>` + list, `[1, 2, 3]`}, {`new TreeSet<>` + list, `[1, 2, 3]`}, {`new PriorityQueue<>` + list, `[1, 3, 2]`},
		{concurrent + `ConcurrentHashMap<>(Map.of("k", 1)).keySet()`, `["k"]`},
		{`"x".repeat(500)`, `"` + strings.Repeat("x", 119) + "…"},
	}
	for _, maker := range []string{
		"new ArrayList<>", "new Vector<>", "new ArrayDeque<>", "new LinkedList<>", "new LinkedHashSet<>", "Collections.unmodifiableList",
		"Collections.synchronizedList", concurrent + "CopyOnWriteArrayList<>", concurrent + "LinkedBlockingQueue<>",
	} {
		cases = append(cases, [2]string{maker + list, `[3, 1, 2]`})
	}
	for _, maker := range []string{"", "new HashMap<>", "new LinkedHashMap<>", "new TreeMap<>", "Collections.synchronizedMap", concurrent + "ConcurrentHashMap<>"} {
		cases = append(cases, [2]string{maker + pairs, `{"k"=1}`})
	}
	var all strings.Builder
	for _, c := range cases {
		all.WriteString(c[0] + ",\n")
	}
	m := begin(t, `static class Loop { Loop self = this; }`+inMain(`Object[] all = {`+all.String()+`}; Thread.sleep(1);`))
	require.Equal(t, machine.Stop{Reason: machine.Waits}, settle(m, 0))
	values := m.Fields(m.Locals(0, 1)[1].Value)
	for i, c := range cases {
		assert.Equal(t, c[1], m.Describe(values[i]), c[0])
	}
	assert.Equal(t, []string{`Object ["k"] = 1`}, described(m, m.Contents(values[len(values)-1].Value)))
}
