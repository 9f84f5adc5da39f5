package wire

import (
	"crypto/hmac"
	"errors"
	"net"
	"strconv"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/ensemble"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// handle answers one frame, under the server's lock.
func (c *conn) handle(frame []byte) {
	c.received++
	c.port.received++
	switch {
	case c.closing:
	case c.client == nil:
		c.handshake(frame)
	default:
		c.call(frame)
	}
}

func (c *conn) handshake(frame []byte) {
	s := c.server
	hello, err := jute.DecodeConnectRequest(frame)
	known := s.clients[hello.SessionID]
	address, _, _ := net.SplitHostPort(c.socket.RemoteAddr().String())
	asked := ensemble.Handshake{
		Session: hello.SessionID, New: hello.SessionID == 0, Member: c.port.member, Timeout: hello.Timeout,
		LastZxid: hello.LastZxid, ReadOnly: hello.ReadOnly, Address: address, Pinging: s.config.ManualClock,
	}
	if err != nil || !s.core.Serves(asked) || known != nil && known.cut {
		c.hangUp()
		return
	}
	// ZooKeeper evicts the session's connection before it looks at the password.
	if known != nil && known.conn != nil {
		known.conn.drop()
	}
	if asked.New {
		asked.Session = s.newID(c.port.member)
	}
	id, state := asked.Session, proto.Expired
	if asked.New || hmac.Equal(hello.Password, s.password(id)) {
		state, c.timeout = s.core.Connect(asked)
	}
	reply := jute.ConnectResponse{HasReadOnly: hello.HasReadOnly, Password: make([]byte, jute.PasswordSize)}
	if state == proto.Expired {
		c.hangUp()
	} else {
		reply.Timeout, reply.SessionID, reply.Password = c.timeout, id, s.password(id)
		reply.ReadOnly = state == proto.ConnectedReadOnly
		c.attach(id, state)
	}
	c.out = jute.AppendConnectResponse(c.out, reply)
	c.countSent()
}

func (c *conn) attach(id int64, state proto.State) {
	s := c.server
	if s.clients[id] == nil {
		s.apps++
		s.clients[id] = &client{id: id, name: "app-" + strconv.Itoa(s.apps)}
	}
	c.client = s.clients[id]
	c.client.conn = c
	_ = c.socket.SetReadDeadline(time.Time{})
	s.announceState(c.client, state)
}

func (c *conn) call(frame []byte) {
	s, req, caller := c.server, &c.request, c.client
	xid, err := jute.DecodeRequest(frame, req)
	var res proto.Response
	switch {
	case err == nil:
		res = s.core.Call(caller.id, req)
		s.answered(caller, req, &res)
	case errors.Is(err, jute.ErrUnknownOp):
		res = proto.Response{Err: proto.Unimplemented, Zxid: -1}
	case len(frame) < jute.RequestHeaderSize || req.Op == proto.OpAuth:
		res.Err = proto.ConnectionLoss
	default:
		res = s.core.Malformed(caller.id, req.Op)
	}
	if req.Op == proto.OpPing {
		xid = jute.XidPing
	}
	if res.Err != proto.ConnectionLoss && !c.closing {
		c.out = jute.AppendResponse(c.out, xid, &res)
		c.countSent()
		c.last = lastReply{req.Op, xid, res.Zxid}
	}
	if req.Op == proto.OpCloseSession || res.Err == proto.ConnectionLoss || res.Err == proto.AuthFailed || res.Err == proto.Unimplemented {
		c.drop()
	}
}
