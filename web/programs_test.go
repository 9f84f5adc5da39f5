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
