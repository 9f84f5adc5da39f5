package browsertest

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-zookeeper/zk"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/test/zktest"
	"github.com/zkplayground/zkplayground/web"
)

func TestLessonsOnEveryBackend(t *testing.T) {
	for _, backend := range []string{"page", serverBackend, liveBackend} {
		t.Run(backend, func(t *testing.T) {
			var options Options
			if backend == liveBackend {
				options.Servers.Live.Hosts = zktest.Shared(t).Addr()
			}
			server, tab := Serve(t, options), NewTinkerer(t)
			tab.Prefer("light", true)
			for _, id := range []string{"one-shot-watch", "ephemeral-loss", "sequential-lock"} {
				t.Run(id+" draws at each step what the simulator does in a terminal", func(t *testing.T) {
					tab.Lend(t)
					l, ok := lesson.Builtin().Lesson(id, "en")
					require.True(t, ok)
					tab.Visit(server.URL + "/lessons/" + id + "/")
					tab.useBackend(backend)
					stepThrough(t, tab, l, l.Traces[0])
				})
			}
			assert.Equal(t, 2, tab.Count(`.pic-card[data-status="inside"]`), "the taught lock ends with two holders")
			assert.Equal(t, 1, tab.Count(`[data-check="exclusive"][data-state="failed"]`))
		})
	}
}

func stepThrough(t *testing.T, tab *Tab, l *lesson.Lesson, trace lesson.Trace) {
	t.Helper()
	if len(l.Traces) > 1 {
		tab.Click("#runs summary")
		tab.Click(fmt.Sprintf("[data-run=%q]", trace.Name))
		tab.WaitPosition(0)
	}
	variant, err := l.Variant(trace.Variant)
	require.NoError(t, err)
	var reference engine.Engine
	defer reference.Close()
	setup := engine.Setup{Lang: "en", Recipe: variant.Recipe, Checks: l.Checks, Labels: l.Labels, Queue: l.Queue}
	view := reference.Handle(engine.Request{Op: "open", Setup: setup, Trace: trace.Text}).View
	require.Positive(t, view.Length)
	for view.Position < view.Length {
		view = reference.Handle(engine.Request{Op: "step"}).View
		tab.step(1)
		require.ElementsMatch(t, expectedDrawing(view.Frame), tab.drawing(), "after action %d: %s", view.Position, view.Frame.Headline)
		require.Equal(t, l.Notes[view.Label], tab.Text("#narration"))
		require.NotEmpty(t, tab.Text("#headline"))
	}
}

func expectedDrawing(f frame.Frame) []string {
	var drawing []string
	for _, node := range f.Nodes {
		drawing = append(drawing, fmt.Sprintf("node %s %s owner=%s absent=%t", node.Path, node.Kind, node.Owner, node.Absent))
	}
	for _, client := range f.Clients {
		drawing = append(drawing, "card "+client.Name)
	}
	for _, watch := range f.Watches {
		drawing = append(drawing, fmt.Sprintf("watch %s %s %s", watch.Client, watch.Path, watch.State))
	}
	for _, check := range f.Checks {
		drawing = append(drawing, fmt.Sprintf("check %s %s", check.ID, check.State))
	}
	return drawing
}

func (t *Tab) drawing() []string {
	t.tb.Helper()
	return Eval[[]string](t, `Object.entries({
		".pic-node": (d) => ["node", d.path, d.kind, "owner=" + (d.owner ?? ""), "absent=" + ("absent" in d)],
		".pic-card": (d) => ["card", d.client],
		"[data-watch]": (d) => ["watch", d.from, d.to, d.status],
		"[data-check]": (d) => ["check", d.check, d.state],
	}).flatMap(([selector, describe]) => $$(selector).map((e) => describe(e.dataset).join(" ")))`)
}

func (t *Tab) useBackend(backend string) {
	t.tb.Helper()
	button := fmt.Sprintf("[data-backend=%q]", backend)
	t.Click(button)
	t.Wait(`$(%s).ariaPressed === "true"`, button)
	t.WaitReady()
}

