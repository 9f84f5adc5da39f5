// Package tap stands between programs and their ZooKeeper. It passes bytes on unchanged, and decodes a copy.
//
//	t := tap.New(func(e *tap.Event) { ... })
//	defer t.Close()
//	addr, err := t.Relay("2182", []string{"zk1:2181"}) // or t.Wrap(socket), for a server in this process
//
// A program's own goroutines only find where frames end and copy them to a queue. If the queue is full they go on
// without, so nothing that reads the events can delay a program.
package tap

import (
	"net"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Kind says what an Event is.
type Kind int

// The kinds of Event.
const (
	Opened    Kind = iota // ZooKeeper has accepted a handshake
	Refused               // it has answered one with "expired"
	Called                // a call has come to its end: see Fate
	Notified              // a watch has fired
	Heartbeat             // ZooKeeper has answered a ping
	Ended                 // the connection is over
	Paused
	Resumed
	Missed // frames have passed without being copied
)

// Fate is how a call ended.
type Fate int

// Only Answered and ReplyLost have a Response.
const (
	Answered    Fate = iota
	RequestLost      // by a Fault
	ReplyLost        // by a Fault
	Unanswered       // the connection ended first, so it may or may not have been carried out
)

// Event is something that passed through the tap. It holds no credentials.
type Event struct {
	Kind    Kind
	At      time.Time
	Session int64
	Conn    uint64 // tells one connection of a session from the next

	Host           string // the program's
	Wants, Timeout int32  // the session's timeout, as asked for and as granted
	Proof          uint64 // equal for equal passwords, and of no use outside this process

	Request  *proto.Request
	Response *proto.Response
	Fate     Fate
	Asked    time.Time
	Delayed  bool // a pause may have kept the request waiting before Asked
	Partial  bool // only the call's opcode, its error code and perhaps its path could be read

	Notice proto.Event
	Count  int // of the frames missed
}

// Tap watches any number of connections. Its methods may be called from any goroutine.
type Tap struct {
	wake    chan struct{}
	done    chan struct{}
	running sync.WaitGroup

	mu        sync.Mutex
	closed    bool
	listener  net.Listener
	conns     map[*conn]struct{}
	lastConn  uint64
	bySession map[int64]*conn
	faults    map[int64]*injected
	queue     queue
	gathered  int // the bytes of unfinished frames, over all connections
}

// New returns a Tap that tells sink of each event in order, from one goroutine. The next event overwrites the last.
func New(sink func(*Event)) *Tap {
	t := &Tap{
		wake: make(chan struct{}, 1), done: make(chan struct{}),
		conns: map[*conn]struct{}{}, bySession: map[int64]*conn{}, faults: map[int64]*injected{},
	}
	t.running.Go(func() { t.drain(newDecoder(sink)) })
	return t
}

// Close ends every connection and waits for the tap's goroutines. It may be called again.
func (t *Tap) Close() {
	t.mu.Lock()
	if !t.closed {
		t.closed = true
		close(t.done)
		if t.listener != nil {
			_ = t.listener.Close()
		}
		for c := range t.conns {
			c.sever()
		}
	}
	t.mu.Unlock()
	t.running.Wait()
}
