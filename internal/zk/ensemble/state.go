package ensemble

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// AppendState adds an encoding that is equal for two ensembles of one Config only if no future can tell them apart.
// Without zxids, a single member's zxids and node times are left out of that promise. Those of several members
// are always kept, since they decide elections and who may connect where.
func (e *Ensemble) AppendState(buf []byte, zxids bool) []byte {
	enc := encoder{Buffer: buf, zxids: zxids || len(e.members) > 1}
	enc.Int(e.now, e.elected%e.config.Sweep, int64(len(e.sessions)))
	for i := range e.sessions {
		enc.session(&e.sessions[i], e.timeLeft(&e.sessions[i]))
	}
	for i := range e.members {
		m := &e.members[i]
		enc.String(string(m.role))
		if len(e.members) > 1 {
			enc.Bool(m.held, m.isolated)
			enc.Int(m.epoch)
			enc.Int(m.recent[:]...)
			enc.backlog(m.backlog)
		}
		// Members with the same zxid have the same tree.
		twin := slices.IndexFunc(e.members[:i], func(other member) bool { return other.tree.zxid == m.tree.zxid })
		if enc.Len(twin); twin < 0 {
			enc.tree(m.tree)
		}
	}
	return enc.Buffer
}

type encoder struct {
	digest.Buffer
	zxids bool
}

func (enc *encoder) session(s *session, left int64) {
	enc.Int(s.id, int64(s.timeout), int64(s.standing), left, int64(s.member))
	if s.member == 0 {
		return
	}
	enc.Bool(s.pinging)
	enc.Int(int64(len(s.digests)), int64(s.watches.byPath.Len()))
	enc.String(s.address)
	enc.String(s.digests...)
	for path, modes := range s.watches.byPath.All {
		enc.String(string(path))
		enc.Len(int(modes))
	}
}

// backlog leaves the trees out: a held member applies all of it at once, and then has the leader's tree.
func (enc *encoder) backlog(txns []*txn) {
	for _, t := range txns {
		for _, c := range t.changes {
			enc.Len(int(c.kind))
			enc.String(c.path)
			enc.acl(c.acl)
		}
	}
	enc.Len(0)
}

func (enc *encoder) tree(t *tree) {
	if enc.zxids {
		enc.Int(t.zxid)
	}
	for _, n := range t.nodes.All {
		if fresh := n.stat.Czxid == 0 && n == freshTree.get(n.path); !fresh {
			enc.node(n)
		}
	}
	enc.String("")
	for owner, paths := range t.ephemerals.All {
		if paths.Len() > 0 || paths.Capacity() > javaset.DefaultCapacity {
			enc.Int(int64(owner))
			enc.set(paths)
		}
	}
	enc.Int(0)
}

func (enc *encoder) node(n *node) {
	enc.String(n.path)
	enc.Bytes(n.data)
	enc.acl(n.acl)
	enc.set(n.children)
	enc.Int(int64(n.mode), int64(n.creates), int64(n.stat.Version), int64(n.stat.Aversion))
	if n.mode == proto.PersistentWithTTL {
		enc.Int(n.ttl, n.stat.Mtime)
	}
	if enc.zxids {
		enc.Int(n.stat.Czxid, n.stat.Mzxid, n.stat.Pzxid, n.stat.Ctime, n.stat.Mtime)
	}
}

func (enc *encoder) set(s javaset.Set) {
	enc.Int(int64(s.Len()), int64(s.Capacity()))
	if s.Len() > 0 {
		var few [16]string
		enc.String(s.Append(few[:0])...)
	}
}

func (enc *encoder) acl(acl []proto.ACL) {
	if slices.Equal(acl, proto.OpenACL) {
		acl = nil
	}
	enc.Len(len(acl))
	for _, entry := range acl {
		enc.Len(int(entry.Perms))
		enc.String(entry.Scheme, entry.ID)
	}
}
