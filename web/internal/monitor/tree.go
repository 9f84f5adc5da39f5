package monitor

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	mostNodes    = 5000
	mostChildren = 1000 // taken from one listing
	longestPath  = 512
	longestData  = 80
	// ghostTime is how long a deleted node stays in the picture.
	ghostTime = 2 * time.Second
)

// A tree is the nodes that replies and events have told of, each as last seen.
type tree struct {
	nodes  map[string]*node
	owned  map[int64]map[*node]struct{} // by session
	ghosts []ghost                      // oldest first
	latest time.Time
}

type ghost struct {
	node *node
	at   time.Time
}

type node struct {
	path     string
	parent   *node
	children map[string]*node
	listed   bool // children has them all

	kind    string // as in frame.Node, or "" if only its name was seen
	owner   int64
	data    *string
	stat    *proto.Stat
	zxid    int64 // of the newest reply that told of it
	touched time.Time

	created, changed, gone time.Time
	reborn                 time.Time // when it took the place of its own ghost
	lostChild              time.Time
}

func newTree() tree {
	return tree{nodes: map[string]*node{"/": {path: "/", kind: "persistent"}}, owned: map[int64]map[*node]struct{}{}}
}

func isDrawable(path string) bool {
	return len(path) <= longestPath && proto.ValidatePath(path, false) == nil
}

func (n *node) isPresent() bool { return n != nil && n.gone.IsZero() }

// learn takes in a reply. One from a server that lags, or that was slow on its way, does not undo a newer one.
func (t *tree) learn(caller int64, at time.Time, req *proto.Request, res *proto.Response) {
	path := req.Path
	if req.Op.IsCreate() && res.Err == proto.OK {
		path = res.Path
	}
	known := t.nodes[path]
	if known == nil && !isDrawable(path) || known != nil && known.zxid > res.Zxid {
		if known.isPresent() && req.Op.IsCreate() && res.Err == proto.OK && known.kind == "" {
			t.create(known, caller, at, req) // a listing had overtaken this reply
		}
		return
	}
	t.latest = at
	switch {
	case res.Err == proto.NoNode && !req.Op.IsCreate(), res.Err == proto.OK && req.Op == proto.OpDelete:
		t.remove(known, at, res.Zxid)
	case res.Err == proto.NodeExists:
		t.see(path, at, res.Zxid)
	case res.Err == proto.OK && (res.Stat != nil || req.Op.IsCreate() || req.Op == proto.OpGetChildren):
		t.update(t.see(path, at, res.Zxid), caller, at, req, res)
	}
}

func (t *tree) update(n *node, caller int64, at time.Time, req *proto.Request, res *proto.Response) {
	switch {
	case req.Op.IsCreate():
		t.create(n, caller, at, req)
	case req.Op == proto.OpSetData:
		n.data, n.changed = briefData(req.Data), at
	case req.Op == proto.OpGetData:
		n.data = briefData(res.Data)
	case n.stat != nil && res.Stat != nil && n.stat.Mzxid != res.Stat.Mzxid:
		n.data = nil // it has changed unseen
	}
	if lists(req) {
		t.list(n, at, res)
	}
	if res.Stat != nil {
		if n.stat = res.Stat; res.Stat.EphemeralOwner != 0 {
			n.kind = "ephemeral"
		} else if n.kind == "" || n.kind == "ephemeral" {
			n.kind = "persistent" // or a container, which a Stat does not tell
		}
		t.setOwner(n, res.Stat.EphemeralOwner)
	}
}

func lists(req *proto.Request) bool {
	return req.Op == proto.OpGetChildren || req.Op == proto.OpGetChildren2
}

func (t *tree) create(n *node, caller int64, at time.Time, req *proto.Request) {
	n.kind, n.data, n.stat, n.created, n.listed = "persistent", briefData(req.Data), nil, at, true
	t.setOwner(n, 0)
	switch {
	case req.Mode.IsEphemeral():
		n.kind = "ephemeral"
		t.setOwner(n, caller)
	case req.Mode == proto.Container:
		n.kind = "container"
	case req.Mode.HasTTL():
		n.kind = "ttl"
	}
}

func (t *tree) setOwner(n *node, owner int64) {
	if n.owner == owner {
		return
	}
	t.disown(n)
	if n.owner = owner; owner != 0 {
		if t.owned[owner] == nil {
			t.owned[owner] = map[*node]struct{}{}
		}
		t.owned[owner][n] = struct{}{}
	}
}

