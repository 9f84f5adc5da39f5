package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/web"
)

const freePlayPath = "/lessons/server-election/?stage=play"

// rulesLesson is a folder with one lesson, "rules", whose goal offers the switches and the finder.
func rulesLesson(tb testing.TB) web.Config {
	tb.Helper()
	dir := tb.TempDir()
	require.NoError(tb, os.Mkdir(filepath.Join(dir, "rules"), 0o750))
	for name, content := range map[string]string{
		"lesson.yaml":  "{version: 2, chapter: Ours, stages: [{id: break, kind: goal, fails: durability, solution: recipe}]}",
		"en.yaml":      "{title: Rules, stages: {break: {title: Break it, goal: Lose a write.}}}",
		"recipe.zab":   "zab 1\noffer rules finder",
		"recipe.trace": "zk-trace 5",
	} {
		require.NoError(tb, os.WriteFile(filepath.Join(dir, "rules", name), []byte(content), 0o600))
	}
	return web.Config{Lessons: dir}
}

func (t *Tab) inRing(actions string) {
	t.tb.Helper()
	for line := range strings.SplitSeq(actions, "; ") {
		t.actInRing(line, t.Click)
	}
}

// ring is all that the picture says, wherever it stands.
func (t *Tab) ring() []string {
	t.tb.Helper()
	return Eval[[]string](t, `$$(".zab-words > b, .zab-vote, .zab-grid tbody tr, .zab-promises li, .zab-queue button").map((each) => each.textContent)`)
}

func (t *Tab) chooseSize(servers int) {
	t.tb.Helper()
	t.Click(fmt.Sprintf(`[data-choice="servers"] [data-value="%d"]`, servers))
	t.Wait(`$$(".zab-server").length === %s`, servers)
	t.WaitPosition(0)
}

func TestTheRing(t *testing.T) {
	options := classOptions(t, "")
	options.Site = rulesLesson(t)
	server, tab := Serve(t, options), NewTab(t)
	tab.Resize(1366, 700)
	tab.Prefer("light", true)
	tab.Visit(server.URL + freePlayPath)
	try := func(name string, test func(*testing.T)) {
		t.Run(name, func(t *testing.T) {
			tab.Lend(t)
			test(t)
		})
	}

	try("it loads no editor, and offers no other backend", func(t *testing.T) {
		assert.False(t, Eval[bool](tab, `performance.getEntriesByType("resource").some(({name}) => /editor\/editor|picture\/stage/.test(name))`))
		assert.Less(t, tab.transferred(beforeFirstPicture), 100.0)
		assert.Zero(t, Eval[int](tab, `$$("[data-backend]").length`))
	})
	try("a message is delayed, dropped and delivered, and a link is cut one way", func(t *testing.T) {
		tab.chooseSize(4)
		tab.inRing("settle; write through 4; hold PROPOSAL from 4 to 1; drop PROPOSAL from 4 to 2; deliver PROPOSAL from 4 to 3; cut from 3 to 4")
		assert.Equal(t, 2, tab.Count(".zab-packet[data-held] > div"))
		assert.Equal(t, 1, Eval[int](tab, `$$('.zab-link[data-cut="one"]').length`))
		assert.Equal(t, 2, tab.Count(`.zab-grid [data-state="logged"]`))
		tab.WaitText(".zab-promises", "no answer yet")
		tab.inRing("heal; deliver PROPOSAL from 4 to 1; settle")
		tab.WaitText(".zab-promises", "promised, as 1.1")
		assert.Equal(t, 4, tab.Count(`.zab-grid [data-state="committed"]`))
	})
	try("the keyboard opens a server, acts, and comes back", func(t *testing.T) {
		tab.Wait(`($('[data-opens="server 4"]').focus(), true)`)
		tab.Press(kb.Enter)
		tab.WaitText(".zab-card", "logicalclock")
		assert.Empty(t, tab.Violations())
		tab.Press(kb.Tab + kb.Tab + kb.Enter)
		tab.WaitText("#headline", "Server 4 stops")
		assert.Equal(t, "server 4", Eval[string](tab, `document.activeElement.dataset.opens`))
	})
	try("a link shows the same moment of the same ensemble", func(t *testing.T) {
		tab.Click("#back")
		tab.WaitText("#headline", "leads in epoch 1")
		tab.Click("#open-menu")
		tab.Click("#share")
		tab.WaitText("#share-dialog", "Link")
		other := calmTab(t, 390, 720)
		other.Prefer("dark", true)
		other.Visit(tab.Value("#share-link"))
		other.WaitPosition(tab.position())
		tab.Press(kb.Escape)
		assert.Equal(t, tab.ring(), other.ring())
		assert.Equal(t, tab.length(), other.length())
		assert.Empty(t, Eval[[]string](other, layoutFaults))
		assert.Empty(t, other.Violations())
	})
	try("a class follows", func(t *testing.T) {
		teacher := calmTab(t, 1280, 720)
		tab.Navigate(teacher.openRoom(server.URL, "", "server-election"))
		teacher.bringClassTo("play")
		teacher.waitStage("play")
		teacher.chooseSize(7)
		teacher.inRing("settle; write through 2; advance; stop 7")
		tab.WaitText("#headline", "Server 7 stops")
		assert.Equal(t, teacher.ring(), tab.ring())
		assert.Empty(t, Eval[[]string](tab, layoutFaults))
	})
	t.Run("the finder's run loses a write once a rule is switched off", func(t *testing.T) {
		tab := NewTab(t)
		tab.Prefer("light", true)
		tab.Visit(server.URL + "/lessons/rules/")
		tab.flip("majority-ack", tab.Click)
		tab.Click("#find")
		tab.WaitText("#verdict", "The client is promised w1")
		tab.Wait(`$("#scrubber").max > 0`)
		tab.seekEnd()
		tab.waitStanding("reached")
		tab.WaitText(".zab-promises", "promised, and then lost")
	})
}
