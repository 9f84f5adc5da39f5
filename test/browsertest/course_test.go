package browsertest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web"
)

var sweep = flag.Bool("sweep", false, "finish every lesson, and not only the main path and a few side trips")

// usualSideTrips have what the main path lacks: a crowd, and the ring of ZAB.
var usualSideTrips = []string{"herd", "server-election", "recovery"}

func TestEveryStageCanBeCompleted(t *testing.T) {
	server, tab := Serve(t, Options{}), NewTab(t)
	tab.Prefer("light", true)
	lessons := lesson.Builtin().Lessons("en")
	completed := 0
	for n, l := range lessons {
		if l.Side && !*sweep && !slices.Contains(usualSideTrips, l.ID) {
			continue
		}
		t.Run(l.ID, func(t *testing.T) {
			tab.Lend(t)
			tab.Visit(server.URL + []string{"", "/zh"}[n%2] + "/lessons/" + l.ID + "/")
			for i, stage := range l.In(recipe.Java).Stages {
				section := fmt.Sprintf("#stage-%d ", i+1)
				tab.WaitReady()
				require.Zero(t, tab.Count("#outcome .note"), "stage %s is done before it has begun", stage.ID)
				complete(t, tab, section, stage)
				tab.Wait(`$("#stages [aria-current]").hasAttribute("data-done")`)
				assert.Empty(t, Eval[[]string](tab, layoutFaults), stage.ID)
				if i+1 < len(l.Stages) {
					tab.Click("#next-stage")
				}
			}
			completed++
		})
	}
	tab.Navigate(server.URL)
	tab.WaitText("#progress-count", fmt.Sprintf("%d of %d", completed, len(lessons)))
}

func complete(t *testing.T, tab *Tab, section string, stage lesson.Stage) {
	t.Helper()
	switch stage.Kind {
	case lesson.Watch:
		tab.playOut()
	case lesson.Predict:
		tab.predict()
		tab.Wait("$(%s)", section+`[data-answer="right"]`)
	case lesson.Goal:
		tab.solve(stage, tab.Click)
		tab.waitStanding("reached")
	case lesson.Fix:
		tab.Click(section + `[data-reveals="solution"]`)
		tab.Click(section + ".apply")
		tab.Click("#check-fix")
		tab.Wait(`$("[data-result]")`)
		require.Equal(t, 1, tab.Count(`[data-result="holds"]`), tab.Text("#verdict"))
	}
}

// playOut goes to the end of the trace or, without one, of the default schedule.
func (t *Tab) playOut() {
	t.tb.Helper()
	t.WaitReady()
	if t.length() > 0 {
		t.seekEnd()
		return
	}
	t.Wait(`$("#step").click() ?? $("#step").ariaDisabled`)
}

func TestStagesAreNotWonByCheating(t *testing.T) {
	tab, _ := visit(t, lockPath+"?stage=fix")

	t.Run("an empty recipe is no fix", func(t *testing.T) {
		tab.Lend(t)
		tab.Fill(editor, "def order(zk):\n    pass\n\nnode('/locks02')\nfor name in 'ABC'.elems():\n    client(name, order)\n")
		tab.Click("#check-fix")
		tab.WaitText("#verdict", "Bug found")
	})
	t.Run("nor is a search of the corrected variant", func(t *testing.T) {
		tab.Lend(t)
		tab.Click(`[data-variant="corrected"]`)
		tab.Click("#find")
		tab.WaitText("#verdict", "No bug within")
	})
	t.Run("a goal does not count with an edited recipe", func(t *testing.T) {
		tab.Lend(t)
		tab.openStage("break")
		tab.Fill(editor, "def f(zk):\n    enter('x')\nclient('A', f)\nclient('B', f)\n")
		tab.WaitText("#outcome", "unedited")
		tab.step(2)
		tab.Wait(`$('[data-check="exclusive"][data-state="failed"]')`)
	})
	assert.Zero(t, tab.Count("#stage-marks [data-done]"))
}

func TestTeachersLesson(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "我的 课")
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../internal/lesson/testdata/v1/every-key")))
	server, tab := Serve(t, Options{Site: web.Config{Lessons: filepath.Dir(dir)}}), NewTinkerer(t)
	tab.Navigate(server.URL + "/")
	tab.Click(`[data-lesson="我的 课"]`)
	tab.WaitReady()

	t.Run("the run answers a prediction", func(t *testing.T) {
		tab.Lend(t)
		tab.Choose("#speed", 16)
		tab.openStage("guess")
		tab.WaitPosition(1)
		tab.Click(`[data-option="False"]`)
		tab.WaitText("#outcome", "Not quite")
		assert.Equal(t, 1, tab.Count(`[data-option="True"][data-answer="right"]`))
	})
	t.Run("a param changes the run, and the plot is measured", func(t *testing.T) {
		tab.Lend(t)
		tab.Choose(`[data-param="workers"]`, 4)
		tab.Wait(`$$(".pic-card").length === 4`)
		tab.Wait(`$$("#plot [data-series] b").length === 2`)
	})
	t.Run("a changed file shows on reload", func(t *testing.T) {
		tab.Lend(t)
		recipe := tab.Value(editor) + "# changed\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, "taught.star"), []byte(recipe), 0o600))
		tab.Reload()
		tab.Wait("$(%s)?.value === %s", editor, recipe)
	})
}
