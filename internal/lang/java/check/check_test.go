package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/check"
	"github.com/zkplayground/zkplayground/internal/lang/java/derive"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// What javac accepts and rejects is compared in test/javatest. These are the places where we say more, or ask less.

func checked(t *testing.T, source string) error {
	t.Helper()
	files, err := syntax.Parse("A.java", source)
	require.NoError(t, err)
	for _, file := range files {
		require.NoError(t, derive.Complete(file))
	}
	_, err = check.Files(files)
	return err
}

func TestNearMisses(t *testing.T) {
	for source, want := range map[string]string{
		`int count = 0; cuont++;`:                          "1:16: cannot find symbol: variable cuont; did you mean count?",
		`string s;`:                                        "1:1: cannot find symbol: class string; did you mean String?",
		`system.out.println();`:                            "did you mean System?",
		`System.out.printn("");`:                           "1:11: cannot find symbol: method printn in PrintStream; did you mean print",
		`int n = "".length;`:                               "did you mean length()?",
		`Object o = new ArrayList<>().getFirst();`:         "no method getFirst in Java 17; use get(0)",
		`int n = new int[0].lengt;`:                        "did you mean length?",
		`Zookeeper zk = null;`:                             "did you mean ZooKeeper?",
		`Object o = CreateMode.EPHEMERAL_SEQUENTAL;`:       "did you mean EPHEMERAL_SEQUENTIAL?",
		`switch (CreateMode.EPHEMERAL) { case EPHEMERL: }`: "did you mean EPHEMERAL?",
		"import java.util.Lsit;\nclass A {}":               "1:17: cannot find symbol: class java.util.Lsit; did you mean List?",
		`class A implements Watcher { @Override public void procss(WatchedEvent e) {} public void process(WatchedEvent e) {} }`: "did you mean process?",
	} {
		assert.ErrorContains(t, checked(t, source), want, source)
	}
}

func TestWhatAPasteLeavesOutOrWeLackIsNoMistake(t *testing.T) {
	for name, source := range map[string]string{
		"well-known classes":      `Map<String, Stat> m = new HashMap<>(); CountDownLatch l; Object o = Ids.OPEN_ACL_UNSAFE; EventType t = EventType.None;`,
		"unused imports":          "import sun.misc.Unsafe;\nimport com.acme.*;\nimport static com.acme.Tools.*;\nclass A {}",
		"a missing class in use":  "import com.acme.Json;\nclass A { String f(Json j) { int n = j.size() + Json.MAX; for (String s : j) {} return Json.of(x -> x.y(), j).z; } }",
		"a missing superclass":    "import com.acme.Base;\nclass A extends Base { A() { super(1); } @Override void f() { g(field); super.f(); Inner i; } }",
		"a missing interface":     "import com.acme.Hook;\nclass A implements Hook { @Override public void on(Event e) {} Hook h = this, l = () -> {}; }",
		"a missing exception":     "import com.acme.Oops;\nclass A { void f() throws Oops { try { f(); } catch (Oops | RuntimeException e) { throw new Oops(); } } }",
		"a missing type argument": "import com.acme.Item;\nclass A { int f(List<Item> all) { return all.stream().map(Item::size).map(n -> n + 1).findFirst().orElse(0); } }",
		"a real class we lack":    `Process p = new ProcessBuilder("ls").start(); System.out.println(p.waitFor());`,
		"a real method we lack":   `Object m = String.class.getDeclaredMethods()[0].getName();`,
		"a real overload we lack": `org.junit.jupiter.api.Assertions.assertEquals(1, Integer.valueOf(1), () -> "why");`,
		"a full name":             `String s = com.acme.Json.write(1); org.acme.Thing t = null;`,
		"unknown annotations":     `@Component class A { @Autowired @Value("${x}") String x; }`,
	} {
		assert.NoError(t, checked(t, source), name)
	}
}

func repeat(count int, line func(i int) string) string {
	var b strings.Builder
	for i := 1; i <= count; i++ {
		b.WriteString(line(i) + "\n")
	}
	return b.String()
}

func TestSourceThatWouldTakeForEverIsRefused(t *testing.T) {
	for want, source := range map[string]string{
		"too complex":      "var a0 = 1;" + repeat(60, func(i int) string { return fmt.Sprintf("var a%d = Map.entry(a%d, a%[2]d);", i, i-1) }),
		"65535 characters": `final String a0 = "x";` + repeat(60, func(i int) string { return fmt.Sprintf("final String a%d = a%d + a%[2]d;", i, i-1) }),
		"2000 local":       repeat(3000, func(i int) string { return fmt.Sprintf("int a%d = 0;", i) }),
		"200 supertypes":   "class A0 {}" + repeat(1500, func(i int) string { return fmt.Sprintf("class A%d extends A%d {}", 1501-i, 1500-i) }),
		"cyclic":           "class A extends B {} class B extends A {}",
		"involving U":      "class A<T extends U, U extends T> {}",
	} {
		assert.ErrorContains(t, checked(t, source), want)
	}
}

func TestManyAndNestedGenericCallsStayWithinTheLimits(t *testing.T) {
	const depth = 25
	entries := repeat(500, func(i int) string { return fmt.Sprintf("Map.entry(%d, List.of(%[1]d)),", i) })
	assert.NoError(t, checked(t, "Map<Integer, List<Integer>> m = Map.ofEntries("+entries+"null); var all = List.of("+entries+"null);"))
	assert.NoError(t, checked(t, "String s = "+strings.Repeat("Objects.requireNonNull(", depth)+`""`+strings.Repeat(")", depth)+";"))
	assert.NoError(t, checked(t, "ExecutorService e = null; "+strings.Repeat("e.submit(() -> ", depth)+"1"+strings.Repeat(")", depth)+";"))
}
