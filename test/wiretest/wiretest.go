// Package wiretest is a ZooKeeper client with no behaviour of its own, for tests that care about every frame.
package wiretest

import (
	"bufio"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Patience is long because tests run on busy machines.
const Patience = 30 * time.Second

const maxReply = 64 << 20

// Conn is one connection. It sends no pings.
type Conn struct {
	net.Conn
	In       *bufio.Reader
	Session  jute.ConnectResponse
	LastZxid int64
	xid      int32
}

// Reply is a response with the events that came before it.
type Reply struct {
	Events []proto.Event
	proto.Response
}

// Dial connects and shakes hands.
func Dial(addr string, hello jute.ConnectRequest) (*Conn, error) {
	socket, err := net.DialTimeout("tcp", addr, Patience)
	if err != nil {
		return nil, err
	}
	c := &Conn{Conn: socket, In: bufio.NewReader(socket), LastZxid: hello.LastZxid}
	if hello.Password == nil {
		hello.Password = make([]byte, jute.PasswordSize)
	}
	_, _ = c.Write(jute.AppendConnectRequest(nil, hello)) // the read fails too
	frame, err := c.readFrame()
	if err == nil {
		c.Session, err = jute.DecodeConnectResponse(frame)
	}
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

// Open starts a session, whose connection closes with the test.
func Open(tb testing.TB, addr string, timeout time.Duration) *Conn {
	tb.Helper()
	c, err := Dial(addr, jute.ConnectRequest{Timeout: int32(timeout.Milliseconds())})
	require.NoError(tb, err)
	tb.Cleanup(func() { _ = c.Close() })
	return c
}

// Again is the handshake that takes the session up on another connection.
func (c *Conn) Again() jute.ConnectRequest {
	return jute.ConnectRequest{
		LastZxid: c.LastZxid, Timeout: c.Session.Timeout, SessionID: c.Session.SessionID, Password: c.Session.Password,
	}
}

func (c *Conn) readFrame() ([]byte, error) {
	_ = c.SetDeadline(time.Now().Add(Patience))
	return jute.ReadFrame(c.In, nil, maxReply)
}

// Call sends a request and waits for its reply, which is ConnectionLoss if the connection ends first.
func (c *Conn) Call(req proto.Request) Reply {
	c.xid++
	return c.Exchange(req.Op, jute.AppendRequest(nil, c.xid, &req))
}

// Exchange is Call for bytes that need not make sense.
func (c *Conn) Exchange(op proto.Op, frame []byte) Reply {
	_ = c.SetDeadline(time.Now().Add(Patience))
	_, _ = c.Write(frame) // the read fails too
	var reply Reply
	for {
		frame, err := c.readFrame()
		if header, _ := jute.DecodeReplyHeader(frame); header.Xid == jute.XidEvent {
			event, _ := jute.DecodeEvent(frame)
			reply.Events = append(reply.Events, event)
			continue
		}
		if err == nil {
			reply.Response, err = jute.DecodeResponse(frame, op)
		}
		if err != nil {
			reply.Response = proto.Response{Op: op, Err: proto.ConnectionLoss}
		}
		c.LastZxid = max(c.LastZxid, reply.Zxid)
		return reply
	}
}

// Must is Call for a request that has to succeed.
func (c *Conn) Must(tb testing.TB, req proto.Request) Reply {
	tb.Helper()
	reply := c.Call(req)
	require.Equal(tb, proto.OK, reply.Err, "%s %s", req.Op, req.Path)
	return reply
}

// Ping collects the events that have been sent so far.
func (c *Conn) Ping() Reply { return c.Call(proto.Request{Op: proto.OpPing}) }

// HungUp waits for the server to close the connection, and reports whether it did.
func (c *Conn) HungUp() bool {
	_ = c.SetDeadline(time.Now().Add(Patience))
	_, err := io.Copy(io.Discard, c.In)
	return !errors.Is(err, os.ErrDeadlineExceeded)
}

// Create is the request for an open node without data.
func Create(path string, mode proto.CreateMode) proto.Request {
	return proto.Request{Op: mode.Op(), Path: path, Mode: mode, ACL: proto.OpenACL}
}

// Set is the request for an unconditional setData.
func Set(path string, data []byte) proto.Request {
	return proto.Request{Op: proto.OpSetData, Path: path, Data: data, Version: proto.AnyVersion}
}

// Ask returns the answer to a four-letter word.
func Ask(addr, word string) string {
	socket, err := net.DialTimeout("tcp", addr, Patience)
	if err != nil {
		return ""
	}
	defer socket.Close()
	_ = socket.SetDeadline(time.Now().Add(Patience))
	_, _ = io.WriteString(socket, word)
	answer, _ := io.ReadAll(socket)
	return string(answer)
}
