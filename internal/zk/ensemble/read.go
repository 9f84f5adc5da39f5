package ensemble

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// open finds a node on which the session has one of perms.
func (t *tree) open(s *session, path string, perms proto.Perms) (*node, proto.Code) {
	n := t.get(path)
	if n == nil {
		return nil, proto.NoNode
	}
	if !s.may(perms, n.acl) {
		return nil, proto.NoAuth
	}
	return n, proto.OK
}

// read answers the requests that need one readable node.
func (t *tree) read(s *session, req *proto.Request) proto.Response {
	perms := proto.PermRead
	if req.Op == proto.OpGetACL {
		perms |= proto.PermAdmin
	}
	n, code := t.open(s, req.Path, perms)
	res := proto.Response{Op: req.Op, Err: code}
	if code != proto.OK {
		return res
	}
	switch req.Op {
	case proto.OpGetData:
		res.Data, res.Stat = n.data, new(n.fullStat())
		s.watchIfAsked(req, onData)
	case proto.OpGetChildren2:
		res.Stat = new(n.fullStat())
		fallthrough
	case proto.OpGetChildren:
		res.Children = n.children.Append(nil)
		s.watchIfAsked(req, onChildren)
	case proto.OpGetACL:
		res.ACL, res.Stat = s.visibleACL(n.acl), new(n.fullStat())
	case proto.OpGetAllChildrenNumber:
		res.Count = t.descendants(n)
	}
	return res
}

// exists needs no permission, and leaves its watch on a missing node too.
func (t *tree) exists(s *session, req *proto.Request) (*proto.Stat, proto.Code) {
	if strings.ContainsRune(req.Path, 0) {
		return nil, proto.BadArguments
	}
	s.watchIfAsked(req, onData)
	if n := t.get(req.Path); n != nil {
		return new(n.fullStat()), proto.OK
	}
	return nil, proto.NoNode
}

// maxMultiRead keeps a small request that names a large node many times from using up the memory.
const maxMultiRead = 16 << 20

func (t *tree) multiRead(s *session, ops []proto.Request) ([]proto.Response, proto.Code) {
	var results []proto.Response
	size := 0
	for i := range ops {
		if ops[i].Op != proto.OpGetData && ops[i].Op != proto.OpGetChildren {
			return nil, proto.MarshallingError
		}
		op := ops[i]
		op.Watch = false // the server's decoder drops the flag
		result := t.read(s, &op)
		if result.Err != proto.OK {
			result.Op = proto.OpError
		}
		size += len(result.Data)
		for _, name := range result.Children {
			size += 4 + len(name)
		}
		if size > maxMultiRead {
			return nil, proto.ConnectionLoss
		}
		results = append(results, result)
	}
	return results, proto.OK
}

func (t *tree) ephemeralsUnder(s *session, prefix string) []string {
	if trimmed := strings.TrimSpace(prefix); trimmed == "" || trimmed == "/" {
		prefix = ""
	}
	paths := slices.DeleteFunc(t.ephemeralsOf(s.id), func(path string) bool { return !strings.HasPrefix(path, prefix) })
	if len(paths) == 0 {
		return nil
	}
	return paths
}
