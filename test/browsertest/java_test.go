package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/zktest"
)

const (
	javaPath   = "/sandbox/?java"
	javaFolder = "testdata/java"
)

func javaSource(tb testing.TB, class string) string {
	tb.Helper()
	source, err := os.ReadFile(filepath.Join(javaFolder, "src/com/example/lock", class+".java"))
	require.NoError(tb, err)
	return string(source)
}

func (t *Tab) open(button string, paths ...string) {
	t.tb.Helper()
	for i, path := range paths {
		paths[i], _ = filepath.Abs(path)
	}
	Run(t, chromedp.SetUploadFiles(chromedp.CSS(button+" + input"), paths))
}

func (t *Tab) waitFiles(names ...string) {
	t.tb.Helper()
	t.Wait(`$$(".ed-tabs [data-file]").map((tab) => tab.dataset.file).join() === %s`, strings.Join(names, ","))
}

// waitDriver waits until a program that starts from a class takes actions.
func (t *Tab) waitDriver(name string) {
	t.tb.Helper()
	t.Wait(`$("#start-main").value === %s && !$("#step").disabled`, name)
}

func (t *Tab) stepUntil(condition string) {
	t.tb.Helper()
	for !Eval[bool](t, "Boolean("+condition+")") {
		t.step(1)
	}
}

func (t *Tab) console() []string {
	t.tb.Helper()
	return Eval[[]string](t, `$$(".pic-written").map(({dataset, lastChild}) => [dataset.by, dataset.kind, lastChild.lastChild?.data].join(" "))`)
}

func TestAPastedLockIsSteppedOnALiveZooKeeper(t *testing.T) {
	var options Options
	options.Servers.Live.Hosts = zktest.Shared(t).Addr()
	server, tab := Serve(t, options), calmTab(t, 1440, 900)
	tab.Visit(server.URL + "/sandbox/")
	tab.useBackend(liveBackend)
	asFromAWebPage := strings.NewReplacer("\n", "\r\n", "    ", "\u00a0 \u00a0 ")
	tab.Fill(editor, asFromAWebPage.Replace(javaSource(t, "DistributedLock")+javaSource(t, "Demo")))
	tab.waitDriver("com.example.lock.Demo")
	assert.Equal(t, 1, tab.Count(`[data-variant="java"][aria-pressed="true"]`))

	tab.stepUntil(`$('.pic-place[data-status="waits"]')`)
	assert.Equal(t, 2, tab.Count(`.pic-node[data-path^="/locks/seq-"]`))
	assert.Equal(t, []string{"A out seller-1 获取锁"}, tab.console())
	tab.stepUntil(`$('.pic-written[data-kind="exit"]')`)
	assert.Equal(t, []string{
		"A out seller-1 获取锁", "A err sold 1", "A out seller-2 获取锁", "A err sold 2", "A exit Process finished with exit status 0",
	}, tab.console())

	tab.Choose("#scrubber", 0)
	tab.WaitPosition(0)
	assert.Empty(t, tab.console())
	tab.take("crash A")
	tab.WaitText(`[data-client="A"]`, "Crashed")
}

func TestJavaThreads(t *testing.T) {
	tab, server := visit(t, javaPath)
	tab.Prefer("light", true)
	tab.open("#open-folder", javaFolder)
	tab.waitFiles("Demo.java", "DistributedLock.java")
	tab.waitDriver("com.example.lock.Demo")
	marker := func(thread string) string { return fmt.Sprintf(`.ed-line:has([title="A: %s"])`, thread) }

	t.Run("each thread has its own Step, and the editor follows it into its file", func(t *testing.T) {
		tab.Lend(t)
		tab.stepUntil(`$('#scene [data-action="step A thread 3"]')`)
		assert.Equal(t, "Run A3 seller-2", tab.Text(`#scene [data-action="step A thread 3"]`))
		tab.stepUntil(`$(".pic-written")`)
		for !strings.Contains(tab.Text(marker("seller-2")), "zk.getChildren") {
			tab.take("step A thread 3")
		}
		assert.Equal(t, "DistributedLock.java", tab.Text(`.ed-tabs [aria-selected="true"]`))
		assert.Equal(t, 1, tab.Count(`.ed-tabs [data-file="Demo.java"] [title="A: seller-1"]`), "the other sleeps in the other file")
	})
	t.Run("its calls, locals and fields can be opened, and stay open", func(t *testing.T) {
		tab.Lend(t)
		const thread = `[data-thread-name="seller-2"] `
		tab.Click("#variables-tab")
		tab.Click(thread + `summary:has([data-variable="this"])`)
		tab.WaitText(thread+`[data-variable="currentNode"]`, "/locks/seq-0000000001")
		tab.Click(thread + "[data-action]")
		tab.WaitText(thread+`[data-variable="waitPath"]`, "/locks/seq-0000000000")
		assert.Equal(t, "1", tab.Text(thread+`[data-variable="index"]`))
		assert.Equal(t, "0", tab.Text(`[data-variable$="sold"]`))
		assert.Empty(t, tab.Violations())
		tab.Click(thread + `[data-file="Demo.java"]`)
		tab.WaitText(`.ed-tabs [aria-selected="true"]`, "Demo.java")
	})
	t.Run("a link shows the same moment in another browser", func(t *testing.T) {
		tab.Lend(t)
		tab.Click("#share")
		tab.Wait(`$("#share-link").value.includes("#v2.")`)
		other := NewTab(t)
		other.Visit(tab.Value("#share-link"))
		other.waitSameStage(tab)
		other.waitFiles("Demo.java", "DistributedLock.java")
	})
	t.Run("the next visit opens in Java, with the files", func(t *testing.T) {
		tab.Lend(t)
		tab.Visit(server.URL + "/zh/sandbox/")
		tab.waitFiles("Demo.java", "DistributedLock.java")
		tab.Click(`[data-variant="recipe"]`)
		tab.Wait(`$(%s).value.startsWith("def member") && $("#console-tab").hidden`, editor)
	})
}

