package local

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/ensemble"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// This file plays the network between a caller and an ensemble, for any backend that has one in its process.

var everyMember = []int{1, 2, 3, 4, 5, 6, 7}

// Connect carries out a Connect command for the session id. It settles for a read-only member only if it finds
// no other, which is where Java's client ends up.
func Connect(core *ensemble.Ensemble, id int64, isNew bool, command *backend.Command) backend.Outcome {
	members := command.Members
	if len(members) == 0 {
		members = everyMember[:core.Size()]
	}
	for _, readOnly := range [...]bool{false, command.ReadOnly} {
		for _, member := range members {
			state, timeout := core.Connect(ensemble.Handshake{
				Session: id, New: isNew, Member: member, Timeout: command.Timeout, LastZxid: command.LastZxid,
				ReadOnly: readOnly, Address: "127.0.0.1", Pinging: true,
			})
			if state == proto.Expired {
				return backend.Outcome{State: state}
			}
			if state != proto.Disconnected {
				return backend.Outcome{State: state, SessionID: id, Timeout: timeout, Member: member}
			}
		}
	}
	return backend.Outcome{State: proto.Disconnected}
}

// Call carries out a Call command for the session id.
func Call(core *ensemble.Ensemble, id int64, command *backend.Command) proto.Response {
	req := &command.Request
	switch {
	case command.Lose == backend.LoseRequest || oversized(req):
		core.Drop(id)
	case command.Lose == backend.LoseReply:
		core.CallUnanswered(id, req)
	default:
		res := core.Call(id, req)
		if res.Err == proto.AuthFailed || res.Err == proto.ConnectionLoss {
			core.Drop(id)
		}
		return res
	}
	return proto.Response{Op: req.Op, Err: proto.ConnectionLoss}
}

func oversized(req *proto.Request) bool {
	size := len(req.Path) + len(req.Data) + len(req.Scheme)
	for _, entry := range req.ACL {
		size += 12 + len(entry.Scheme) + len(entry.ID)
	}
	if size < proto.MaxFrame/2 && req.Ops == nil && req.Watches == nil {
		return false // and not worth encoding to be sure
	}
	return len(jute.AppendRequest(nil, 0, req))-jute.LengthSize > proto.MaxFrame
}
