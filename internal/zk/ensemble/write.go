package ensemble

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// The order of the checks in this file is ZooKeeper's: it decides which error a request with two faults gets.

// write carries a request out in the transaction. One that fails changes nothing.
func (t *txn) write(s *session, req *proto.Request) proto.Response {
	res := proto.Response{Op: req.Op}
	switch req.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		res.Err = t.create(s, req, &res)
	case proto.OpDelete:
		res.Err = t.delete(s, req)
	case proto.OpSetData:
		res.Stat, res.Err = t.setData(s, req)
	case proto.OpSetACL:
		res.Stat, res.Err = t.setACL(s, req)
	case proto.OpCheck:
		_, res.Err = t.check(s, req, proto.PermRead)
	default:
		res.Err = proto.MarshallingError
	}
	return res
}

func (t *txn) multi(s *session, ops []proto.Request) []proto.Response {
	before := *t
	var results []proto.Response
	for i, op := range ops {
		if op.Op.IsCreate() && op.Mode == proto.Container {
			op.Op = proto.OpCreateContainer // here the mode decides, not the opcode
		}
		result := t.write(s, &op)
		if result.Err != proto.OK {
			*t = before
			return failedMulti(len(ops), i, result.Err)
		}
		if op.Op.IsCreate() && result.Stat != nil {
			result.Op = proto.OpCreate2
		}
		results = append(results, result)
	}
	return results
}

func failedMulti(size, culprit int, code proto.Code) []proto.Response {
	results := make([]proto.Response, size)
	for i := range results {
		results[i].Op = proto.OpError
		if i > culprit {
			results[i].Err = proto.RuntimeInconsistency
		}
	}
	results[culprit].Err = code
	return results
}

func (t *txn) create(s *session, req *proto.Request, res *proto.Response) proto.Code {
	mode, ok := storedMode(req)
	parentPath, hasParent := parentOf(req.Path)
	if !ok || !hasParent {
		return proto.BadArguments
	}
	acl := s.resolveACL(req.ACL)
	if acl == nil {
		return proto.InvalidACL
	}
	parent, code := t.open(s, parentPath, proto.PermCreate)
	if code != proto.OK {
		return code
	}
	path := req.Path
	if req.Mode.IsSequential() {
		path = fmt.Sprintf("%s%010d", path, parent.creates)
	}
	switch {
	case proto.ValidatePath(path, false) != nil:
		return proto.BadArguments
	case t.get(path) != nil:
		return proto.NodeExists
	case parent.mode == proto.Ephemeral:
		return proto.NoChildrenForEphemerals
	}
	n := t.newNode(path, bytes.Clone(req.Data), acl, mode, s.id, req.TTL)
	t.add(parent, n)
	res.Path = path
	if req.Op != proto.OpCreate {
		res.Stat = new(n.fullStat())
	}
	return proto.OK
}

func (t *txn) newNode(path string, data []byte, acl []proto.ACL, mode proto.CreateMode, owner, ttl int64) *node {
	n := &node{
		path: path, data: data, acl: acl, children: noChildren, mode: mode,
		stat: proto.Stat{Czxid: t.zxid, Mzxid: t.zxid, Pzxid: t.zxid, Ctime: t.time, Mtime: t.time},
	}
	switch mode {
	case proto.Ephemeral:
		n.stat.EphemeralOwner = owner
	case proto.PersistentWithTTL:
		n.ttl = ttl
	}
	return n
}

// storedMode goes by the opcode first, as ZooKeeper does: a plain create in the container mode makes a plain node.
func storedMode(req *proto.Request) (mode proto.CreateMode, valid bool) {
	switch {
	case req.Mode < proto.Persistent, req.Mode > proto.PersistentSequentialWithTTL:
		return 0, false
	case req.Op == proto.OpCreateTTL:
		return proto.PersistentWithTTL, req.Mode.HasTTL() && req.TTL > 0 && req.TTL <= proto.MaxTTL
	case req.Op == proto.OpCreateContainer:
		return proto.Container, !req.Mode.HasTTL()
	case req.Mode.IsEphemeral():
		return proto.Ephemeral, true
	default:
		return proto.Persistent, !req.Mode.HasTTL()
	}
}

// parentOf is all that the server asks of a path before it looks for the parent.
func parentOf(path string) (parent string, ok bool) {
	slash := strings.LastIndexByte(path, '/')
	return path[:max(slash, 0)], slash >= 0 && !strings.ContainsRune(path, 0)
}

func (t *txn) delete(s *session, req *proto.Request) proto.Code {
	parentPath, ok := parentOf(req.Path)
	if !ok || freshTree.get(req.Path) != nil {
		return proto.BadArguments
	}
	if _, code := t.open(s, parentPath, proto.PermDelete); code != proto.OK {
		return code
	}
	n := t.get(req.Path)
	switch {
	case n == nil:
		return proto.NoNode
	case !versionFits(req.Version, n.stat.Version):
		return proto.BadVersion
	case n.children.Len() > 0:
		return proto.NotEmpty
	}
	t.remove(n)
	return proto.OK
}

func (t *txn) check(s *session, req *proto.Request, perm proto.Perms) (*node, proto.Code) {
	if proto.ValidatePath(req.Path, false) != nil {
		return nil, proto.BadArguments
	}
	n, code := t.open(s, req.Path, perm)
	if code == proto.OK && !versionFits(req.Version, n.stat.Version) {
		return nil, proto.BadVersion
	}
	return n, code
}

func (t *txn) setData(s *session, req *proto.Request) (*proto.Stat, proto.Code) {
	n, code := t.check(s, req, proto.PermWrite)
	if code != proto.OK {
		return nil, code
	}
	return new(t.putData(n, bytes.Clone(req.Data)).fullStat()), proto.OK
}

func (t *txn) putData(n *node, data []byte) *node {
	n = t.edit(n)
	n.data, n.stat.Mzxid, n.stat.Mtime = data, t.zxid, t.time
	n.stat.Version++
	t.changes = append(t.changes, change{proto.NodeDataChanged, n.path, n.acl})
	t.note(proto.OpSetData, n)
	return n
}

func (t *txn) setACL(s *session, req *proto.Request) (*proto.Stat, proto.Code) {
	if proto.ValidatePath(req.Path, false) != nil {
		return nil, proto.BadArguments
	}
	acl := s.resolveACL(req.ACL)
	if acl == nil {
		return nil, proto.InvalidACL
	}
	n, code := t.open(s, req.Path, proto.PermAdmin)
	if code != proto.OK {
		return nil, code
	}
	if !versionFits(req.Version, n.stat.Aversion) {
		return nil, proto.BadVersion
	}
	return new(t.putACL(n, acl).fullStat()), proto.OK
}

func (t *txn) putACL(n *node, acl []proto.ACL) *node {
	n = t.edit(n)
	n.acl = acl
	n.stat.Aversion++
	t.note(proto.OpSetACL, n)
	return n
}

func versionFits(expected, actual int32) bool {
	return expected == proto.AnyVersion || expected == actual
}
