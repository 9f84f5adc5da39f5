package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheHomePage(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.Resize(1366, 768)
	tab.Navigate(server.URL + "/")
	tab.Wait(`$("#scene").dataset.position > 0`) // its lesson really plays
	assert.Less(t, tab.transferred(beforeFirstPicture), 100.0)
	assert.True(t, Eval[bool](tab, `$$(".door, #scene").every((e) => e.getBoundingClientRect().bottom <= innerHeight)`))
	assert.Zero(t, tab.transferred(`e.name.endsWith("search.json")`))

	tab.Click("#play")
	tab.WaitText("#play", "Play")

	tab.Click("#paste")
	tab.Wait(`$(".ed-input")?.value.includes("import org.apache.zookeeper")`)

	tab.Prefer("light", true)
	tab.Navigate(server.URL + "/")
	tab.Wait(`!$("#play").disabled`)
	assert.Equal(t, "Play", tab.Text("#play"), "with reduced motion it waits to be asked")

	for _, path := range []string{"/", "/zh/", "/glossary/", "/zh/glossary/"} {
		tab.Navigate(server.URL + path)
		for _, width := range []int{320, 390, 700, 1100, 1920} {
			tab.Resize(width, 800)
			tab.Wait(`document.documentElement.scrollWidth <= %s`, width)
		}
	}
}

func TestProgress(t *testing.T) {
	server, tab := Serve(t, Options{}), calmTab(t, 1366, 768)
	tab.Navigate(server.URL + "/")
	const status = `[data-lesson="sequential-lock"] .lesson-status`
	for content, message := range map[string]string{
		`{"version": 2}`: "version 2",
		`{"version": 1, "lessons": {"sequential-lock": 3}}`: "not a progress file",
		"{\xc4\xe3": "not UTF-8",
		`{"version": 1, "lessons": {"herd": ["no-such-stage"]}}`: "no progress in this course",
	} {
		tab.Upload("#import-progress", []byte(content))
		tab.WaitText("#progress-message", message)
	}
	assert.Contains(t, tab.Text("#begin"), "Start the course")

	sample, err := os.ReadFile("testdata/progress-v1.json")
	require.NoError(t, err)
	tab.Upload("#import-progress", append([]byte("\ufeff"), sample...))
	tab.WaitText("#progress-message", "2 stages in 1 lesson. It also has 1 stage that this course lacks")
	tab.Reload()
	tab.WaitText(status, "2 of")
	assert.Contains(t, Eval[string](tab, `$("#begin").href`), lockPath+"?stage=watch")
	assert.JSONEq(t, `{"version": 1, "lessons": {"herd": ["no-such-stage"], "sequential-lock": ["break", "fix"], "a-lesson-elsewhere": ["watch"]}}`,
		tab.Download("#export-progress"))

	tab.Upload("#import-progress", []byte(Eval[string](tab,
		`JSON.stringify({version: 1, lessons: {"sequential-lock": $$('[data-lesson="sequential-lock"] [data-stage]').map((e) => e.dataset.stage)}})`)))
	tab.WaitText(status, "Done")
	tab.WaitText("#progress-count", "1 of")
	assert.Contains(t, Eval[string](tab, `$("#begin").href`), "/leader-election/", "the main path goes on past the side trips")
}

func TestSearch(t *testing.T) {
	server, tab := Serve(t, Options{}), calmTab(t, 1366, 768)
	const field, chosen = "#search input", `#search [aria-selected="true"]`
	tab.Navigate(server.URL + "/")
	tab.Click(field)
	tab.Press("HERD")
	tab.WaitText(chosen, "Herd effect")
	assert.Empty(t, tab.Violations())
	tab.Press(kb.Escape)
	assert.Zero(t, tab.Count(chosen))
	tab.Press(kb.ArrowDown)
	tab.WaitText(chosen, "Term")
	tab.Press(kb.ArrowDown + kb.Enter)
	tab.Wait(`location.pathname === "/lessons/herd/"`)

	tab.Prefer("dark", true)
	tab.Navigate(server.URL + "/zh/glossary/")
	tab.Fill(field, "<b>长颈鹿")
	tab.WaitText("#search-status", "没有找到")
	tab.Fill(field, "临时节点")
	tab.Click(chosen)
	tab.WaitText(":target", "不能有子节点")
	tab.Wait(`$("#search-results").hidden`)
	assert.Empty(t, tab.Violations())

	tab.Reload()
	server.Stop()
	tab.ExpectError("search.json")
	tab.Fill(field, "zxid")
	tab.WaitText("#search-status", "没能加载")
	server.Start()
	tab.Fill(field, "ZXID")
	tab.WaitText(chosen, "事务 ID")
}

func TestATermExplainsItself(t *testing.T) {
	server, tab := Serve(t, Options{}), calmTab(t, 390, 720)
	tab.Visit(server.URL + lockPath)
	require.NotZero(t, tab.Count(".term"))
	tab.Click(".term")
	tab.Wait(`$(".term-explanation").textContent.includes($('.term[aria-expanded="true"]').dataset.explanation)`)
	assert.True(t, Eval[bool](tab, `((card, term) => card.left >= 0 && card.right <= innerWidth && card.bottom <= innerHeight &&
		Math.min(Math.abs(card.top - term.bottom), Math.abs(term.top - card.bottom)) < 10)
		(...[".term-explanation", '.term[aria-expanded="true"]'].map((s) => $(s).getBoundingClientRect()))`), "it is beside the term, and whole")
	assert.Empty(t, tab.Violations())
	tab.Click(".term")
	assert.Zero(t, tab.Count(".term-explanation"))

	tab.Press(" ")
	assert.Equal(t, 1, tab.Count(".term-explanation"))
	tab.Press(kb.Escape)
	assert.Equal(t, 1, tab.Count(`.term[aria-expanded="false"]:focus`))
	assert.Zero(t, tab.position(), "its keys do not drive the run")

	tab.Press(kb.Enter)
	tab.Click("#step")
	assert.Zero(t, tab.Count(".term-explanation"))
	tab.Click(".term")
	tab.Press(kb.Tab + kb.Enter)
	tab.Wait(`location.pathname !== %s`, lockPath)
}
