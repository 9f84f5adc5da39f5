package export_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/test/browsertest"
	"github.com/zkplayground/zkplayground/web"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const subPath = "/~teacher/my%20course/"

// host is a plain file server that can lose its network.
type host struct {
	url, dir string
	offline  atomic.Bool
}

func newHost(t *testing.T) *host {
	t.Helper()
	top := t.TempDir()
	h := &host{dir: filepath.Join(top, "~teacher", "my course")}
	files := http.FileServer(http.Dir(top))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.offline.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip") // as some servers do unasked
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the service worker can keep a file
		r.Header.Del("If-Modified-Since")           // two exports may fall within one second
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	h.url = server.URL + subPath
	return h
}

// publish exports the course with a teacher's lesson that has a Chinese id.
func (h *host) publish(t *testing.T, title string) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "锁 (一)")
	require.NoError(t, os.CopyFS(folder, os.DirFS("../../../internal/lesson/testdata/v1/every-key")))
	prose, err := os.ReadFile(filepath.Join(folder, "en.yaml"))
	require.NoError(t, err)
	retitled := strings.Replace(string(prose), "A lock in name only", title, 1)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "en.yaml"), []byte(retitled), 0o600))
	engine, err := wasmbuild.Load(t.Context())
	require.NoError(t, err)
	files, err := web.Export(engine, folder, web.Handout{})
	require.NoError(t, err)
	require.NoError(t, files.Write(h.dir))
}

