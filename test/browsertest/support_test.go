package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"
)

func TestAnOldBrowserIsToldSo(t *testing.T) {
	server := Serve(t, Options{})
	for lack, c := range map[string]struct{ path, message string }{
		"delete HTMLElement.prototype.popover":                      {lockPath, "cannot run"},
		"delete window.WebAssembly":                                 {"/zh/", "无法运行"},
		`CSS.supports = (condition) => condition !== "selector(&)"`: {"/sandbox/", "Chrome or Edge 114"},
	} {
		tab := NewTab(t)
		tab.ExpectError("the page has no #page-data") // by which the modules stop
		tab.BeforeEachPage(lack)
		tab.Navigate(server.URL + c.path)
		tab.WaitText("main", c.message)
		assert.Zero(t, tab.Count("button, a"), lack)
		assert.Zero(t, tab.transferred(isEngine), lack)
	}
}

func TestATouchScreen(t *testing.T) {
	server, tab := Serve(t, classOptions(t, "")), calmTab(t, 1200, 800)
	Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	for _, path := range []string{"/", "/room/", "/sandbox/"} {
		tab.Navigate(server.URL + path)
		if path == "/sandbox/" {
			tab.WaitReady()
			tab.Wait(`$(".ed-input").focus() ?? true`)
		}
		assert.Empty(t, Eval[[]string](tab, `$$("input, select, textarea, .ed-sheet .ed-code")
			.filter((e) => parseFloat(getComputedStyle(e).fontSize) < 16).map((e) => e.outerHTML)`), "iOS would zoom on %s", path)
	}

	// The browser itself dismisses nothing for a script's event, as an older iOS does not for a tap.
	const tap = `$(%s).dispatchEvent(new PointerEvent("pointerdown", {bubbles: true})) && $("#trial").matches(":popover-open")`
	tab.Wait(`document.body.insertAdjacentHTML("beforeend", '<button id="trial-opener" popovertarget="trial"></button><p id="trial" popover><b></b></p>') ?? true`)
	tab.Wait(`$("#trial").showPopover() ?? true`)
	assert.True(t, Eval[bool](tab, tap, "#trial b"))
	assert.True(t, Eval[bool](tab, tap, "#trial-opener"), "its own click will close it")
	assert.False(t, Eval[bool](tab, tap, "#scene"))
}

func TestAFrozenPageLosesItsSession(t *testing.T) {
	t.Parallel() // it waits out a real session timeout
	server := Serve(t, classOptions(t, serverBackend))
	teacher, ann, bo := calmTab(t, 1280, 720), calmTab(t, 1280, 720), calmTab(t, 1280, 720)
	link := teacher.openRoom(server.URL, serverBackend, "sequential-lock/corrected")
	ann.joinAs(link, "Ann")
	bo.joinAs(link, "Bo")
	ann.stepOwn("created")
	bo.stepOwn("created")
	teacher.waitQueue("Ann", "Bo")

	// Bo's tab is as a long-hidden one, whose timers hardly ever fire. Ann's runs no script at all.
	bo.Wait(`(Array.from({length: setTimeout(() => {})}, (_, id) => clearTimeout(id)), window.setTimeout = window.setInterval = () => 0)`)
	Call(ann, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	teacher.WaitText(`[data-student="Ann"]`, "Sending no heartbeats")
	teacher.waitQueue("Bo")
	assert.Empty(t, teacher.Text(`[data-student="Bo"] .roster-connection`))
}
