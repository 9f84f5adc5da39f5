package tap

import (
	"encoding/binary"
	"net"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	// lingerTime is how long the tap listens to a program that ZooKeeper has hung up on. A frozen one may yet wake and call.
	lingerTime = 10 * time.Minute
	// catchUpTime is how long after a pause the requests that arrive may be old ones.
	catchUpTime = time.Second

	opSASL proto.Op = 102
)

// A conn is a program's socket, as its server uses it: Read gives requests, and Write takes replies.
type conn struct {
	net.Conn
	tap     *Tap
	id      uint64
	ending  chan struct{} // closed when the server is done with it
	severed chan struct{} // closed with the socket
	reading sync.Mutex

	// The tap's lock guards these.
	up, down splitter
	session  int64
	over     bool
	released time.Time // from the last pause

	calls calls // the decoder's own
}

// Wrap returns a socket to serve in place of a program's, so that the tap sees what passes.
func (t *Tap) Wrap(socket net.Conn) net.Conn {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lastConn++
	c := &conn{Conn: socket, tap: t, id: t.lastConn, ending: make(chan struct{}), severed: make(chan struct{})}
	if t.conns[c] = struct{}{}; t.closed {
		c.sever()
	}
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	c.reading.Lock()
	defer c.reading.Unlock()
	if isClosed(c.ending) {
		return 0, net.ErrClosed
	}
	n, err := c.Conn.Read(p)
	n, pause := c.noteRequests(p[:n])
	if pause != nil && !c.await(pause) {
		return 0, net.ErrClosed
	}
	return n, err
}

// noteRequests returns how much of chunk may go on, and the pause that it must wait for.
func (c *conn) noteRequests(chunk []byte) (int, <-chan struct{}) {
	t := c.tap
	t.mu.Lock()
	defer t.mu.Unlock()
	if isClosed(c.severed) {
		return 0, nil
	}
	now := time.Now()
	passed, ok := c.up.split(chunk, &t.gathered, func(body []byte) bool {
		r := record{kind: requestFrame, at: now, conn: c, delayed: now.Sub(c.released) < catchUpTime}
		if c.up.frames == 1 {
			r.kind = helloFrame
			c.greet(body)
		} else {
			r.lost = !c.over && isCall(body) && !isUpkeep(body) && t.spend(c.session, LoseRequest)
		}
		t.enqueue(r, body)
		return !r.lost
	})
	if !ok {
		c.sever()
	}
	return passed, t.pauseOf(c.session)
}

// greet keeps a paused session to one waiting connection, since its client goes on trying new ones.
func (c *conn) greet(body []byte) {
	hello, _ := jute.DecodeConnectRequest(body)
	t := c.tap
	if c.session = hello.SessionID; t.pauseOf(c.session) != nil {
		if earlier := t.bySession[c.session]; earlier != nil {
			earlier.sever()
		}
		t.bySession[c.session] = c
	}
}

// isCall leaves out pings, events, credentials and restored watches, whose xids are negative.
func isCall(body []byte) bool {
	return len(body) >= jute.RequestHeaderSize && int32(binary.BigEndian.Uint32(body)) >= 0
}

// isUpkeep is for requests that a client makes by itself, whatever their xids.
func isUpkeep(request []byte) bool {
	op := proto.Op(binary.BigEndian.Uint32(request[4:]))
	return op == proto.OpPing || op == opSASL || op == proto.OpAuth || op == proto.OpSetWatches || op == proto.OpSetWatches2
}

func (c *conn) Write(p []byte) (int, error) {
	t := c.tap
	t.mu.Lock()
	for pause := t.pauseOf(c.session); pause != nil && !c.over; pause = t.pauseOf(c.session) {
		t.mu.Unlock()
		c.await(pause)
		t.mu.Lock()
	}
	if c.over {
		t.mu.Unlock()
		return 0, net.ErrClosed
	}
	passed, ok := c.noteReplies(p)
	t.mu.Unlock()
	n, err := c.Conn.Write(p[:passed])
	if !ok {
		c.abort()
		err = net.ErrClosed
	}
	return n, err
}

func (c *conn) noteReplies(chunk []byte) (int, bool) {
	t, now := c.tap, time.Now()
	c.down.opaque = c.down.opaque || c.up.frames == 0
	return c.down.split(chunk, &t.gathered, func(body []byte) bool {
		r := record{kind: replyFrame, at: now, conn: c}
		if c.down.frames > 1 {
			r.lost = isCall(body) && t.spend(c.session, LoseReply)
		} else {
			r.kind = welcomeFrame
			if welcome, err := jute.DecodeConnectResponse(body); err == nil && welcome.Timeout > 0 {
				c.session, t.bySession[welcome.SessionID] = welcome.SessionID, c
			}
		}
		t.enqueue(r, body)
		return !r.lost
	})
}

// await reports whether the pause ended before the connection.
func (c *conn) await(pause <-chan struct{}) bool {
	select {
	case <-pause:
		c.tap.mu.Lock()
		defer c.tap.mu.Unlock()
		c.released = time.Now()
		return !c.over
	case <-c.ending:
		return false
	}
}

// Close is the server hanging up. The program sees that at once, unless it is paused.
func (c *conn) Close() error {
	t := c.tap
	t.mu.Lock()
	defer t.mu.Unlock()
	half, canHalfClose := c.Conn.(interface{ CloseWrite() error })
	switch {
	case c.over:
	case c.session == 0 || !canHalfClose:
		c.sever()
	default:
		c.end()
		_ = c.SetDeadline(time.Now()) // ends a Read or a Write
		pause := t.pauseOf(c.session)
		if pause != nil {
			c.released = time.Now() // linger is about to read what has waited
		}
		t.running.Go(c.linger)
		t.running.Go(func() {
			if pause != nil {
				select {
				case <-pause:
				case <-c.severed:
				}
			}
			_ = half.CloseWrite()
		})
	}
	return nil
}

func (c *conn) linger() {
	defer c.abort()
	c.reading.Lock()
	defer c.reading.Unlock()
	_ = c.SetReadDeadline(time.Now().Add(lingerTime))
	for chunk := make([]byte, leastKept); ; {
		n, err := c.Conn.Read(chunk)
		if c.noteRequests(chunk[:n]); err != nil {
			return
		}
	}
}

func (c *conn) abort() {
	c.tap.mu.Lock()
	defer c.tap.mu.Unlock()
	c.sever()
}

// end and sever need the tap's lock.
func (c *conn) end() {
	if !c.over {
		c.over = true
		close(c.ending)
		c.tap.enqueue(record{kind: connEnded, at: time.Now(), conn: c}, nil)
	}
}

func (c *conn) sever() {
	if isClosed(c.severed) {
		return
	}
	t := c.tap
	c.end()
	close(c.severed)
	_ = c.Conn.Close()
	c.up.release(&t.gathered)
	c.down.release(&t.gathered)
	delete(t.conns, c)
	if t.bySession[c.session] == c {
		delete(t.bySession, c.session)
	}
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
