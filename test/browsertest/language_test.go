package browsertest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web"
)

const (
	bilingual  = "../../internal/lesson/testdata/v2"
	deployPath = "/lessons/deploy/"
)

func (t *Tab) waitLanguage(language string) {
	t.tb.Helper()
	t.Wait(`$("#languages [aria-pressed=true]")?.dataset.language === %s && document.body.dataset.language === %[1]s`, language)
	t.WaitReady()
}

func (t *Tab) switchTo(language string) {
	t.tb.Helper()
	t.Click(`#languages [data-language="` + language + `"]`)
	t.waitLanguage(language)
}

func TestALessonInTwoLanguages(t *testing.T) {
	server, tab := Serve(t, Options{Site: web.Config{Lessons: bilingual}}), NewTab(t)
	tab.Prefer("light", true)
	try := newcomers(t, tab, server)
	premise := func() string { return Eval[string](tab, `$(".lesson-stage:not([hidden]) .premise").innerText`) }
	javaFix := contentOf(t, bilingual+"/deploy/java/corrected/Claim.java")

	try("opens in Java, and remembers the switch", deployPath, func(t *testing.T) {
		tab.waitLanguage("java")
		assert.Contains(t, tab.Value(editor), "class Claim")
		assert.Contains(t, premise(), "throws NodeExistsException if")
		tab.step(1)
		tab.WaitText("#caption", "create returned")
		tab.switchTo("starlark")
		tab.WaitText("#caption", "create has no err")
		tab.WaitText("#notice", "Starlark is a small dialect of Python")
		assert.Equal(t, 1, tab.position(), "a shared trace keeps its place")
		assert.Contains(t, premise(), "A call returns NodeExists if")
		assert.Empty(t, tab.Violations())
		tab.Visit(server.URL + deployPath + "?stage=guess")
		tab.waitLanguage("starlark")
		tab.WaitPosition(2)
		tab.Visit(server.URL + deployPath + "?stage=guess&java")
		tab.waitLanguage("java")
		tab.WaitPosition(3)
	})
	try("a stage that has only Java leaves the choice as it is", deployPath+"?starlark", func(t *testing.T) {
		tab.openStage("crowd")
		tab.waitLanguage("java")
		assert.Equal(t, 1, tab.Count(`#languages [data-language="starlark"][aria-disabled]`))
		tab.openStage("fix")
		tab.waitLanguage("starlark")
	})
	try("the lesson's files can be read but not changed", deployPath+"?stage=fix", func(t *testing.T) {
		assert.False(t, Eval[bool](tab, "$(%s).readOnly", editor))
		tab.Click(`[data-file="Deployer.java"]`)
		tab.Wait("$(%[1]s).readOnly && $(%[1]s).value.includes('class Deployer')", editor)
		assert.Zero(t, tab.Count(".ed-tool"))
		assert.Empty(t, tab.Violations())
	})
	try("each language has its own edit", deployPath+"?stage=fix", func(t *testing.T) {
		tab.Fill(editor, javaFix)
		tab.switchTo("starlark")
		assert.Contains(t, tab.Value(editor), "def deployer")
		tab.write("Mine")
		tab.switchTo("java")
		assert.Equal(t, javaFix, tab.Value(editor))
		tab.Reload()
		tab.waitLanguage("java")
		assert.Equal(t, javaFix, tab.Value(editor))
		tab.Click("#check-fix")
		tab.waitStanding("fixed")
		assert.Contains(t, tab.Text("#verdict"), "(deployers=3)")
		tab.bringBack("Mine")
		tab.waitLanguage("starlark")
		assert.Equal(t, recipeOf("Mine"), tab.Value(editor))
	})
	try("a finding is played, and shared, in the setting that it was found in", deployPath+"?stage=fix", func(*testing.T) {
		tab.Fill(editor, `class Claim { static boolean tryClaim(ZooKeeper zk) { return !Playground.name().equals("B"); } }`)
		tab.Click("#check-fix")
		tab.WaitText("#verdict", "Clients A and C are in")
		tab.Wait(`$('.pic-card[data-client="C"]')`)
		tab.seekEnd()
		tab.Click("#open-menu")
		tab.Click("#share")
		tab.Wait(`$("dialog[open]")`)
		link, end := tab.Value("#share-link"), tab.position()
		tab.Navigate(server.URL + "/room/")
		tab.Wait(`localStorage.setItem("zk-playground.language", '{"version": 1, "language": "starlark"}') ?? true`)
		tab.Visit(link)
		tab.waitLanguage("java")
		tab.WaitPosition(end)
		tab.WaitText("#caption", "Clients A and C are in")
	})
	try("Starlark cannot declare its way out", deployPath+"?stage=fix&starlark", func(t *testing.T) {
		tab.Fill(editor, `client("Only", lambda zk: (enter(zk.name), leave(zk.name)))`)
		tab.Click("#check-fix")
		tab.WaitText("#verdict", "The lesson decides which clients run")
		tab.Wait(`$('[data-result="fails"]') && $('.pic-card[data-client="B"]')`)
		tab.seekEnd()
		assert.Empty(t, tab.Text("#notice"))
	})
	try("Starlark that is pasted over Java opens as Starlark", deployPath+"?stage=fix", func(t *testing.T) {
		tab.Fill(editor, contentOf(t, bilingual+"/deploy/corrected.star"))
		tab.waitLanguage("starlark")
		tab.Click("#check-fix")
		tab.waitStanding("fixed")
	})
}

