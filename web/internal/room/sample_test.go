package room_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
)

// exchange is a request on someone's websocket, and its reply.
type exchange struct{ who, request, reply string }

// seatSample is a conversation in version 1, which programs may rely on. It is never written afresh.
func seatSample(t *testing.T) (exchanges []exchange) {
	t.Helper()
	sample, err := os.ReadFile("testdata/seat-v1.txt")
	require.NoError(t, err)
	for _, found := range regexp.MustCompile(`(\w+) → (\S.*\})\s+← (\S.*\})`).FindAllStringSubmatch(string(sample), -1) {
		exchanges = append(exchanges, exchange{found[1], found[2], found[3]})
	}
	require.Len(t, exchanges, strings.Count(string(sample), "→"))
	require.NotEmpty(t, exchanges)
	return exchanges
}

// accidental matches the numbers that differ from one server to the next.
var accidental = regexp.MustCompile(`("(?:clock|sessionId|[cm]time|[cmp]?zxid|applied)":|"id":)\d+`)

func TestASeatAnswersAsInVersion1(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := s.teach(handsOn(serverBackend))
	seatOf := func(p *page) backendtest.Socket {
		return backendtest.Dial(t, s.socket("seat")+"?ticket="+p.next("room").Room.Ticket)
	}
	sockets := map[string]backendtest.Socket{
		"teacher": seatOf(teacher), "Ann": seatOf(s.dial(joining(code, "Ann"))), "Bo": seatOf(s.dial(joining(code, "Bo"))),
		"visitor": backendtest.Dial(t, s.socket(serverBackend)),
	}
	for _, e := range seatSample(t) {
		reply, err := sockets[e.who].RoundTrip([]byte(e.request))
		require.NoError(t, err)
		assert.Equal(t, accidental.ReplaceAllString(e.reply, "$1"), accidental.ReplaceAllString(string(reply), "$1"), "%s → %s", e.who, e.request)
	}
}

func TestTheMessagesHoldAllOfVersion1(t *testing.T) {
	for _, e := range seatSample(t) {
		for sample, message := range map[string]any{e.request: &remote.Request{}, e.reply: &remote.Reply{}} {
			require.NoError(t, json.Unmarshal([]byte(sample), message))
			again, err := json.Marshal(message)
			require.NoError(t, err)
			assert.Equal(t, sample, string(again))
		}
	}
}

// tapped keeps what a worker sends.
type tapped struct {
	remote.Transport
	sent *[]string
}

func (t tapped) RoundTrip(message []byte) ([]byte, error) {
	*t.sent = append(*t.sent, string(message))
	return t.Transport.RoundTrip(message)
}

func TestAWorkerAsksAsInVersion1(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	_, code := s.teach(handsOn(serverBackend))
	ann := s.student(code, "Ann", "def work(zk):\n    enter('work')\n    zk.exists('/none')\n    leave('work')\nclient('A', work)")
	var sent []string
	ann.wrap = func(transport remote.Transport) remote.Transport { return tapped{transport, &sent} }
	ann.setup.Participant.Attempt = "first"
	ann.reopen()
	ann.run("")

	const (
		snapshot = `{"v":1,"method":"snapshot"}`
		begin    = `{"v":1,"method":"do","command":{"kind":"begin","note":"step Ann"}}`
	)
	assert.Equal(t, []string{
		`{"v":1,"method":"open"}`,
		`{"v":1,"method":"do","command":{"kind":"recall","note":"first"}}`,
		`{"v":1,"method":"do","command":{"kind":"connect","session":1,"name":"Ann","timeout":10000}}`, snapshot,
		begin, `{"v":1,"method":"do","command":{"kind":"occupy","sections":["work"]}}`, snapshot,
		begin, `{"v":1,"method":"do","command":{"kind":"call","session":1,"request":{"op":3,"path":"/none"}}}`, snapshot,
		begin, `{"v":1,"method":"do","command":{"kind":"occupy"}}`, snapshot,
	}, sent)
}
