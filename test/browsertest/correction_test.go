package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/web"
)

func contentOf(tb testing.TB, path string) string {
	tb.Helper()
	content, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(content)
}

// The links were made by the first release's Share button, at the end of a lesson's run.
func TestWhatWasSavedBeforeALessonWasCorrected(t *testing.T) {
	links := strings.Fields(contentOf(t, "testdata/links-v1-without-recipe.txt"))
	const oneShot = "../../lessons/one-shot-watch/"
	server, tab := Serve(t, Options{}), calmTab(t, 1440, 900)
	try := newcomers(t, tab, server)

	try("a link has its recipe and narration, and leads to the present ones", links[0], func(t *testing.T) {
		tab.WaitPosition(13)
		assert.Equal(t, contentOf(t, oneShot+"corrected.released.star"), tab.Value(editor))
		assert.Contains(t, tab.Text("#narration"), "A has the latest value")
		tab.WaitText("#notice", "has been corrected")
		tab.Click("#notice .button")
		tab.WaitPosition(0)
		assert.Equal(t, contentOf(t, oneShot+"corrected.star"), tab.Value(editor))
		tab.seekEnd()
		assert.Empty(t, tab.Text("#notice"))
	})
	try("a link still reaches its goal, also after a reload", links[1], func(t *testing.T) {
		tab.WaitPosition(13)
		tab.Reload()
		tab.WaitPosition(13)
		assert.Equal(t, contentOf(t, "../../lessons/fencing/taught.released.star"), tab.Value(editor))
		assert.Contains(t, tab.Text("#caption"), "An earlier holder has overwritten")
		tab.WaitText("#outcome", "Goal reached")
	})
	try("a trace file is offered its recipe", "/lessons/one-shot-watch/", func(t *testing.T) {
		tab.Click(`[data-variant="corrected"]`)
		tab.Click("#share")
		tab.Wait(`$("dialog[open]")`)
		tab.Upload("#upload-trace", []byte("zk-trace 1\nstep A\nstep B\n"))
		tab.Wait(`$("#scrubber").max === "2" && !$("dialog[open]")`)
		tab.Click("#step")
		tab.WaitText("#notice", "earlier code")
		tab.Click("#notice .button:nth-of-type(2)")
		tab.seekEnd()
		assert.Equal(t, contentOf(t, oneShot+"corrected.released.star"), tab.Value(editor))
		assert.Empty(t, tab.Text("#notice"))
	})
}

func TestWhatIsSavedNowOutlivesACorrection(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../internal/lesson/testdata/v1/every-key")))
	file := filepath.Join(dir, "taught.star")
	before := contentOf(t, file)
	server, tab := Serve(t, Options{Site: web.Config{Lessons: filepath.Dir(dir)}}), calmTab(t, 1440, 900)
	tab.Visit(server.URL + "/lessons/mine/?stage=break")
	tab.act("step B")
	tab.Click("#share")
	tab.Wait(`$("dialog[open]")`)
	link := tab.Value("#share-link")

	after := strings.Replace(before, "ABCDE", "VWXYZ", 1)
	require.NoError(t, os.WriteFile(file, []byte(after), 0o600))

	t.Run("a run in History", func(t *testing.T) {
		tab.Lend(t)
		tab.Visit(server.URL + "/lessons/mine/?stage=fix")
		require.Equal(t, after, tab.Value(editor))
		tab.bringBack("step B")
		tab.WaitPosition(1)
		assert.Equal(t, before, tab.Value(editor))
	})
	t.Run("a link", func(t *testing.T) {
		tab.Lend(t)
		tab.Navigate(server.URL + "/room/")
		tab.Visit(link)
		tab.WaitPosition(1)
		assert.Equal(t, before, tab.Value(editor))
	})
}
