package memorytest

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
)

// BenchmarkCeiling fills the server's memory with one thing at a time, which finds any that costs more than the
// server reckons, and then with everything at once.
func BenchmarkCeiling(b *testing.B) {
	program := build(b)
	everything := []greed{nodes, data, sessions, watches, events, requests}
	for _, load := range []struct {
		name               string
		visitors, students int
		greeds             []greed
	}{
		{name: "sessions", visitors: 56, greeds: []greed{sessions}},
		{name: "nodes", visitors: 80, greeds: []greed{nodes}},
		{name: "data", visitors: 16, greeds: []greed{data}},
		{name: "watches", visitors: 16, greeds: []greed{sessions, watches}},
		{name: "events", visitors: 24, greeds: []greed{sessions, events}},
		{name: "requests", visitors: 40, greeds: []greed{requests}},
		{name: "everything", visitors: 500, students: 500, greeds: everything},
	} {
		b.Run(load.name, func(b *testing.B) {
			c := &crowd{b: b, server: start(b, program), arrived: make(chan struct{}), sated: make(chan struct{})}
			for range load.visitors {
				c.add("server", load.greeds)
			}
			if load.students > 0 {
				c.addClasses(load.students, append([]greed{journal}, load.greeds...))
			}
			close(c.arrived)
			c.taking.Wait()
			if load.students > 0 {
				c.rush()
			}
			close(c.sated)
			c.holding.Wait()

			peak := c.server.peak(b)
			b.ReportMetric(float64(peak>>20), "MiB-peak")
			b.ReportMetric(float64(c.server.live.Load()), "MiB-live")
			b.ReportMetric(float64(c.refusals.Load()), "refused-for-memory")
			b.ReportMetric(float64(c.stayed.Load()), "stayed-to-the-end")
			b.ReportMetric(0, "ns/op")
			assert.Positive(b, c.refusals.Load(), "the load did not fill the server")
			assert.LessOrEqual(b, peak, web.DefaultMaxMemory)
		})
	}
}

// crowd is people who take all that they can, and hold it until everyone has.
type crowd struct {
	b                *testing.B
	server           *server
	taking, holding  sync.WaitGroup
	arrived, sated   chan struct{}
	refusals, stayed atomic.Int64
}

func (c *crowd) dial(socket string) (*websocket.Conn, error) {
	conn, response, err := (&websocket.Dialer{EnableCompression: true}).Dial("ws://"+c.server.address+"/ws/"+socket, nil)
	if err != nil {
		return nil, err
	}
	conn.EnableWriteCompression(false)
	c.b.Cleanup(func() { _ = conn.Close() })
	return conn, response.Body.Close()
}

func (c *crowd) add(socket string, greeds []greed) {
	conn, err := c.dial(socket)
	require.NoError(c.b, err)
	opened, err := remote.Open(backendtest.Socket{Conn: conn})
	t := &taker{crowd: c, conn: conn, backend: opened, sessions: 1}
	if !t.note(err) {
		return
	}
	c.taking.Add(1)
	c.holding.Go(func() {
		t.do(backend.Command{Kind: handson.Recall}) // which only a seat takes
		t.do(backend.Command{Kind: backend.Connect, Session: 1, Timeout: 40_000})
		t.idleUntil(c.arrived)
		for _, take := range greeds {
			take(t)
		}
		c.taking.Done()
		for last := false; !last && !t.lost; {
			select {
			case <-c.sated:
				last = true
			default:
			}
			t.lost = readTreeSlowly(conn) != nil
		}
		if !t.lost {
			c.stayed.Add(1)
		}
	})
}

// readTreeSlowly makes the server hold a reply.
func readTreeSlowly(conn *websocket.Conn) error {
	if err := conn.WriteJSON(remote.Request{Version: remote.Version, Method: remote.MethodSnapshot}); err != nil {
		return err
	}
	time.Sleep(3 * time.Second)
	_, reply, err := conn.NextReader()
	if err == nil {
		_, err = io.Copy(io.Discard, reply)
	}
	return err
}