func TestALessonCarriesOnWhenARealLeaderIsKilled(t *testing.T) {
	ensemble := zktest.Start(t, zktest.Config{Members: 3})
	var options Options
	options.Servers.Live.Hosts = ensemble.Addr()
	server, tab := Serve(t, options), NewTinkerer(t)
	waitForRole := func(id int, role string) {
		tab.Wait("$(%s)", fmt.Sprintf(`[data-member="%d"][data-role=%q]`, id, role))
	}
	tab.drawRun(server, ownerAndWatcher, "step A")
	tab.useBackend(liveBackend)
	leader := ensemble.Leader()
	waitForRole(leader, "leader")
	assert.Equal(t, 2, tab.Count(".pic-guests .pic-badge"), "each client is on a member")

	ensemble.Kill(leader)
	waitForRole(leader, "stopped")
	tab.WaitText("#headline", "has taken over")
	waitForRole(ensemble.Leader(), "leader")
	tab.Wait(`$('[data-role="follower"]') && $$(".pic-member:not([data-role=stopped]) .pic-guests .pic-badge").length === 2`)
	assert.Equal(t, tab.Text(`[data-role="leader"] .pic-facts`), tab.Text(`[data-role="follower"] .pic-facts`), "they share an epoch")
	tab.Click(`[data-action="step B"]`)
	tab.Wait(`$('[data-watch][data-to="/a"]') && $('[data-path="/a"][data-owner="A"]')`)
}

func TestServerTrouble(t *testing.T) {
	tab, server := visit(t, lockPath)
	tab.ExpectError("WebSocket")

	tab.Click(`[data-backend="live"]`)
	tab.WaitText("#notice", "--zk")

	tab.useBackend(serverBackend)
	tab.step(3)
	server.Stop()
	tab.WaitText("#notice", "Your run is kept")
	server.Start()
	tab.WaitText("#notice", "Connected again")
	tab.WaitPosition(3)
	tab.step(1)

	server.Stop()
	tab.WaitText("#notice", "Run in this page")
	tab.useBackend("page")
	tab.step(2)
	assert.Equal(t, 6, tab.position())
	tab.Click("#find") // a new worker, with no server to fetch it from
	tab.WaitText("#verdict", "Bug found")
}

func TestSandbox(t *testing.T) {
	server := Serve(t, Options{Servers: web.ServersConfig{SimListen: "127.0.0.1:0"}})
	tab := NewTinkerer(t)
	tab.Visit(server.URL + "/sandbox/")

	t.Run("a new client has a shell, and markup in its data stays text", func(t *testing.T) {
		tab.Lend(t)
		tab.Click("#add-client .primary")
		tab.Wait(`$('.pic-card[data-client="C"]')`)
		tab.Fill("#shell input", "create -e /app <i>你好</i>")
		tab.Press("\r")
		tab.WaitText("#shell", "Created /app")
		tab.WaitText(`.pic-node[data-path="/app"][data-owner="C"]`, "<i>你好</i>")
		tab.Click(`.pic-node[data-path="/app"]`)
		tab.WaitText("#stat", "ephemeralOwner")
	})

	t.Run("a learner's own program appears, and a click expires it", func(t *testing.T) {
		tab.Lend(t)
		tab.WaitText("#guide", server.WireAddr)
		tab.useBackend(wireBackend)
		conn, _, err := zk.Connect([]string{server.WireAddr}, 30*time.Second, zk.WithLogger(silent{}))
		require.NoError(t, err)
		defer conn.Close()
		_, err = conn.Create("/mine", nil, zk.FlagEphemeral, zk.WorldACL(zk.PermAll))
		require.NoError(t, err)
		tab.Wait(`$('.pic-node[data-path="/mine"][data-owner]')`)
		tab.Click(`.pic-card [data-kind="expire"]`)
		tab.Wait(`!$('.pic-node[data-path="/mine"]:not([data-absent])')`)

		tab.useBackend("page")
		tab.Wait(`$('.pic-node[data-path="/app"]')`)
	})
}

type silent struct{}

func (silent) Printf(string, ...any) {}
