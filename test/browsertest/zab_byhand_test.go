package browsertest

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// solveInRing is solve for a lesson on ZAB.
func (t *Tab) solveInRing(stage lesson.Stage, text string, press func(selector string)) {
	t.tb.Helper()
	solution, err := zabrun.Dialect.Parse(text)
	require.NoError(t.tb, err)
	t.WaitPosition(stage.At)
	t.switchRulesFor(stage, press)
	for _, line := range solution.Actions[stage.At:] {
		if t.Count(`#outcome [data-standing="reached"]`) > 0 {
			return
		}
		t.actInRing(line.String(), press)
	}
}

// switchRulesFor sets the switches as the variant of the stage's solution has them.
func (t *Tab) switchRulesFor(stage lesson.Stage, press func(selector string)) {
	t.tb.Helper()
	wrong := Eval[[]string](t, `((lesson) => {
		const { recipe } = lesson.variants.find(({ name }) => name === lesson.traces.find((trace) => trace.name === %s).variant);
		return $$(".zab-rule").filter((rule) => recipe.includes(rule.dataset.choice) === (rule.ariaChecked === "true")).map((rule) => rule.dataset.choice);
	})(JSON.parse($("#page-data").textContent).lesson)`, stage.Solution)
	for _, rule := range wrong {
		t.flip(rule, press)
	}
}

func (t *Tab) flip(rule string, press func(selector string)) {
	t.tb.Helper()
	button := fmt.Sprintf("[data-choice=%q]", rule)
	was := Eval[string](t, `$(%s).ariaChecked`, button)
	press(button)
	t.Wait(`$(%s).ariaChecked !== %s`, button, was)
	t.WaitReady()
}

// actInRing carries out a line of a trace with the picture's own controls.
func (t *Tab) actInRing(line string, press func(selector string)) {
	t.tb.Helper()
	if line == string(zabrun.Advance) {
		// Step would follow the stage's own trace, if that went on.
		require.Equal(t.tb, t.length(), t.position(), "only Step advances, and here it would not")
		t.actBy(press, "#step")
		return
	}
	action, err := zab.ParseAction(line)
	require.NoError(t.tb, err)
	server := fmt.Sprintf(`[data-opens="server %d"]`, action.Server)
	switch action.Verb {
	case zab.Wait:
		for range (action.Millis + zab.TickTime - 1) / zab.TickTime {
			t.actBy(press, `[data-kind="wait"]`)
		}
		return
	case zab.Write, zab.Read, zab.Sync:
		press(fmt.Sprintf(`[data-through="%d"]`, action.Server))
	case zab.Deliver, zab.Hold, zab.Release, zab.Drop:
		press(Eval[string](t, `'.zab-queue [data-opens="' + $$(%s).filter((each) => each.lastChild.textContent.split(" ")[0] === %s)[%s].dataset.opens + '"]'`,
			fmt.Sprintf(`.zab-queue [data-route="%d %d"]`, action.Server, action.Peer), action.Kind.String(), action.Skip))
	case zab.Cut, zab.Heal:
		if action.Server != 0 {
			press(server)
		}
		if low, high := min(action.Server, action.Peer), max(action.Server, action.Peer); low != 0 {
			press(fmt.Sprintf(`[data-link="link %d %d"]`, low, high))
			if !action.OneWay {
				action.Server, action.Peer = low, high
			}
		}
	case zab.Stop, zab.Start, zab.Timeout:
		press(server)
	default:
	}
	t.actBy(press, fmt.Sprintf("[data-action=%q]", action))
}
