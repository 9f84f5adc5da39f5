package ensemble

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Call answers a request on a session's connection; without one the answer is ConnectionLoss.
// The reply's Data is the tree's own and must not be changed.
// A close ends the connection, with no Notice. After AuthFailed or ConnectionLoss the caller is to end it.
func (e *Ensemble) Call(id int64, req *proto.Request) proto.Response {
	s := e.session(id)
	if s == nil || s.member == 0 {
		return proto.Response{Op: req.Op, Err: proto.ConnectionLoss}
	}
	if req.Op == proto.OpAuth {
		return proto.Response{Op: req.Op, Err: s.authenticate(req.Scheme, req.Data)}
	}
	e.touch(s)
	m := e.member(s.member)
	res := e.serve(s, m, req)
	res.Zxid = m.tree.zxid
	if req.Op == proto.OpCloseSession {
		e.Disconnect(id)
	}
	return res
}

// CallUnanswered carries a request out, and drops the connection before its events or its reply get there.
func (e *Ensemble) CallUnanswered(id int64, req *proto.Request) {
	if !e.Connected(id) {
		return
	}
	earlier := len(e.effects.Notices)
	e.Call(id, req)
	others := slices.DeleteFunc(e.effects.Notices[earlier:], func(n Notice) bool { return n.Session == id })
	e.effects.Notices = append(e.effects.Notices[:earlier+len(others)], Notice{Session: id, Dropped: true})
	e.Disconnect(id)
}

// Malformed answers a request whose body could not be read. A write uses up a zxid even so.
func (e *Ensemble) Malformed(id int64, op proto.Op) proto.Response {
	if s := e.session(id); s != nil && s.member != 0 && e.member(s.member).inQuorum() && op.IsWrite() {
		e.commit(e.begin(), s.member)
	}
	res := e.Call(id, &proto.Request{Op: proto.OpPing})
	res.Op, res.Err = op, proto.MarshallingError
	return res
}

// Seed answers a request from an observer on the leader, who is not among the sessions.
// Its ephemeral nodes have the given owner. No ACL stops a super observer.
func (e *Ensemble) Seed(owner int64, super bool, req *proto.Request) proto.Response {
	if e.leader == 0 {
		return proto.Response{Op: req.Op, Err: proto.ConnectionLoss}
	}
	m := e.member(e.leader)
	res := e.serve(&session{id: owner, connection: connection{member: m.id, super: super}}, m, req)
	res.Zxid = m.tree.zxid
	return res
}

func (e *Ensemble) serve(s *session, m *member, req *proto.Request) proto.Response {
	res := proto.Response{Op: req.Op}
	if req.Op == proto.OpCloseSession && s.standing == memberOnly {
		return res
	}
	if req.Op.IsWrite() || req.Op == proto.OpSync {
		if !m.inQuorum() {
			res.Err = proto.NotReadOnly
			return res
		}
		if req.Op != proto.OpSync {
			return e.propose(s, req)
		}
	}
	switch req.Op {
	case proto.OpGetData, proto.OpGetChildren, proto.OpGetChildren2, proto.OpGetACL, proto.OpGetAllChildrenNumber:
		return m.tree.read(s, req)
	case proto.OpExists:
		res.Stat, res.Err = m.tree.exists(s, req)
	case proto.OpMultiRead:
		res.Results, res.Err = m.tree.multiRead(s, req.Ops)
	case proto.OpGetEphemerals:
		res.Children = m.tree.ephemeralsUnder(s, req.Path)
	case proto.OpSync:
		e.catchUp(m)
		res.Path = req.Path
	case proto.OpWhoAmI:
		res.Identities = s.whoAmI()
	case proto.OpAddWatch:
		s.watches.addPersistent(req.Path, req.Recursive)
	case proto.OpCheckWatches, proto.OpRemoveWatches:
		res.Err = s.watches.checkOrRemove(req)
	case proto.OpSetWatches, proto.OpSetWatches2:
		e.restoreWatches(s, m.tree, req.Watches)
	case proto.OpPing:
	default:
		res.Err = proto.Unimplemented
	}
	return res
}

// propose commits a transaction whether or not the write succeeds: a failure has its zxid too.
func (e *Ensemble) propose(s *session, req *proto.Request) proto.Response {
	t, res := e.begin(), proto.Response{Op: req.Op}
	switch req.Op {
	case proto.OpCloseSession:
		t.endSession(s.id)
		s.standing = ended
	case proto.OpMulti:
		res.Results = t.multi(s, req.Ops)
	default:
		res = t.write(s, req)
	}
	e.commit(t, s.member)
	return res
}
