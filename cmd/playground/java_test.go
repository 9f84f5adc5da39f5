package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/zkplayground/zkplayground/test/zktest"
)

// mainOf is a program whose statements start on line 2.
func mainOf(statements string) string {
	return "public class Main { public static void main(String[] args) throws Exception {\n" + statements + "\n} }\n"
}

func writeFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return folder
}

func TestStdoutGivesOnlyWhatJavaWould(t *testing.T) {
	for statements, want := range map[string]commandLine{
		`System.out.print(String.join("+", args)); System.err.println("warned");`: {0, "a b+--main", "warned\n"},
		`System.out.println("bye"); System.exit(7);`:                              {7, "bye\n", ""},
		`System.exit(-1);`: {255, "", ""},
		`throw new IllegalStateException("no");`: {
			1, "", "Exception in thread \"main\" java.lang.IllegalStateException: no\n\tat Main.main(Main.java:2)\n",
		},
		`System.out.println("\033[2J");`: {0, "\\x1b[2J\n", ""},
	} {
		assert.Equal(t, want, runCommandLine(t, "", "run", writeFile(t, "Main.java", mainOf(statements)), "--stdout", "--", "a b", "--main"))
	}
}

func TestAProgramThatNeverEndsIsLeftWithAWord(t *testing.T) {
	for statements, want := range map[string]struct {
		status int
		says   string
	}{
		"Thread.sleep(Long.MAX_VALUE);":                      {0, "A stays alive, with nothing more to do: its thread main is in Thread.sleep() at Main.java:2."},
		"System.in.read();":                                  {0, "A stays alive"},
		"Thread.currentThread().join();":                     {0, "A stays alive"},
		"new CountDownLatch(1).await();":                     {0, "A stays alive"},
		"Executors.newFixedThreadPool(1).execute(() -> {});": {0, "its thread pool-1-thread-1 waits for work"},
		`new ZooKeeper("h", 9000, null); while (true) {}`:    {0, "A stays alive"},
		"while (true) Thread.sleep(1000);":                   {0, "A would go round like this for ever"},
		`ZooKeeper zk = new ZooKeeper("h", 9000, null); while (zk.exists("/a", e -> {}) == null) Thread.sleep(500);`: {0, "A would go round"},
		`CountDownLatch l = new CountDownLatch(1); new ZooKeeper("h", 9000, e -> {}).exists("/a", true); l.await();`: {0, "waiting for someone else to change /a"},
		"for (int i = 0; ; i++) { System.out.println(i); Thread.sleep(9000); }":                                      {3, "with A still running"},
		"CountDownLatch never = new CountDownLatch(1); never.await();":                                               {1, "Client A waits at line 2 of Main.java"},
		`ZooKeeper zk = new ZooKeeper("h", 9000, null); for (;;) zk.exists("/", false);`:                             {3, "with A still running"},
	} {
		file := writeFile(t, "Main.java", mainOf(statements))
		transcript, plain := runCommandLine(t, "", "run", file), runCommandLine(t, "", "run", file, "--stdout")
		assert.Equal(t, []int{want.status, want.status}, []int{transcript.status, plain.status}, statements)
		assert.Contains(t, transcript.stdout[max(0, len(transcript.stdout)-1000):], want.says, statements)
		assert.Contains(t, plain.stderr, want.says, statements)
	}
}

func TestALoopThatEndsInTimeIsNotTakenForEndless(t *testing.T) {
	for _, statements := range []string{
		"long end = System.currentTimeMillis() + 5000; while (System.currentTimeMillis() < end) Thread.sleep(100);",
		"Thread beat = new Thread(() -> { while (true) LockSupport.parkNanos(1000000000); }); beat.setDaemon(true); beat.start(); Thread.sleep(60000);",
		"for (int i = 0; i < 3000; i++) Thread.sleep(1);",
	} {
		file := writeFile(t, "Main.java", "import java.util.concurrent.locks.*;"+mainOf(statements+`System.out.print("done");`))
		assert.Equal(t, commandLine{0, "done", ""}, runCommandLine(t, "", "run", file, "--stdout"), statements)
	}
}

