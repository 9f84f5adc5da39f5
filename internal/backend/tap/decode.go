package tap

import (
	"hash/maphash"
	"log/slog"
	"net"
	"runtime/debug"
	"slices"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	// mostPending bounds the bytes of all requests that await their replies, each operation counting for opWeight more.
	mostPending = 16 << 20
	opWeight    = 256
)

// calls is what the decoder knows of one connection.
type calls struct {
	hello   Event
	ended   bool
	pending []pending
}

type pending struct {
	xid              int32
	weight           int
	request          *proto.Request
	asked            time.Time
	delayed, partial bool
}

type decoder struct {
	sink    func(*Event)
	seed    maphash.Seed
	waiting map[*conn]struct{} // those that may have pending calls
	weight  int
	event   Event // lent to sink, which saves an allocation for each call
}

func newDecoder(sink func(*Event)) *decoder {
	return &decoder{sink: sink, seed: maphash.MakeSeed(), waiting: map[*conn]struct{}{}}
}

func (d *decoder) take(r *record, body []byte, missed int) {
	// A mistake in reading the copy must not end the process that real programs depend on.
	defer func() {
		if recover() != nil {
			slog.Error("the tap could not take in a message", "stack", string(debug.Stack()))
			d.miss(r.at, 1)
		}
	}()
	switch r.kind {
	case helloFrame:
		hello, _ := jute.DecodeConnectRequest(body)
		host, _, _ := net.SplitHostPort(r.conn.RemoteAddr().String())
		r.conn.calls.hello = Event{Session: hello.SessionID, Host: host, Wants: hello.Timeout, Proof: maphash.Bytes(d.seed, hello.Password)}
	case welcomeFrame:
		d.welcome(r, body)
	case requestFrame:
		d.request(r, body)
	case replyFrame:
		d.reply(r, body)
	case connEnded:
		for _, p := range d.forget(r.conn) {
			d.emit(r, p.event(Unanswered))
		}
		r.conn.calls.ended = true
		d.emit(r, Event{Kind: Ended})
	case sessionPaused:
		d.sink(&Event{Kind: Paused, At: r.at, Session: r.session})
	case sessionResumed:
		d.sink(&Event{Kind: Resumed, At: r.at, Session: r.session})
	case gap:
		d.miss(r.at, missed)
	}
}

func (d *decoder) emit(r *record, e Event) {
	if e.At, e.Conn, e.Session = r.at, r.conn.id, r.conn.calls.hello.Session; e.Session != 0 {
		d.event = e
		d.sink(&d.event)
	}
}

// miss forgets every pending call, whose reply may have been among the frames.
func (d *decoder) miss(at time.Time, count int) {
	for c := range d.waiting {
		d.forget(c)
	}
	d.sink(&Event{Kind: Missed, At: at, Count: count})
}

func (d *decoder) forget(c *conn) []pending {
	forgotten := c.calls.pending
	for _, p := range forgotten {
		d.weight -= p.weight
	}
	c.calls.pending = nil
	delete(d.waiting, c)
	return forgotten
}

func (d *decoder) welcome(r *record, body []byte) {
	welcome, err := jute.DecodeConnectResponse(body)
	if err != nil {
		return
	}
	hello := &r.conn.calls.hello
	if hello.Kind = Refused; welcome.Timeout > 0 {
		hello.Kind, hello.Session, hello.Timeout = Opened, welcome.SessionID, welcome.Timeout
		hello.Proof = maphash.Bytes(d.seed, welcome.Password)
	}
	d.emit(r, *hello)
}

func (d *decoder) request(r *record, body []byte) {
	request := new(proto.Request)
	xid, err := jute.DecodeRequest(body, request)
	if len(body) < jute.RequestHeaderSize || request.Op == proto.OpPing {
		return
	}
	if err != nil {
		*request = proto.Request{Op: request.Op, Path: request.Path}
	}
	hideInRequest(request)
	p := pending{xid, len(body) + opWeight*(1+len(request.Ops)), request, r.at, r.delayed, err != nil}
	switch calls := &r.conn.calls; {
	case r.lost:
		d.emit(r, p.event(RequestLost))
	case calls.ended:
		d.emit(r, p.event(Unanswered))
	case d.weight+p.weight > mostPending:
		count := 1
		for c := range d.waiting {
			count += len(c.calls.pending)
		}
		d.miss(r.at, count)
	default:
		calls.pending, d.weight, d.waiting[r.conn] = append(calls.pending, p), d.weight+p.weight, struct{}{}
	}
}

func (p *pending) event(fate Fate) Event {
	return Event{Kind: Called, Fate: fate, Request: p.request, Asked: p.asked, Delayed: p.delayed, Partial: p.partial}
}

func (d *decoder) reply(r *record, body []byte) {
	header, err := jute.DecodeReplyHeader(body)
	if err != nil {
		return
	}
	if header.Xid == jute.XidEvent {
		if notice, err := jute.DecodeEvent(body); err == nil {
			d.emit(r, Event{Kind: Notified, Notice: notice})
		}
		return
	}
	p, found := r.conn.calls.settle(header.Xid)
	if !found {
		if header.Err != proto.SessionExpired {
			d.emit(r, Event{Kind: Heartbeat})
		}
		return
	}
	d.weight -= p.weight
	e := p.event(Answered)
	if r.lost {
		e.Fate = ReplyLost
	}
	response, err := jute.DecodeResponse(body, p.request.Op)
	if err != nil {
		response, e.Partial = proto.Response{Op: p.request.Op, Err: header.Err, Zxid: header.Zxid}, true
	}
	hideInResponse(&response)
	e.Response = &response
	d.emit(r, e)
}

// settle takes a call off the pending ones. It is nearly always the first.
func (c *calls) settle(xid int32) (pending, bool) {
	i := slices.IndexFunc(c.pending, func(p pending) bool { return p.xid == xid })
	if i < 0 {
		return pending{}, false
	}
	p := c.pending[i]
	copy(c.pending[1:], c.pending[:i])
	c.pending[0] = pending{}
	c.pending = c.pending[1:]
	return p, true
}