func TestWhatWasStoredBeforeJavaOpensInStarlark(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	try := newcomers(t, tab, server)
	store := func() {
		tab.Wait(`Object.entries(JSON.parse(%s)).map(([key, record]) => localStorage.setItem(key, JSON.stringify(record)))`, contentOf(t, "testdata/storage-v1.json"))
	}

	try("a link without its recipe", strings.Fields(contentOf(t, "testdata/links-v1-without-recipe.txt"))[0], func(t *testing.T) {
		tab.WaitPosition(13)
		assert.Equal(t, contentOf(t, "../../lessons/one-shot-watch/corrected.released.star"), tab.Value(editor))
	})
	try("a link to a recipe that was never corrected", lockPath+fragmentOf(t, map[string]any{
		"lesson": "sequential-lock", "stage": "watch", "variant": "taught", "trace": "step A\n", "position": 1,
	}), func(t *testing.T) {
		tab.waitLanguage("starlark")
		tab.WaitPosition(1)
		assert.Contains(t, tab.Value(editor), "def order(zk)")
	})
	try("a saved edit", lockPath, func(t *testing.T) {
		store()
		tab.Visit(server.URL + fixPath)
		tab.waitLanguage("starlark")
		assert.Contains(t, tab.Value(editor), "已保存")
	})
	try("History, for someone who has since chosen Java", lockPath, func(*testing.T) {
		store()
		tab.Visit(server.URL + fixPath + "&java")
		tab.waitLanguage("java")
		tab.bringBack("/sample")
		tab.waitLanguage("starlark")
		tab.Wait(`$('.pic-node[data-path="/sample"]') && $('.pic-card[data-client="Kept"]')`)
	})
}

func TestAClassInJava(t *testing.T) {
	options := classOptions(t, serverBackend)
	options.Site.Lessons = bilingual
	server, teacher, ann := Serve(t, options), calmTab(t, 1280, 720), calmTab(t, 1280, 720)

	t.Run("follows the teacher's language", func(t *testing.T) {
		teacher.Lend(t)
		ann.Lend(t)
		ann.Navigate(teacher.openRoom(server.URL, "", "deploy"))
		teacher.WaitText("#room-state", "1 student")
		teacher.switchTo("java")
		teacher.step(2)
		ann.waitLanguage("java")
		ann.waitSameStage(teacher)
	})
	t.Run("runs a lesson's Java on one tree", func(t *testing.T) {
		teacher.Lend(t)
		ann.Lend(t)
		teacher.Wait("sessionStorage.clear() ?? true")
		ann.joinAs(teacher.openRoom(server.URL, serverBackend, "deploy/crowd/java"), "Ann")
		assert.Contains(t, ann.Value(editor), "class Claim")
		ann.stepOwn("session", "/jobs/deploy")
		teacher.Wait(`$('.pic-node[data-path="/jobs/deploy"]')`)
	})
}

func TestTheHerdIsPlottedInJava(t *testing.T) {
	tab, server := arrive(t, "/lessons/herd/")
	herd, _ := lesson.Builtin().Lesson("herd", "en")
	var done []string
	for _, stage := range herd.Stages {
		done = append(done, stage.ID)
	}
	tab.Wait(`localStorage.setItem("zk-playground.progress", JSON.stringify({version: 1, lessons: {herd: %s}})) ?? true`, done)
	tab.Visit(server.URL + "/lessons/herd/")
	tab.waitLanguage("java")
	tab.Choose(`[data-param="contenders"]`, 4)
	tab.Wait(`$$(".pic-card").length === 4 && $$("#plot [data-series] b").map((b) => b.textContent).join() === "6,3"`)
	assert.Empty(t, tab.Text("#plot-problem"))
}
