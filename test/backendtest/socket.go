package backendtest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend/remote"
)

// Socket is a remote.Transport outside a browser. Unlike one, it answers pings only while it waits for a reply.
type Socket struct{ *websocket.Conn }

// RoundTrip implements remote.Transport.
func (s Socket) RoundTrip(message []byte) ([]byte, error) {
	if err := s.WriteMessage(websocket.TextMessage, message); err != nil {
		return nil, err
	}
	_, reply, err := s.ReadMessage()
	return reply, err
}

// Serve runs a handler for the length of a test, and returns its websocket URL.
func Serve(tb testing.TB, handler http.Handler) string {
	tb.Helper()
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return "ws" + strings.TrimPrefix(server.URL, "http")
}

// Dial opens a websocket that closes with the test.
func Dial(tb testing.TB, url string) Socket {
	tb.Helper()
	conn, response, err := websocket.DefaultDialer.Dial(url, nil)
	require.NoError(tb, err)
	_ = response.Body.Close()
	tb.Cleanup(func() { _ = conn.Close() })
	return Socket{conn}
}

// Visit opens a backend on a proxy.
func Visit(tb testing.TB, url string) *remote.Backend {
	tb.Helper()
	b, err := remote.Open(Dial(tb, url))
	require.NoError(tb, err)
	return b
}

// Sit opens a seat in a hands-on room.
func Sit(tb testing.TB, url string) *remote.Seat {
	tb.Helper()
	seat, err := remote.OpenSeat(Dial(tb, url))
	require.NoError(tb, err)
	return seat
}