func TestStoredJavaOpens(t *testing.T) {
	link, err := os.ReadFile("testdata/link-v2.txt")
	require.NoError(t, err)
	stored, err := os.ReadFile("testdata/storage-java-v1.json")
	require.NoError(t, err)

	tab, server := visit(t, "/sandbox/#"+strings.TrimSpace(string(link)))
	tab.WaitText(".pic-written", "/样例/by B")
	tab.Navigate(server.URL + "/room/")
	tab.Wait(`(localStorage.clear(), Object.entries(JSON.parse(%s)).map(([key, record]) => localStorage.setItem(key, JSON.stringify(record))))`, string(stored))
	tab.Visit(server.URL + "/sandbox/")
	tab.waitFiles("Hello.java", "Names.java")
	tab.take("step A")
	tab.WaitText(".pic-written", "/样例/by A")
}

func TestJavaInRooms(t *testing.T) {
	server := Serve(t, classOptions(t, serverBackend))
	teacher, student := calmTab(t, 1280, 720), calmTab(t, 390, 844)

	t.Run("a class follows the teacher's Java", func(t *testing.T) {
		teacher.Lend(t)
		student.Lend(t)
		student.Navigate(teacher.openRoom(server.URL, "", ""))
		teacher.Click(`[data-variant="java"]`)
		teacher.waitDriver("Lock")
		teacher.stepUntil(`$(".pic-written")`)
		student.waitSameStage(teacher)
		student.WaitText(".pic-written", "I hold /locks/n-0000000000")
	})
	t.Run("a student runs their own Java on the class's tree, and a reload keeps their place in it", func(t *testing.T) {
		teacher.Lend(t)
		student.Lend(t)
		student.joinAs(teacher.openRoom(server.URL, serverBackend, "sequential-lock/taught"), "Ann")
		student.Click("#recipe-tab")
		student.Fill(editor, `ZooKeeper zk = new ZooKeeper("h", 30000, null);
System.out.println(zk.create("/" + Playground.name(), null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL));
System.out.println(zk.exists("/Ann", false).getEphemeralOwner() == zk.getSessionId());`)
		student.Click("#run-edit")
		student.WaitText(".ed-gutter", "Ann")
		student.stepOwn("session", "created")
		teacher.Wait(`$('.pic-node[data-path="/Ann"][data-owner="Ann"]')`)
		student.Reload()
		student.WaitText(".pic-written", "/Ann")
		student.stepOwn("exists")
		student.WaitText(".pic-written", "true")
	})
}

const curatorLock = `import org.apache.curator.framework.*;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryOneTime;

public class Main {
    public static void main(String[] args) throws Exception {
        CuratorFramework client = CuratorFrameworkFactory.newClient("localhost", new RetryOneTime(100));
        client.start();
        InterProcessMutex lock = new InterProcessMutex(client, "/lock");
        lock.acquire();
        lock.release();
    }
}`

func TestSteppingIntoAndOverCurator(t *testing.T) {
	tab, _ := visit(t, javaPath)
	tab.Fill(editor, curatorLock)
	tab.waitDriver("Main")
	tab.stepUntil(`$("#into-curator").checkVisibility()`)
	const marked = `.ed-line:has([title="A: main"])`
	assert.Contains(t, tab.Text(marked), "acquire()")

	tab.Click("#into-curator input")
	tab.WaitText(`.ed-tabs [aria-selected="true"]`, "curator/InterProcessMutex.java")
	assert.Contains(t, tab.Text(marked), "forPath")
	assert.True(t, Eval[bool](tab, `$(%s).readOnly`, editor))
	tab.Click("#into-curator input")
	tab.waitFiles("Main.java")
	assert.Equal(t, curatorLock, tab.Value(editor))

	tab.stepUntil(`$('.pic-card')?.textContent.includes("Connected") && $("#over-curator").ariaDisabled !== "true"`)
	before := tab.position()
	tab.Click("#over-curator")
	tab.WaitText(marked, "lock.release()")
	assert.Greater(t, tab.position(), before+1)
	assert.Equal(t, 1, tab.Count(`.pic-node[data-path^="/lock/_c_"][data-owner="A"]`), "it stops before the next call")
	assert.Empty(t, tab.Violations())
}