// addClasses opens every room that the server allows, and fills the first ones.
func (c *crowd) addClasses(students int, greeds []greed) {
	const seats = 200
	var codes []string
	for range web.DefaultMaxRooms {
		code, _ := c.enter(map[string]any{"type": "teach", "secret": secret, "plan": map[string]string{"kind": "hands-on", "ensemble": "server"}})
		codes = append(codes, code)
	}
	for i := range students {
		_, ticket := c.enter(map[string]any{"type": "join", "code": codes[i/seats], "name": fmt.Sprint("s", i), "token": rand.Text()})
		c.add("seat?ticket="+ticket, greeds)
	}
}

func (c *crowd) enter(hello map[string]any) (code, ticket string) {
	conn, err := c.dial("room")
	require.NoError(c.b, err)
	hello["v"] = 1
	require.NoError(c.b, conn.WriteJSON(hello))
	var welcome struct {
		Type, Message string
		Room          struct{ Code, Ticket string }
	}
	for welcome.Type == "" || welcome.Type == "beat" {
		require.NoError(c.b, conn.ReadJSON(&welcome))
	}
	require.Equal(c.b, "room", welcome.Type, "a class gets in however full the server is: %s", welcome.Message)
	go func() {
		for err := error(nil); err == nil; { // answers pings
			_, _, err = conn.ReadMessage()
		}
	}()
	return welcome.Room.Code, welcome.Room.Ticket
}

// rush opens more connections than the server keeps. Each has the longest headers, and never reads its answer.
func (c *crowd) rush() {
	var headers strings.Builder
	for i := 0; headers.Len() < 16_000; i++ {
		fmt.Fprintf(&headers, "X-%d: x\r\n", i)
	}
	for i := range 3000 {
		conn, err := net.Dial("tcp", c.server.address)
		require.NoError(c.b, err)
		c.b.Cleanup(func() { _ = conn.Close() })
		ending := []string{"", "\r\n"}[i%2] // half of them never finish asking
		_, _ = fmt.Fprintf(conn, "GET /lessons/herd/ HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n%s%s", &headers, ending)
	}
}

type taker struct {
	crowd             *crowd
	conn              *websocket.Conn
	backend           backend.Backend
	sessions, watches int
	lost              bool
}

func (t *taker) note(err error) (granted bool) {
	if err != nil && strings.Contains(err.Error(), "--max-memory") {
		t.crowd.refusals.Add(1)
	}
	t.lost = t.lost || errors.Is(err, backend.ErrLost)
	return err == nil
}

func (t *taker) do(command backend.Command) (granted bool) {
	outcome, err := t.backend.Do(command)
	return t.note(err) && outcome.Response.Err != proto.ConnectionLoss && (command.Kind != backend.Connect || outcome.SessionID != 0)
}

func (t *taker) call(session int, request proto.Request) (granted bool) {
	return !t.lost && t.do(backend.Command{Kind: backend.Call, Session: session, Request: request})
}

// send takes a request that has been encoded once for everyone, which spares the cores that the server needs.
func (t *taker) send(encoded []byte) {
	if t.lost {
		return
	}
	var reply struct{ Failure *remote.Failure }
	err := t.conn.WriteMessage(websocket.TextMessage, encoded)
	if t.lost = err != nil || t.conn.ReadJSON(&reply) != nil; reply.Failure != nil {
		t.note(reply.Failure.Err())
	}
}

// idleUntil polls as a page does, which keeps the websocket alive.
func (t *taker) idleUntil(event <-chan struct{}) {
	for {
		select {
		case <-event:
			return
		case <-time.After(3 * time.Second):
			t.do(backend.Command{Kind: backend.Poll})
		}
	}
}

func (t *taker) repeat(request proto.Request) {
	for granted := true; granted; {
		granted = t.call(1, request)
	}
}
