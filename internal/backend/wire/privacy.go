package wire

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// WasPublic reports whether anyone could read the node that had a path at a zxid. If that node has gone,
// so has its ACL, and the answer is yes only if no node has ever been kept from anyone.
func (s *Server) WasPublic(path string, zxid int64) bool {
	s.lock()
	defer s.unlock()
	if node := s.core.Node(path); node != nil && node.Stat.Czxid <= zxid {
		return proto.IsPublic(node.ACL)
	}
	return !s.hasSecrets
}

// setsPrivateACL does not ask whether the request succeeded, since a lost reply does not tell.
func setsPrivateACL(req *proto.Request) bool {
	return len(req.ACL) > 0 && !proto.IsPublic(req.ACL) ||
		slices.ContainsFunc(req.Ops, func(op proto.Request) bool { return setsPrivateACL(&op) })
}
