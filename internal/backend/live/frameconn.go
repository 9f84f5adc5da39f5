package live

import (
	"bufio"
	"encoding/binary"
	"net"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// longestReply is far past what Java accepts, so that an observer can list, and so remove, any sandbox.
const longestReply = 32 << 20

// frameConn is a link as the library sees it. It takes out the events and the replies to injected frames,
// and sets the watch flag, since the library restores its own watches out of order.
//
// It never shows the library an error, which would make it reconnect and in the end open a new session.
// When the link ends it closes the library instead, and answers the library's farewell itself.
type frameConn struct {
	net.Conn
	link     *link
	farewell chan int32 // the xid of the library's closeSession
	greeted  bool       // the library has written its handshake

	in     *bufio.Reader
	body   []byte
	frame  []byte
	unread []byte // the rest of frame
}

func newFrameConn(l *link) *frameConn {
	return &frameConn{
		Conn: l.socket, link: l, farewell: make(chan int32, 1), in: bufio.NewReader(l.socket),
		unread: jute.AppendConnectResponse(nil, l.granted),
	}
}

// Write gets one whole frame each time.
func (c *frameConn) Write(frame []byte) (int, error) {
	if !c.greeted {
		c.greeted = true
		return len(frame), nil
	}
	header := frame[jute.LengthSize:]
	xid, op := int32(binary.BigEndian.Uint32(header)), proto.Op(binary.BigEndian.Uint32(header[4:]))
	if op == proto.OpCloseSession {
		c.farewell <- xid
	} else if c.admit(xid, op, frame) {
		c.link.write(frame)
	}
	return len(frame), nil
}

func (c *frameConn) admit(xid int32, op proto.Op, frame []byte) bool {
	l := c.link
	l.mu.Lock()
	defer l.mu.Unlock()
	if op == proto.OpPing {
		return !l.silent
	}
	x := l.lent
	if x == nil {
		return false
	}
	l.lent, l.waiting[xid] = nil, x
	if x.request.Watch && leavesWatch(op) {
		frame[len(frame)-1] = 1
	}
	return true
}

func (c *frameConn) Read(p []byte) (int, error) {
	for len(c.unread) == 0 {
		if err := c.receive(); err != nil {
			c.link.close()
			go c.link.library.Close()
			c.pass(<-c.farewell, proto.OK)
		}
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

// pass gives the library a reply without a body.
func (c *frameConn) pass(xid int32, code proto.Code) {
	c.frame = jute.AppendResponse(c.frame[:0], xid, &proto.Response{Op: proto.OpCloseSession, Err: code})
	c.unread = c.frame
}

func (c *frameConn) receive() error {
	l := c.link
	l.mu.Lock()
	l.expectFrame()
	l.mu.Unlock()
	body, err := jute.ReadFrame(c.in, c.body, longestReply)
	if err != nil {
		return err
	}
	if len(body) <= libraryBuffer {
		c.body = body
	}
	header, err := jute.DecodeReplyHeader(body)
	if err != nil || header.Xid == jute.XidPing {
		return err
	}
	if header.Xid != jute.XidEvent {
		return c.reply(header, body)
	}
	event, err := jute.DecodeEvent(body)
	if err == nil {
		l.listener.heard(l, event)
		// In this order, a link without watches has no event still to be heard.
		l.mu.Lock()
		l.watches.fire(event)
		l.mu.Unlock()
	}
	return err
}

func (c *frameConn) reply(header jute.ReplyHeader, body []byte) (err error) {
	l := c.link
	l.mu.Lock()
	x := l.waiting[header.Xid]
	delete(l.waiting, header.Xid)
	if x != nil {
		l.zxid = max(l.zxid, header.Zxid)
		l.watches.note(x.request, header.Err)
	}
	l.mu.Unlock()
	switch {
	case x == nil:
		return jute.ErrMalformed
	case x.byLibrary && header.Err == proto.OK && len(body) <= libraryBuffer:
		x.response, x.libraryHasBody = proto.Response{Zxid: header.Zxid}, true
		c.frame = jute.AppendFrame(c.frame[:0], body)
		c.unread = c.frame
	default:
		// The library turns some codes into text and has no room for a long reply, so it is told only to stop waiting.
		if x.response, err = jute.DecodeResponse(body, x.request.Op); err != nil {
			return err
		}
		if x.byLibrary {
			c.pass(header.Xid, proto.Unimplemented)
		}
	}
	close(x.done)
	return nil
}

// The link owns the socket and its deadlines.

func (c *frameConn) Close() error                     { return nil }
func (c *frameConn) SetDeadline(time.Time) error      { return nil }
func (c *frameConn) SetReadDeadline(time.Time) error  { return nil }
func (c *frameConn) SetWriteDeadline(time.Time) error { return nil }
