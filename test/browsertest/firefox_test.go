package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/testenv"
)

// firefox speaks just enough WebDriver BiDi, since chromedp's protocol is Chromium's alone.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
}

func startFirefox(t *testing.T) firefox {
	t.Helper()
	path, profile := testenv.Program(t, "firefox-esr", "apt-get install firefox-esr"), t.TempDir()
	const offline = `user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(offline), 0o600))
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	command := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	stderr, err := command.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		if t.Failed() {
			cancel()
		}
		_ = command.Wait()
		cancel()
	})

	address, found := "", false
	for lines := bufio.NewScanner(stderr); !found && lines.Scan(); {
		address, found = strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ")
	}
	require.True(t, found, "Firefox did not start")
	socket, response, err := websocket.DefaultDialer.Dial(address+"/session", nil)
	require.NoError(t, err)
	defer response.Body.Close()
	f := firefox{t, socket}
	t.Cleanup(func() {
		defer socket.Close()
		f.call("browser.close", `{}`)
	})
	f.call("session.new", `{"capabilities": {}}`)
	return f
}

type bidiResult struct {
	Context string
	Result  struct{ Value string }
}

func (f firefox) call(method, params string, args ...any) bidiResult {
	f.t.Helper()
	require.NoError(f.t, f.socket.WriteJSON(map[string]any{"id": 1, "method": method, "params": json.RawMessage(withJSON(params, args))}))
	require.NoError(f.t, f.socket.SetReadDeadline(time.Now().Add(patience)))
	var reply struct {
		Message string
		Result  bidiResult
	}
	require.NoError(f.t, f.socket.ReadJSON(&reply))
	require.Empty(f.t, reply.Message)
	return reply.Result
}

func TestALessonInFirefox(t *testing.T) {
	server, f := Serve(t, Options{}), startFirefox(t)
	tab := f.call("browsingContext.create", `{"type": "tab"}`).Context
	link := fragmentOf(t, map[string]any{"lesson": "sequential-lock", "variant": "taught", "trace": "step A\nstep A\nstep A", "position": 2})
	f.call("browsingContext.navigate", `{"context": %s, "url": %s, "wait": "complete"}`, tab, server.URL+lockPath+link)

	const script = `(async () => {
		const found = async (selector) => {
			while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
			return document.querySelector(selector);
		};
		await found('#scene[data-position="2"]');
		(await found('[data-backend="server"]')).click();
		(await found("#step:enabled")).click();
		const holder = (await found('.pic-card[data-status="inside"]')).dataset.client;
		(await found("#find")).click();
		return holder + " " + (await found("[data-result]")).dataset.result;
	})()`
	answer := f.call("script.evaluate", `{"expression": %s, "target": {"context": %s}, "awaitPromise": true}`, script, tab)
	assert.Equal(t, "A fails", answer.Result.Value)
}