func TestRunawayAndUnsupportedJavaEndsAtItsLineWithStatus2(t *testing.T) {
	for statements, want := range map[string]string{
		"while (true) {}":            "endless loop",
		"for (long i = 0; ; i++) {}": "endless loop",
		"for (int n = 0; ; n++) { for (int i = 0; i < 9000000; i++) {} Thread.sleep(1); }": "endless loop",
		"List<int[]> all = new ArrayList<>(); while (true) all.add(new int[100000]);":      "memory",
		"while (true) new Thread(() -> { for (;;) LockSupport.park(); }).start();":         "threads",
		`while (true) new ZooKeeper("h", 9000, null).exists("/", false);`:                  "ZooKeeper objects",
		`new java.net.Socket("localhost", 1);`:                                             "Socket",
		`new java.io.FileOutputStream("made").write(1);`:                                   "FileOutputStream",
		`Runtime.getRuntime().exec("true");`:                                               "exec",
	} {
		file := writeFile(t, "Main.java", "import java.util.concurrent.locks.*;"+mainOf(`System.out.println("before"); `+statements))
		got := runCommandLine(t, "", "run", file, "--stdout")
		assert.Equal(t, 2, got.status, statements)
		assert.Equal(t, "before\n", got.stdout, statements)
		assert.Regexp(t, `\Aplayground: .*Main\.java:2:.*`+want, got.stderr, statements)
	}
}

func TestATranscriptKeepsWhatWasPrintedBeforeAnError(t *testing.T) {
	got := runCommandLine(t, "", "run", writeFile(t, "Main.java", mainOf(`System.out.println("before"); new java.net.Socket("h", 1);`)))
	assert.Equal(t, 2, got.status)
	assert.Equal(t, "    | before\n", got.stdout)
}

func TestACompileErrorShowsItsLineWithACaret(t *testing.T) {
	file := writeFile(t, "Main.java", strings.ReplaceAll(mainOf("\tString 名 = \"锁\"; 名.lengt();"), "\n", "\r\n"))
	got := runCommandLine(t, "", "run", file)
	assert.Equal(t, 2, got.status)
	assert.Regexp(t, `\Aplayground: .*Main\.java:2:19: .*length.*\n\tString 名 = "锁"; 名\.lengt\(\);\n\t {20}\^\n\z`, got.stderr)

	long := runCommandLine(t, "", "run", writeFile(t, "Main.java", mainOf("int x = "+strings.Repeat("(", 100_000))))
	assert.Equal(t, 2, long.status)
	assert.Less(t, len(long.stderr), 1000)
}

func TestSourceInOtherEncodings(t *testing.T) {
	source := mainOf(`System.out.println("获得锁");`)
	gbk, err := simplifiedchinese.GBK.NewEncoder().String(source)
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	require.NoError(t, err)
	for _, c := range [][]string{{gbk, "--encoding", "GBK"}, {gbk, "--encoding", "gb2312"}, {gbk, "--encoding", "MS936"}, {utf16}, {"\ufeff" + source}} {
		got := runCommandLine(t, "", append([]string{"run", "--stdout", writeFile(t, "Main.java", c[0])}, c[1:]...)...)
		assert.Equal(t, commandLine{0, "获得锁\n", ""}, got, c[1:])
	}
	got := runCommandLine(t, "", "run", writeFile(t, "Main.java", gbk))
	assert.Equal(t, 2, got.status)
	assert.Regexp(t, `Main\.java:2: this file is not UTF-8.*--encoding GBK\n\z`, got.stderr)
}

