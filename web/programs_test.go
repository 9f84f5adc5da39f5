package web_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/wiretest"
	"github.com/zkplayground/zkplayground/web"
)

func TestTheTapsGuards(t *testing.T) {
	const secret = "老师的密钥 correct horse"
	zookeeper, err := wire.Listen(wire.Config{})
	require.NoError(t, err)
	defer zookeeper.Close()
	config := web.ServersConfig{TapListen: "0", SimListen: "127.0.0.1:0"}
	_, err = web.StartServers(config)
	require.ErrorContains(t, err, "with --zk")

	config.Live.Hosts, config.Rooms.Secret = zookeeper.Addr(), secret
	servers, err := web.StartServers(config)
	require.NoError(t, err)
	defer servers.Close()
	var logged bytes.Buffer
	site := web.New(web.Config{Engine: &wasmbuild.Engine{Gzipped: make([]byte, 4)}, Servers: servers, Log: slog.New(slog.NewTextHandler(&logged, nil))})
	origin := ""
	ask := func(secret, path, body string) *httptest.ResponseRecorder {
		request, answer := httptest.NewRequest(http.MethodGet, "http://127.0.0.1"+path, strings.NewReader(body)), httptest.NewRecorder()
		if body != "" {
			request.Method = http.MethodPost
		}
		request.Header.Set("Authorization", "Bearer "+url.PathEscape(secret))
		request.Header.Set("Origin", origin)
		site.ServeHTTP(answer, request)
		return answer
	}

	program := wiretest.Open(t, servers.TapAddr(), time.Minute)
	program.Must(t, proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte("ops:hunter2")})
	program.Must(t, wiretest.Create("/payroll", proto.Persistent))
	require.Eventually(t, func() bool {
		return strings.Contains(ask(secret, "/programs/tap/view", "").Body.String(), "/payroll")
	}, wiretest.Patience, 5*time.Millisecond)
	fault := func(session int64, confirmed bool) string {
		return fmt.Sprintf(`{"verb": "lose-request", "session": "0x%x", "confirmed": %t}`, session, confirmed)
	}
	id := program.Session.SessionID

	for _, wrong := range []string{"", "correct horse", secret + "s"} {
		for path, body := range map[string]string{"/programs/tap/view": "", "/zh/programs/tap/log": "", "/programs/tap/act": fault(id, true)} {
			assert.Equal(t, http.StatusForbidden, ask(wrong, path, body).Code, path)
		}
	}
	for _, path := range []string{"/programs/", "/programs/sim/view", "/programs/sim/log"} {
		answer := ask("", path, "")
		assert.Equal(t, http.StatusOK, answer.Code, path)
		assert.NotContains(t, answer.Body.String(), "payroll", path)
	}
	assert.Equal(t, http.StatusNotFound, ask(secret, "/programs/other/view", "").Code)
	assert.Equal(t, http.StatusConflict, ask("", "/programs/sim/act", fault(id, true)).Code, "the open port is no way to the tap")
	assert.Contains(t, ask(secret, "/programs/tap/act", fault(id, false)).Body.String(), "needs a confirmation")
	assert.Equal(t, http.StatusBadRequest, ask(secret, "/programs/tap/act", "{").Code)
	direct := wiretest.Open(t, zookeeper.Addr(), time.Minute)
	assert.Equal(t, http.StatusConflict, ask(secret, "/programs/tap/act", fault(direct.Session.SessionID, true)).Code)
	origin = "https://elsewhere.example"
	assert.Equal(t, http.StatusForbidden, ask(secret, "/programs/tap/act", fault(id, true)).Code)
	origin = ""
	program.Must(t, wiretest.Set("/payroll", nil)) // none of those has taken effect

	assert.Equal(t, http.StatusNoContent, ask(secret, "/programs/tap/act", fault(id, true)).Code)
	assert.Equal(t, proto.ConnectionLoss, program.Call(wiretest.Set("/payroll", nil)).Err)

	log := ask(secret, "/programs/tap/log", "")
	assert.Equal(t, "no-store", log.Header().Get("Cache-Control"))
	assert.Contains(t, log.Body.String(), "addAuthInfo")
	assert.Contains(t, logged.String(), "lose-request")
	assert.NotContains(t, log.Body.String()+ask(secret, "/programs/tap/view", "").Body.String()+logged.String(), "hunter2")
}

func TestTheOpenPortShowsOnlyDataThatAnyoneMayRead(t *testing.T) {
	servers, err := web.StartServers(web.ServersConfig{SimListen: "127.0.0.1:0"})
	require.NoError(t, err)
	defer servers.Close()
	site := web.New(web.Config{Engine: &wasmbuild.Engine{Gzipped: make([]byte, 4)}, Servers: servers})
	program := wiretest.Open(t, servers.WireAddr(), time.Minute)
	// shownAfter makes some calls, and returns the picture and the log once they have them all.
	shownAfter := func(last string, requests ...proto.Request) (shown string) {
		for _, request := range append(requests, wiretest.Create(last, proto.Persistent)) {
			program.Must(t, request)
		}
		require.Eventually(t, func() bool {
			answer := httptest.NewRecorder()
			site.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://127.0.0.1/programs/sim/view", nil))
			done := strings.Contains(answer.Body.String(), last)
			site.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://127.0.0.1/programs/sim/log", nil))
			shown = answer.Body.String()
			return done
		}, wiretest.Patience, 5*time.Millisecond)
		return shown
	}
	create := func(path, data string, acl []proto.ACL) proto.Request {
		return proto.Request{Op: proto.OpCreate, Path: path, Data: []byte(data), ACL: acl}
	}
	multi := func(op proto.Op, ops ...proto.Request) proto.Request { return proto.Request{Op: op, Ops: ops} }
	read := proto.Request{Op: proto.OpGetData, Path: "/payroll"}
	remove := proto.Request{Op: proto.OpDelete, Path: "/payroll", Version: proto.AnyVersion}
	own := []proto.ACL{{Perms: proto.PermAll, Identity: proto.Identity{Scheme: "auth"}}}

	assert.Contains(t, shownAfter("/done-1", create("/payroll", "", proto.OpenACL), wiretest.Set("/payroll", []byte("short-lived")), remove), "short-lived")
	assert.NotContains(t, shownAfter("/done-2",
		proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte("ops:password")},
		create("/payroll", "salary 1", own), wiretest.Set("/payroll", []byte("salary 2")), read,
		multi(proto.OpMulti, create("/bonus", "salary 3", own)), multi(proto.OpMultiRead, read),
	), "salary")
	shown := shownAfter("/done-3", read, remove, create("/payroll", "", proto.OpenACL), wiretest.Set("/payroll", []byte("for all")))
	assert.NotContains(t, shown, "salary", "a public node has taken the private one's path")
	assert.Contains(t, shown, "for all")
}
