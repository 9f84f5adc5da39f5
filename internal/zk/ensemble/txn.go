package ensemble

import (
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/base/trie"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A txn is an entry of the log: the tree that a write leads to, and the changes that watches are told of.
type txn struct {
	tree
	time    int64
	changes []change

	keepsEdits bool
	edits      []Edit
}

type change struct {
	kind proto.EventType
	path string
	acl  []proto.ACL // only those who may read the node hear of the change
}

// begin starts the leader's next transaction.
func (e *Ensemble) begin() *txn {
	t := &txn{tree: *e.member(e.leader).tree, time: e.config.Start + e.now, keepsEdits: e.keepsEdits}
	t.zxid++
	return t
}

// commit logs a transaction on the quorum. The member via, which has a client to answer, applies it even if held.
func (e *Ensemble) commit(t *txn, via int) {
	if len(t.edits) > 0 {
		e.edits = slices.Concat(e.edits, t.edits)
	}
	var acks []int
	for i := range e.members {
		m := &e.members[i]
		if !m.inQuorum() {
			continue
		}
		if len(e.members) > 1 {
			acks = append(acks, m.id)
			copy(m.recent[:], m.recent[1:])
			m.recent[len(m.recent)-1] = t.zxid
		}
		if m.held && m.id != via {
			m.backlog = append(m.backlog, t)
		} else {
			e.catchUp(m)
			e.apply(m, t)
		}
	}
	if acks != nil {
		e.effects.Commit = &proto.Commit{Zxid: t.zxid, Via: via, Leader: e.leader, Acks: acks}
	}
}

func (e *Ensemble) catchUp(m *member) {
	for _, t := range m.backlog {
		e.apply(m, t)
	}
	m.backlog = nil
}

func (e *Ensemble) apply(m *member, t *txn) {
	m.tree = &t.tree
	for _, c := range t.changes {
		for i := range e.sessions {
			if s := &e.sessions[i]; s.member == m.id && s.watches.trigger(c) && s.may(proto.PermRead, c.acl) {
				e.notify(s, c.kind, c.path)
			}
		}
	}
}

func (t *txn) add(parent, n *node) {
	t.note(proto.OpCreate, n)
	_, name := proto.Split(n.path)
	parent = t.edit(parent)
	parent.children = parent.children.With(name)
	if parent.creates < math.MaxInt32 { // ZooKeeper records a create in its parent only if the counter rises
		parent.creates, parent.stat.Pzxid = parent.creates+1, t.zxid
	}
	t.put(n)
	if n.mode == proto.Ephemeral {
		owner := trie.Int(n.stat.EphemeralOwner)
		paths, ok := t.ephemerals.Get(owner)
		if !ok {
			paths = javaset.New(javaset.DefaultCapacity)
		}
		t.ephemerals = t.ephemerals.With(owner, paths.With(n.path))
	} else if n.mode != proto.Persistent {
		t.reapable = t.reapable.With(trie.String(n.path), struct{}{})
	}
	t.changes = append(t.changes,
		change{proto.NodeCreated, n.path, n.acl}, change{proto.NodeChildrenChanged, parent.path, parent.acl})
}

func (t *txn) remove(n *node) {
	t.note(proto.OpDelete, n)
	parentPath, name := proto.Split(n.path)
	parent := t.edit(t.get(parentPath))
	parent.children, parent.stat.Pzxid = parent.children.Without(name), t.zxid
	t.nodes = t.nodes.Without(trie.String(n.path))
	t.reapable = t.reapable.Without(trie.String(n.path))
	owner := trie.Int(n.stat.EphemeralOwner)
	if paths, ok := t.ephemerals.Get(owner); ok {
		t.ephemerals = t.ephemerals.With(owner, paths.Without(n.path))
	}
	t.changes = append(t.changes,
		change{proto.NodeDeleted, n.path, n.acl}, change{proto.NodeChildrenChanged, parent.path, parent.acl})
}

func (t *txn) endSession(id int64) {
	paths := t.ephemeralsOf(id)
	t.ephemerals = t.ephemerals.Without(trie.Int(id))
	for _, path := range paths {
		t.remove(t.get(path))
	}
}
