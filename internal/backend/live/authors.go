package live

import (
	"maps"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Authored is a node of a room, with the names of the sessions behind it. ZooKeeper itself remembers neither.
type Authored struct {
	*proto.Node
	Maker  string // empty for a node that was seeded, or made by an outside program
	Writer string // of its data
}

// signature is a name, and a zxid that is no older than its write.
type signature struct {
	name string
	zxid int64
}

type authorship struct{ maker, writer signature }

// sign needs site.mu. It is done here because a caller whose reply is lost never learns what it has made.
func (s *site) sign(name string, zxid int64, request *proto.Request, response *proto.Response) {
	if s.authors == nil {
		s.authors = map[string]authorship{}
	}
	by := signature{name, zxid}
	switch op := request.Op; {
	case op.IsCreate() && zxid >= s.authors[response.Path].maker.zxid:
		s.authors[response.Path] = authorship{maker: by, writer: by}
	case op == proto.OpSetData && zxid >= s.authors[request.Path].writer.zxid:
		s.authors[request.Path] = authorship{maker: s.authors[request.Path].maker, writer: by}
	case op == proto.OpMulti:
		for i := range min(len(request.Ops), len(response.Results)) {
			s.sign(name, zxid, &request.Ops[i], &response.Results[i])
		}
	}
}

// Credit makes name the author of a node that was seeded on its behalf.
func (r *Room) Credit(name string, request *proto.Request, response *proto.Response) {
	r.site.mu.Lock()
	defer r.site.mu.Unlock()
	if firstError(*response) == proto.OK {
		r.site.sign(name, response.Zxid, request, response)
	}
}

// Tree lists the nodes, which must not be changed, parents first. Call it before each write that adds to the tree,
// since it also forgets the authors of nodes that are gone.
func (r *Room) Tree() []Authored {
	s := r.site
	s.mu.Lock()
	asOf := s.zxid
	s.mu.Unlock()
	nodes, _ := s.observer.tree(asOf)

	s.mu.Lock()
	defer s.mu.Unlock()
	tree := make([]Authored, len(nodes))
	present := make(map[string]bool, len(nodes))
	for i := range nodes {
		node, by := &nodes[i], s.authors[nodes[i].Path]
		tree[i].Node, present[node.Path] = node, true
		if node.Stat.Czxid <= by.maker.zxid {
			tree[i].Maker = by.maker.name
		}
		if node.Stat.Mzxid <= by.writer.zxid {
			tree[i].Writer = by.writer.name
		}
	}
	if s.observer.link != nil { // in an outage, the nodes are not up to date
		maps.DeleteFunc(s.authors, func(path string, by authorship) bool { return !present[path] && by.writer.zxid <= asOf })
	}
	return tree
}
