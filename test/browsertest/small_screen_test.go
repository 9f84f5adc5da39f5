package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	stageFits = `$(".pic-stage").scrollHeight <= $(".pic-stage").clientHeight + 1`
	inSight   = `(({top, bottom}) => top >= 0 && bottom <= innerHeight)($(%s).getBoundingClientRect())`
)

func TestTheTimelineGivesWayOnALowScreen(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.Resize(1280, 720)
	tab.drawRun(server, "ensemble(5)\n"+ownerAndWatcher)
	const stepTop = `$("#step").getBoundingClientRect().top`
	before := Eval[float64](tab, stepTop)
	for _, name := range []string{"C", "D"} {
		tab.Click("#add-client .primary")
		tab.Wait("$(%s)", ".pic-card[data-client="+name+"]")
		if name == "C" {
			assert.Equal(t, 1, Eval[int](tab, `new Set($$(".pic-member").map((m) => m.offsetTop)).size`), "the members share a row")
		}
	}
	tab.Wait(`!$("#timeline").checkVisibility() && ` + stageFits)
	assert.InDelta(t, before, Eval[float64](tab, stepTop), 0.5, "Step stays under the pointer")

	tab.Click("#fold-timeline")
	tab.step(1)
	assert.Equal(t, 1, tab.Count("#timeline"), "the learner's choice stands")
	assert.Positive(t, tab.Count(".pic-column"))
}

func TestAPanelIsNotSqueezedUnderTheTree(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.Resize(1280, 720)
	for cell, underTree := range map[string]int{"1": 1, "a-long-host-name:8888": 0} {
		tab.drawRun(server, ownerAndWatcher+"client('C', watcher)\npanel('List', lambda world: [('True', ['"+cell+"'])])\n")
		assert.Equal(t, underTree, tab.Count(".pic-right .pic-panel"), cell)
	}
}

func TestAPhoneKeepsTheStoryInSight(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.Resize(390, 664)
	tab.Visit(server.URL + lockPath)
	tab.Click("#stage-1 .start")
	tab.Wait(`$("#narration").textContent && `+inSight, "#narration")
	tab.Wait(inSight, "#headline")

	tab.seekEnd()
	tab.WaitText("#notice", "whole run")
	tab.Wait(inSight, "#notice")
	tab.Click("#notice button")
	tab.Wait(inSight, "#stage-2 h2")
	assert.Empty(t, tab.Text("#notice"))
}
