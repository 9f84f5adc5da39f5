package browsertest

import "testing"

// The backends, as routes and pages name them.
const (
	serverBackend = "server"
	liveBackend   = "live"
	wireBackend   = "wire"
)

func TestMain(m *testing.M) { Main(m) }

const lockPath = "/lessons/sequential-lock/"

// visit opens a page of a fresh server in a fresh tab.
func visit(tb testing.TB, path string) (*Tab, *Server) {
	tb.Helper()
	server := Serve(tb, Options{})
	tab := NewTab(tb)
	tab.Visit(server.URL + path)
	return tab, server
}

func (t *Tab) step(times int) {
	t.tb.Helper()
	for range times {
		next := t.position() + 1
		t.Click("#step")
		t.WaitPosition(next)
	}
}

func (t *Tab) position() int {
	t.tb.Helper()
	return Eval[int](t, `Number($("#scene").dataset.position)`)
}

func (t *Tab) length() int {
	t.tb.Helper()
	return Eval[int](t, `Number($("#scrubber").max)`)
}

func (t *Tab) seekEnd() {
	t.tb.Helper()
	t.WaitReady()
	t.Choose("#scrubber", t.length())
	t.WaitPosition(t.length())
}