var mavenProject = map[string]string{
	"pom.xml":                               "<project/>",
	"src/main/java/module-info.java":        "module demo {}",
	"src/main/java/demo/package-info.java":  "package demo;",
	"src/main/resources/conf/zk.properties": "hosts=here",
	"src/main/java/demo/target/Names.java":  `package demo.target; public class Names { public static String of(int n) { return "n" + n; } }`,
	"src/main/java/demo/App.java": `package demo;
		public class App {
			public static void main(String[] args) throws Exception {
				java.util.Properties settings = new java.util.Properties();
				settings.load(App.class.getResourceAsStream("/conf/zk.properties"));
				System.out.println(settings.get("hosts") + " " + demo.target.Names.of(1));
			}
		}`,
	"src/test/java/demo/AppTest.java": `package demo;
		import org.junit.*;
		public class AppTest {
			@Test public void passes() { System.out.println("passes"); }
			@Test public void fails() { Assert.assertEquals(1, 2); }
		}`,
	"target/generated-sources/App.java": "not Java",
	".idea/Template.java":               "not Java",
}

func TestAMavenFolder(t *testing.T) {
	folder := writeFolder(t, mavenProject)
	assert.Equal(t, commandLine{0, "here n1\n", ""}, runCommandLine(t, "", "run", folder, "--stdout"))
	assert.Equal(t, commandLine{0, "passes\n", ""}, runCommandLine(t, "", "run", folder, "--stdout", "--main", "AppTest#passes"))
	assert.Equal(t, 1, runCommandLine(t, "", "run", folder, "--stdout", "--main", "demo.AppTest").status)
	assert.Equal(t, 1, runCommandLine(t, "", "run", folder, "--main", "demo.AppTest#fails").status)
}

func TestBadUsageOfJavaIsNamed(t *testing.T) {
	file := writeFile(t, "Main.java", mainOf(""))
	two := writeFile(t, "Two.java", mainOf("")+strings.Replace(mainOf(""), "Main", "Other", 1))
	for want, args := range map[string][]string{
		"--main: several things could start this program; choose one of: Main, Other": {two},
		"did you mean Other?":                  {two, "--main", "Othre"},
		"there is nothing to start":            {writeFile(t, "Empty.java", "")},
		"Nowhere.java: no such file":           {"Nowhere.java"},
		"own arguments go after --":            {file, "localhost:2181"},
		"1 to 100 processes":                   {file, "--clients", "0"},
		"Path must start with /":               {file, "--node", "locks"},
		`"klingon" is unknown`:                 {file, "--encoding", "klingon"},
		"--variant is for lessons":             {file, "--variant", "taught"},
		"--stdout is for Java":                 {"sequential-lock", "--stdout"},
		"accepts 1 arg(s)":                     {"sequential-lock", "herd"},
		"at most 1024 KiB":                     {writeFile(t, "Big.java", strings.Repeat(" ", 2<<20))},
		"this file is not in the encoding GBK": {writeFile(t, "Bad.java", "\x81\n"), "--encoding", "GBK"},
		"has not made a ZooKeeper object yet": {
			writeFile(t, "Main.java", mainOf("Thread.sleep(1);")), "--trace", writeFile(t, "cut.trace", "cut A"),
		},
	} {
		got := runCommandLine(t, "", append([]string{"run"}, args...)...)
		assert.Equal(t, 2, got.status, want)
		assert.Contains(t, got.stderr, want)
	}
}

const trustingLock = "../../examples/java/TrustingLock.java"

func TestAJavaCounterexampleReplaysOnARealZooKeeper(t *testing.T) {
	target := []string{trustingLock, "--clients", "3", "--node", "/locks"}
	assert.Zero(t, runCommandLine(t, "", append([]string{"run"}, target...)...).status)
	out := filepath.Join(t.TempDir(), "found.trace")
	found := runCommandLine(t, "", append([]string{"check", "--faults", "1", "--out", out}, target...)...)
	require.Equal(t, 1, found.status, found)
	replay := append([]string{"run", "--trace", out}, target...)
	simulated := runCommandLine(t, "", replay...)
	assert.Equal(t, 1, simulated.status)
	assert.Equal(t, simulated, runCommandLine(t, "", append(replay, "--zk", zktest.Shared(t).Addr())...))
}

func TestASearchCanSayThatJavaHolds(t *testing.T) {
	got := runCommandLine(t, "", "check", writeFile(t, "Main.java", mainOf(`new ZooKeeper("h", 9000, null).close();`)))
	assert.Equal(t, 0, got.status)
	assert.Contains(t, got.stdout, "No failing trace exists")
}
