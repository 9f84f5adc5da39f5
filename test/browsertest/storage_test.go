package browsertest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	fillStorage = `(() => {
		for (let size = 1 << 23, n = 0; size > 0; n++) {
			try { localStorage.setItem("filler" + n, "x".repeat(size)) } catch { size >>= 1 }
		}
		return true;
	})()`
	// As Chromium does for a site that may not store data.
	blockStorage = `for (const area of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, area, {get() { throw new DOMException("Access is denied", "SecurityError") }});
	}`
	asksBeforeLeaving = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
)

func TestAFullStore(t *testing.T) {
	tab, server := visit(t, fixPath)
	tab.create("/stored")
	tab.Wait(fillStorage)
	tab.create("/" + strings.Repeat("n", 100))
	assert.Contains(t, Eval[string](tab, `Object.values(localStorage).find((record) => record.includes("trace"))`), "/stored",
		"what is stored does not give way to what cannot be")
	tab.write("Full")
	tab.create("/typed")
	tab.Click(`[data-backend="live"]`)
	tab.WaitText("#unsaved", "when you close this tab")
	assert.Empty(t, tab.Violations())
	assert.Equal(t, recipeOf("Full"), tab.Download(`#unsaved [data-file="recipe"]`))
	assert.Contains(t, tab.Download(`#unsaved [data-file="trace"]`), "create /typed")

	tab.Click("#reset")
	tab.Visit(server.URL + lockPath)
	tab.seekEnd()
	tab.WaitText("#outcome", "your progress is not saved")
	assert.Contains(t, tab.Download(".unsaved-progress button"), "watch")
	tab.bringBack("Full")
	tab.WaitText("#shell", "Created /typed")

	// With room again, the next write stores all that was waiting.
	tab.Wait("localStorage.clear() ?? true")
	tab.write("Roomy")
	assert.Zero(t, tab.Count("#unsaved"))
	other := tab.Sibling()
	other.Visit(server.URL + fixPath)
	other.bringBack("Full")
}

func TestABlockedStore(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.BeforeEachPage(blockStorage)
	tab.Navigate(server.URL + "/")
	tab.Upload("#import-progress", []byte(`{"version": 1, "lessons": {"herd": ["watch"]}}`))
	tab.WaitText("#progress-message", "could not be saved")

	tab.Visit(server.URL + fixPath + "&starlark")
	assert.Zero(t, tab.Count("#unsaved"))
	assert.False(t, Eval[bool](tab, asksBeforeLeaving))
	tab.write("Blocked")
	tab.WaitText("#unsaved", "when you reload or leave this page")
	tab.openStage("watch")
	tab.openStage("fix")
	assert.Equal(t, recipeOf("Blocked"), tab.Value(editor))
	tab.Click("#reset")
	tab.bringBack("Blocked")

	assert.True(t, Eval[bool](tab, asksBeforeLeaving))
	assert.Equal(t, recipeOf("Blocked"), tab.Download(`#unsaved [data-file="recipe"]`))
	assert.False(t, Eval[bool](tab, asksBeforeLeaving))
}