func TestExportedSite(t *testing.T) {
	tab, h := browsertest.NewTab(t), newHost(t)
	h.publish(t, "First edition")
	lessonURL := h.url + "lessons/锁 (一)/"
	stepOnce := func(url string) {
		tab.Visit(url)
		tab.Click("#step")
		tab.WaitPosition(1)
	}

	t.Run("the home page searches, and says that there are no rooms", func(t *testing.T) {
		tab.Lend(t)
		tab.Navigate(h.url)
		tab.Click("#teach")
		tab.WaitText("#teach-dialog", "need a server")
		assert.Empty(t, tab.Violations())
		tab.Press(kb.Escape)
		for query, wanted := range map[string]string{"first EDITION": "First edition", "zxid": "Zxid"} {
			tab.Navigate(h.url)
			tab.Fill("#search input", query)
			tab.Press(kb.Enter)
			tab.WaitText("h1, :target", wanted)
		}
	})
	t.Run("runs under a sub-path and asks for nothing outside it", func(t *testing.T) {
		tab.Lend(t)
		stepOnce(h.url + "lessons/sequential-lock/")
		fetched := browsertest.Eval[[]string](tab, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
		require.NotEmpty(t, fetched)
		for _, url := range fetched {
			assert.True(t, strings.HasPrefix(url, h.url), url)
		}
		tab.Wait(`navigator.serviceWorker.controller`)
	})
	t.Run("works offline, on pages that were never visited", func(t *testing.T) {
		tab.Lend(t)
		h.offline.Store(true)
		tab.Navigate(h.url + "index.html")
		tab.WaitText("main", "First edition")
		stepOnce(lessonURL + "?embed")
		stepOnce(h.url + "zh/lessons/sequential-lock")
		stepOnce(h.url + "sandbox/?java")
		tab.WaitText(".ed-tabs", "Lock.java")
	})
	t.Run("offline, a link carries a run of ZAB", func(t *testing.T) {
		tab.Lend(t)
		stepOnce(h.url + "lessons/server-election/")
		headline := tab.Text("#headline")
		tab.Click("#open-menu")
		tab.Click("#share")
		tab.Wait(`$("#share-link").value`)
		tab.Visit(tab.Value("#share-link"))
		tab.WaitPosition(1)
		assert.Equal(t, headline, tab.Text("#headline"))
		tab.Visit(h.url + "sandbox/?java")
	})
	t.Run("offline, a pasted lock gets a driver, a finding and a download", func(t *testing.T) {
		tab.Lend(t)
		tab.Fill("#editor textarea", `public class Careless {
			ZooKeeper zk;
			Careless() throws Exception { zk = new ZooKeeper("localhost", 5000, null); }
			void lock() throws Exception { zk.create("/n", null, Ids.OPEN_ACL_UNSAFE, CreateMode.EPHEMERAL_SEQUENTIAL); }
			void unlock() throws Exception { zk.close(); }
		}`)
		tab.Click("#offer-driver button")
		tab.Click("#driver-accept")
		tab.WaitText("#verdict", "At most one holder")
		tab.Wait(`$("#searching").hidden`)
		assert.Contains(t, tab.Download(".finding-actions > :last-child"), "failure.trace")
		tab.Click(`[data-variant="recipe"]`)
	})
	t.Run("offline, the finder attacks an edited recipe and a link carries the run", func(t *testing.T) {
		tab.Lend(t)
		const recipe = "def f(zk):\n    enter('x')\n    leave('x')\nclient('A', f)\nclient('B', f)\n"
		tab.Visit(h.url + "sandbox/")
		tab.Fill("#editor textarea", recipe)
		tab.Click("#find")
		tab.WaitText("#verdict", "Bug found")
		tab.WaitReady()
		tab.Press(kb.End)
		tab.WaitPosition(2)
		tab.Click("#share")
		tab.Wait(`$("#share-link").value.includes("#v1.")`)
		link := tab.Value("#share-link")
		assert.True(t, strings.HasPrefix(link, h.url), link)

		tab.Wait(`(localStorage.clear(), sessionStorage.clear(), true)`)
		tab.Visit(link)
		tab.Wait(`$$('.pic-card[data-status="inside"]').length === 2`)
		assert.Equal(t, recipe, tab.Value("#editor textarea"))
	})
	t.Run("offline, a lesson's Fix stage judges both languages", func(t *testing.T) {
		tab.Lend(t)
		for language, code := range map[string]string{"java": "class QueueLock", "starlark": "def order"} {
			tab.Visit(h.url + "lessons/sequential-lock/?stage=fix&" + language)
			assert.Contains(t, tab.Value("#editor textarea"), code)
			tab.Click("#check-fix")
			tab.WaitText("#verdict", "Bug found")
		}
	})
	t.Run("offline, a link made before a lesson was corrected has its recipe", func(t *testing.T) {
		tab.Lend(t)
		links, err := os.ReadFile("../../../test/browsertest/testdata/links-v1-without-recipe.txt")
		require.NoError(t, err)
		released, err := os.ReadFile("../../../lessons/one-shot-watch/corrected.released.star")
		require.NoError(t, err)
		tab.Visit(h.url + strings.Fields(string(links))[0][1:])
		tab.WaitPosition(13)
		assert.Equal(t, string(released), tab.Value("#editor textarea"))
	})
	t.Run("shows a new export at once, and keeps it in place of the old one", func(t *testing.T) {
		tab.Lend(t)
		old := browsertest.Eval[[]string](tab, `caches.keys()`)
		require.Len(t, old, 1)
		h.publish(t, "Second edition")
		h.offline.Store(false)
		tab.Visit(lessonURL)
		tab.WaitText("h1", "Second edition")
		tab.Wait(`!(await caches.has(%s))`, old[0])
		h.offline.Store(true)
		tab.Navigate(h.url)
		tab.WaitText("main", "Second edition")
		stepOnce(h.url + "lessons/sequential-lock/?embed")
	})
}

func TestAMistakeInALessonStopsTheExport(t *testing.T) {
	lessons := directoryWith(t, map[string]string{"mine/lesson.yaml": "version: 1\nchaptre: locks"})
	_, err := web.Export(wasmbuild.Compress(nil, nil), lessons, web.Handout{})
	assert.ErrorContains(t, err, "lesson.yaml:2:")
}
