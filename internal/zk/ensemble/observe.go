package ensemble

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Size is the number of members.
func (e *Ensemble) Size() int { return len(e.members) }

// Snapshot is the whole truth. Its sessions are in order of id, and have only what the server knows
// of them, watches apart. Data and ACLs are the tree's own and must not be changed.
func (e *Ensemble) Snapshot() proto.Snapshot {
	t := e.newest()
	return proto.Snapshot{Clock: e.now, Zxid: t.zxid, Nodes: t.list(), Sessions: e.Sessions(), Members: e.Members()}
}

// Zxid is that of the last commit.
func (e *Ensemble) Zxid() int64 { return e.newest().zxid }

func (e *Ensemble) newest() *tree {
	newest := e.members[0].tree
	for i := range e.members {
		if t := e.members[i].tree; t.zxid > newest.zxid {
			newest = t
		}
	}
	return newest
}

// Sessions is that part of a Snapshot.
func (e *Ensemble) Sessions() []proto.Session {
	sessions := make([]proto.Session, 0, len(e.sessions))
	for i := range e.sessions {
		if s := &e.sessions[i]; s.standing != ended {
			sessions = append(sessions, proto.Session{ID: s.id, Timeout: s.timeout, Left: e.timeLeft(s), Member: s.member})
		}
	}
	return sessions
}

// Members is that part of a Snapshot.
func (e *Ensemble) Members() []proto.Member {
	members := make([]proto.Member, len(e.members))
	for i := range e.members {
		m := &e.members[i]
		members[i] = proto.Member{ID: m.id, Role: m.role, Epoch: m.epoch, Applied: m.tree.zxid, Held: m.held, Isolated: m.isolated}
		if first := slices.IndexFunc(m.recent[:], func(zxid int64) bool { return zxid != 0 }); first >= 0 {
			members[i].Log = slices.Clone(m.recent[first:])
		}
	}
	return members
}

// Nodes lists the tree of one member as a Snapshot would.
func (e *Ensemble) Nodes(member int) []proto.Node { return e.member(member).tree.list() }

// NodeCount is len(Nodes(member)), at no cost.
func (e *Ensemble) NodeCount(member int) int { return e.member(member).tree.nodes.Len() }

func (t *tree) list() []proto.Node {
	var few [32]*node
	sorted := slices.Grow(few[:0], t.nodes.Len())
	for _, n := range t.nodes.All {
		sorted = append(sorted, n)
	}
	slices.SortFunc(sorted, func(a, b *node) int { return depthFirst(a.path, b.path) })
	nodes := make([]proto.Node, len(sorted))
	for i, n := range sorted {
		nodes[i] = n.observed()
	}
	return nodes
}

// depthFirst compares paths as if the slash were the smallest character.
func depthFirst(a, b string) int {
	for i := range min(len(a), len(b)) {
		switch {
		case a[i] == b[i]:
		case a[i] == '/':
			return -1
		case b[i] == '/':
			return 1
		default:
			return cmp.Compare(a[i], b[i])
		}
	}
	return len(a) - len(b)
}

var watchKinds = [...]proto.WatchKind{proto.DataWatch, proto.ChildWatch, proto.PersistentWatch, proto.RecursiveWatch}

// Watches lists the watches of a session's connection by path.
func (e *Ensemble) Watches(id int64) []proto.Watch {
	s := e.session(id)
	if s == nil {
		return nil
	}
	var all []proto.Watch
	for path, modes := range s.watches.byPath.All {
		for bit, kind := range watchKinds {
			if modes&(1<<bit) == 0 {
				continue
			}
			if kind == proto.DataWatch && e.member(s.member).tree.get(string(path)) == nil {
				kind = proto.ExistWatch
			}
			all = append(all, proto.Watch{Kind: kind, Path: string(path)})
		}
	}
	slices.SortStableFunc(all, func(a, b proto.Watch) int { return cmp.Compare(a.Path, b.Path) })
	return all
}

// Node is one node of a Snapshot, or nil.
func (e *Ensemble) Node(path string) *proto.Node {
	if n := e.newest().get(path); n != nil && path != "" {
		return new(n.observed())
	}
	return nil
}

// Children lists the names under a node of a Snapshot, sorted.
func (e *Ensemble) Children(path string) (names []string) {
	if n := e.newest().get(path); n != nil && path != "" {
		names = n.children.Append(nil)
		slices.Sort(names)
	}
	return names
}

func (n *node) observed() proto.Node {
	return proto.Node{Path: n.path, Data: n.data, Stat: n.fullStat(), ACL: n.acl, Mode: n.mode}
}

// Leader is the member that leads, or 0 without a quorum.
func (e *Ensemble) Leader() int { return e.leader }
