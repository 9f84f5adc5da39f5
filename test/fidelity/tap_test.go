package fidelity

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
	"github.com/zkplayground/zkplayground/test/zktest"
	"github.com/zkplayground/zkplayground/web"
)

// A tapped playground is asked as its page asks it.
type tapped struct {
	addr string
	site http.Handler
}

type programsView struct {
	Frame    frame.Frame
	Findings []struct{ Kind, Detail string }
	Missed   string
}

func startTap(tb testing.TB, zookeeper string) tapped {
	tb.Helper()
	config := web.ServersConfig{TapListen: "0"}
	config.Live.Hosts, config.Rooms.Secret = zookeeper, "the-teachers-secret"
	servers, err := web.StartServers(config)
	require.NoError(tb, err)
	tb.Cleanup(servers.Close)
	return tapped{servers.TapAddr(), web.New(web.Config{Engine: &wasmbuild.Engine{Gzipped: make([]byte, 4)}, Servers: servers})}
}

func (p tapped) ask(tb testing.TB, method, path, body string) string {
	tb.Helper()
	request, answer := httptest.NewRequest(method, "http://127.0.0.1/programs/tap/"+path, strings.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer the-teachers-secret")
	p.site.ServeHTTP(answer, request)
	assert.Less(tb, answer.Code, 300, answer.Body.String())
	return answer.Body.String()
}

func (p tapped) view(tb testing.TB) (view programsView) {
	tb.Helper()
	assert.NoError(tb, json.Unmarshal([]byte(p.ask(tb, "GET", "view", "")), &view))
	return view
}

func (p tapped) awaitHeadline(t *testing.T, headline string) {
	t.Helper()
	require.Eventually(t, func() bool { return p.view(t).Frame.Headline == headline }, wiretest.Patience, 20*time.Millisecond)
}

func TestRealClientsThroughTheTap(t *testing.T) {
	t.Parallel()
	zookeeper := zktest.Start(t, zktest.Config{Tick: time.Second, Lines: []string{"maxSessionTimeout=40000"}}).Addr()
	chroot := func(t *testing.T, name string) string {
		wiretest.Open(t, zookeeper, time.Minute).Must(t, wiretest.Create(name, proto.Persistent))
		return name
	}
	sameThroughTheTap := func(t *testing.T, p program, name string) (output, log string) {
		tap := startTap(t, zookeeper)
		direct, through := p.start(t, zookeeper+chroot(t, name+"-direct"), "correct"), p.start(t, tap.addr+chroot(t, name), "correct")
		output = through.wait(t)
		assert.Equal(t, direct.wait(t), output)
		tap.awaitHeadline(t, "No program is connected.")
		assert.Empty(t, tap.view(t).Findings)
		assert.Empty(t, tap.view(t).Missed)
		return output, tap.ask(t, "GET", "log", "")
	}

	t.Run("kazoo", func(t *testing.T) {
		output, log := sameThroughTheTap(t, python(t, "testdata/recipes.py"), "/python")
		assert.Contains(t, output, "members: []\n")
		assert.Contains(t, log, "/python/kazoo/members/成员")
		assert.NotContains(t, log, "ann:")
	})

	programs := java(t, "testdata/Tapped.java", installed(t, "/usr/share/java/curator-recipes.jar", "libcurator-recipes-java"))
	t.Run("Java's client and a Curator service", func(t *testing.T) {
		t.Parallel()
		output, log := sameThroughTheTap(t, programs, "/java")
		assert.Contains(t, output, "true ops:")
		assert.Contains(t, output, "BADVERSION\nstock: 30\nreaders: 3\nleaders: 5\n")
		assert.Contains(t, log, "NodeDeleted,/java/locks/stock/_c_")
		assert.Contains(t, log, "[digest:***:cdrwa]")
		assert.NotContains(t, log, "ops:")
	})

	t.Run("Curator survives faults under one name, and a blind retry is found", func(t *testing.T) {
		t.Parallel()
		tap := startTap(t, zookeeper)
		run := programs.prepare(t, tap.addr+chroot(t, "/faults"), "faults")
		run.Stdout = nil
		stdout, err := run.StdoutPipe()
		require.NoError(t, err)
		stdin, err := run.StdinPipe()
		require.NoError(t, err)
		require.NoError(t, run.Start())
		var said []string
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if strings.Contains(lines.Text(), ":") {
				said = append(said, lines.Text())
				continue
			}
			tap.awaitHeadline(t, "1 program is connected.")
			view := tap.view(t)
			assert.Empty(t, view.Findings)
			_, session, _ := strings.Cut(view.Frame.Clients[0].Controls[0].Action, " ")
			tap.ask(t, "POST", "act", fmt.Sprintf(`{"verb": %q, "session": %q, "confirmed": true}`, lines.Text(), session))
			_, _ = io.WriteString(stdin, "\n")
		}
		run.wait(t)
		assert.Equal(t, []string{"Curator's nodes: 1", "a blind retry's nodes: 2"}, said)
		tap.awaitHeadline(t, "No program is connected.")
		view := tap.view(t)
		require.Len(t, view.Frame.Clients, 1)
		assert.Equal(t, "app-1", view.Frame.Clients[0].Name)
		assert.Contains(t, view.Frame.Clients[0].Said, "session 2")
		require.Len(t, view.Findings, 1)
		assert.Contains(t, view.Findings[0].Detail, "app-1 made /faults/lock/n-")
	})
}
