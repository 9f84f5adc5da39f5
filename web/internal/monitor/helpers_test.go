package monitor

import (
	"fmt"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const timeout = 10 * time.Second

// A script feeds a Monitor the events of a tap, on a clock of its own.
type script struct {
	*Monitor
	now            time.Time
	zxid, lastID   int64
	sequenceNumber int
}

type client struct {
	*script
	id int64
}

func newScript(t *testing.T) *script {
	s := &script{Monitor: New(), now: time.Now()}
	t.Cleanup(s.Tap.Close)
	return s
}

func (s *script) view() View { return s.viewAt(s.now, "en", "") }

func (s *script) found() (kinds []string) {
	for _, f := range s.view().Findings {
		kinds = append(kinds, f.Kind)
	}
	return kinds
}

func (s *script) names() (names []string) {
	for _, card := range s.view().Frame.Clients {
		names = append(names, card.Name)
	}
	return names
}

func (s *script) present() (paths []string) {
	for _, n := range s.view().Frame.Nodes[1:] {
		if !n.Absent {
			paths = append(paths, n.Path)
		}
	}
	return paths
}

// pass lets time go by, with heartbeats from some.
func (s *script) pass(d time.Duration, living ...client) {
	s.now = s.now.Add(d)
	for _, c := range living {
		c.tell(tap.Heartbeat)
	}
}

func (s *script) connect() client {
	s.lastID++
	c := client{s, s.lastID}
	c.tell(tap.Opened)
	return c
}

func (s *script) connectMany(count int) (clients []client) {
	for range count {
		clients = append(clients, s.connect())
	}
	return clients
}

func (c client) emit(e tap.Event) {
	c.now = c.now.Add(time.Millisecond)
	e.At, e.Asked, e.Session, e.Conn = c.now, c.now, c.id, 1
	c.take(&e)
}

func (c client) tell(kind tap.Kind) {
	c.emit(tap.Event{Kind: kind, Host: "10.0.0.1", Wants: int32(timeout.Milliseconds()), Timeout: int32(timeout.Milliseconds())})
}

func (c client) hear(event proto.EventType, path string) {
	c.emit(tap.Event{Kind: tap.Notified, Notice: proto.Event{Type: event, Path: path}})
}

func (c client) try(fate tap.Fate, req proto.Request, res proto.Response) {
	if req.Op.IsWrite() {
		c.zxid++
	}
	res.Op, res.Zxid = req.Op, c.zxid
	c.emit(tap.Event{Kind: tap.Called, Fate: fate, Request: &req, Response: choose(fate == tap.Answered || fate == tap.ReplyLost, &res, nil)})
}

func (c client) do(req proto.Request, res proto.Response) { c.try(tap.Answered, req, res) }

func (c client) create(path string, mode proto.CreateMode, code proto.Code) {
	c.do(proto.Request{Op: proto.OpCreate, Path: path, Mode: mode}, proto.Response{Path: path, Err: code})
}

func (c client) enqueue(fate tap.Fate, prefix string) string {
	path := fmt.Sprintf("%s%010d", prefix, c.sequenceNumber)
	c.sequenceNumber++
	c.try(fate, proto.Request{Op: proto.OpCreate, Path: prefix, Mode: proto.EphemeralSequential}, proto.Response{Path: path})
	return path
}

func (c client) get(path string, watch bool) {
	stat := &proto.Stat{}
	if n := c.tree.nodes[path]; n != nil {
		stat.EphemeralOwner = n.owner
	}
	c.do(proto.Request{Op: proto.OpGetData, Path: path, Watch: watch}, proto.Response{Stat: stat})
}

func (c client) setConfig() {
	c.do(proto.Request{Op: proto.OpSetData, Path: "/config"}, proto.Response{Stat: &proto.Stat{}})
}

func (c client) delete(path string) {
	c.do(proto.Request{Op: proto.OpDelete, Path: path}, proto.Response{})
}

func (c client) list(parent string, watch bool, paths ...string) {
	var names []string
	for _, path := range paths {
		_, name := proto.Split(path)
		names = append(names, name)
	}
	c.do(proto.Request{Op: proto.OpGetChildren, Path: parent, Watch: watch}, proto.Response{Children: names})
}