func (t *tree) disown(n *node) {
	if delete(t.owned[n.owner], n); len(t.owned[n.owner]) == 0 {
		delete(t.owned, n.owner)
	}
}

func (t *tree) list(n *node, at time.Time, res *proto.Response) {
	for _, name := range res.Children[:min(len(res.Children), mostChildren)] {
		if child := n.children[name]; child.isPresent() {
			child.touched = at
		} else if path := proto.Join(n.path, name); (child == nil || child.zxid < res.Zxid) && !strings.Contains(name, "/") && isDrawable(path) {
			t.see(path, at, res.Zxid)
		}
	}
	if n.listed = len(res.Children) <= mostChildren; !n.listed {
		return
	}
	for _, child := range n.children {
		if !child.touched.Equal(at) && child.zxid <= res.Zxid {
			t.remove(child, at, res.Zxid)
		}
	}
}

// see notes that a node exists, and so its ancestors.
func (t *tree) see(path string, at time.Time, zxid int64) *node {
	n := t.nodes[path]
	if !n.isPresent() {
		parentPath, name := proto.Split(path)
		parent := t.nodes[parentPath]
		if !parent.isPresent() {
			parent = t.see(parentPath, at, zxid)
		}
		if n == nil {
			n = &node{path: path, parent: parent}
		} else {
			*n = node{path: path, parent: parent, children: n.children, reborn: at}
		}
		if parent.children == nil {
			parent.children = map[string]*node{}
		}
		t.nodes[path], parent.children[name] = n, n
	}
	n.touched, n.zxid = at, max(n.zxid, zxid)
	return n
}

// hear takes in an event, which has no zxid. One that closely follows a node's rebirth is about its former life.
func (t *tree) hear(at time.Time, event proto.Event) {
	switch n := t.nodes[event.Path]; {
	case event.Type == proto.NodeDeleted && n != nil && at.Sub(n.reborn) > time.Second:
		t.remove(n, at, n.zxid)
	case event.Type == proto.NodeCreated && n == nil:
		t.see(event.Path, at, 0).created = at
	case event.Type == proto.NodeDataChanged && n.isPresent() && at.Sub(n.changed) > time.Second:
		n.data, n.stat, n.changed = nil, nil, at
	}
}

func (t *tree) remove(n *node, at time.Time, zxid int64) {
	if !n.isPresent() || n.parent == nil {
		return
	}
	for _, child := range n.children {
		t.remove(child, at, zxid)
	}
	t.disown(n)
	n.gone, n.zxid, n.parent.lostChild = at, max(n.zxid, zxid), at
	t.ghosts = append(t.ghosts, ghost{n, at})
}

func (t *tree) removeEphemerals(owner int64, at time.Time) {
	for n := range t.owned[owner] {
		t.remove(n, at, n.zxid)
	}
}

// prune forgets old ghosts and, if there are too many nodes, those that were touched longest ago.
func (t *tree) prune() {
	for len(t.ghosts) > 0 && (len(t.ghosts) > mostChildren/4 || t.latest.Sub(t.ghosts[0].at) > ghostTime) {
		if oldest := t.ghosts[0]; oldest.node.gone.Equal(oldest.at) {
			t.forget(oldest.node)
		}
		t.ghosts[0], t.ghosts = ghost{}, t.ghosts[1:]
	}
	if len(t.nodes) <= mostNodes {
		return
	}
	for len(t.nodes) > mostNodes*3/4 {
		leaves := slices.DeleteFunc(slices.Collect(maps.Values(t.nodes)), func(n *node) bool { return len(n.children) > 0 })
		slices.SortFunc(leaves, func(a, b *node) int { return cmp.Compare(a.touched.UnixNano(), b.touched.UnixNano()) })
		for _, n := range leaves[:min(len(leaves), len(t.nodes)-mostNodes*3/4)] {
			n.parent.listed = false
			t.forget(n)
		}
	}
}

func (t *tree) forget(n *node) {
	if t.nodes[n.path] != n {
		return
	}
	for _, child := range n.children {
		t.forget(child)
	}
	_, name := proto.Split(n.path)
	t.disown(n)
	delete(t.nodes, n.path)
	delete(n.parent.children, name)
}
