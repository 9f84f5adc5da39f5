package wire

import (
	"bufio"
	"encoding/binary"
	"net"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	readBuffer = 16 << 10
	// batchSize is how much a connection answers before it lets go of the lock and writes.
	batchSize = 64 << 10
	// maxBacklog is how much may wait for a client that does not read, before an event drops it.
	maxBacklog = 32 << 20
	// handshakeTime is ZooKeeper's limit for a connection without a session.
	handshakeTime = 10 * time.Second
	// lingerTime is what a connection that is being closed gets to take its last frames.
	lingerTime = 2 * time.Second
)

// A conn is one socket. Its reading goroutine writes the replies too, so a client that does not read
// stops being served. A second goroutine writes the events that other connections cause.
type conn struct {
	server *Server
	port   *port
	socket net.Conn
	opened time.Time
	wake   chan struct{}

	writing sync.Mutex // taken before the server's lock
	spare   []byte

	// The server's lock guards the rest.
	client         *client // nil before the handshake and after hangUp
	out            []byte
	closing        bool
	request        proto.Request
	received, sent int64
	timeout        int32
	last           lastReply
}

type lastReply struct {
	op   proto.Op
	xid  int32
	zxid int64
}

func (s *Server) admit(p *port, socket net.Conn) {
	s.lock()
	defer s.unlock()
	if s.closed {
		_ = socket.Close()
		return
	}
	c := &conn{server: s, port: p, socket: socket, opened: time.Now(), wake: make(chan struct{}, 1)}
	_ = socket.SetReadDeadline(c.opened.Add(handshakeTime))
	s.conns[c] = struct{}{}
	s.running.Go(c.read)
	s.running.Go(c.write)
}

func (c *conn) read() {
	in := bufio.NewReaderSize(c.socket, readBuffer)
	if !c.answerWord(in) {
		c.readFrames(in)
	}
	c.server.lock()
	defer c.server.unlock()
	c.drop()
}

func (c *conn) readFrames(in *bufio.Reader) {
	var frame []byte
	for open := true; open; open = c.flush() {
		var err error
		if frame, err = jute.ReadFrame(in, reusable(frame), proto.MaxFrame); err != nil {
			return
		}
		c.server.lock()
		for c.handle(frame); len(c.out) < batchSize && !c.closing && hasFrame(in); c.handle(frame) {
			frame, _ = jute.ReadFrame(in, frame, proto.MaxFrame) // it is all in the buffer
		}
		c.server.unlock()
	}
}

func hasFrame(in *bufio.Reader) bool {
	buffered, _ := in.Peek(in.Buffered())
	return len(buffered) >= jute.LengthSize &&
		int64(binary.BigEndian.Uint32(buffered)) <= int64(len(buffered)-jute.LengthSize)
}

// reusable lets go of a buffer that one large frame has blown up.
func reusable(buf []byte) []byte {
	if cap(buf) > 2*batchSize {
		return nil
	}
	return buf[:0]
}

func (c *conn) write() {
	for range c.wake {
		if !c.flush() {
			break
		}
	}
	_ = c.socket.Close()
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	delete(c.server.conns, c)
}

// flush writes what waits, and reports whether the connection goes on.
func (c *conn) flush() bool {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.server.mu.Lock()
	out, closing := c.out, c.closing
	c.out = c.spare
	c.server.mu.Unlock()
	var err error
	if len(out) > 0 {
		_, err = c.socket.Write(out)
	}
	c.spare = reusable(out)
	return err == nil && !closing
}

// The methods below need the server's lock.

func (c *conn) send(event proto.Event) bool {
	if len(c.out) > maxBacklog {
		return false
	}
	c.out = jute.AppendEvent(c.out, -1, event)
	c.countSent()
	c.wakeWriter()
	return true
}

func (c *conn) countSent() {
	c.sent++
	c.port.sent++
}

func (c *conn) wakeWriter() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// drop ends the connection in the ensemble too. Its session lives on.
func (c *conn) drop() {
	if c.client != nil {
		c.server.core.Drop(c.client.id)
		c.server.deliver()
	}
	c.hangUp()
}

// hangUp closes the socket once what waits has been written.
func (c *conn) hangUp() {
	if c.closing {
		return
	}
	if c.client != nil {
		c.client.conn, c.client = nil, nil
	}
	c.closing = true
	_ = c.socket.SetWriteDeadline(time.Now().Add(lingerTime))
	c.wakeWriter()
}
