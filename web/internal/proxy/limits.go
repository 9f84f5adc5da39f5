package proxy

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Limits bound one visitor. A zero field takes its default.
type Limits struct {
	Sessions int // open at once; 64
	Nodes    int // 5,000
	Bytes    int // of data, paths and ACLs; 16 MiB
	Requests int // a second, beyond which they wait; 500
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Sessions: cmp.Or(l.Sessions, 64), Nodes: cmp.Or(l.Nodes, 5000),
		Bytes: cmp.Or(l.Bytes, 16<<20), Requests: cmp.Or(l.Requests, 500),
	}
}

const (
	// maxHeld bounds what a visit leaves in memory outside the tree: sessions, watched paths and credentials.
	maxHeld = 8 << 20
	// holdingCost is the bookkeeping for one of those.
	holdingCost = 100
)

type holding struct {
	session int
	what    string
}

// usage is an amount of what Limits bound.
type usage struct{ sessions, nodes, bytes int }

// limited refuses commands that would pass a limit. It only ever adds to its count, which is therefore an upper
// bound, and takes a snapshot to learn the truth when that bound is too high. An ordinary call costs nothing extra.
type limited struct {
	backend.Backend
	limits          Limits
	atMost          usage
	held            map[holding]bool
	heldBytes       int
	credentialBytes int  // the part of heldBytes that addauth brought
	recounted       bool // a snapshot was taken that the visitor did not see
	shared          bool // others add to the tree too, so its own count is no bound
}

func limit(b backend.Backend, limits Limits) *limited {
	return &limited{Backend: b, limits: limits, held: map[holding]bool{}}
}

// LimitShared bounds a visitor of a tree that others write to. Nodes and Bytes count the whole tree.
func LimitShared(b backend.Backend, limits Limits) backend.Backend {
	l := limit(b, limits.withDefaults())
	l.shared = true
	return l
}

func (l *limited) Do(command backend.Command) (backend.Outcome, error) {
	if err := l.checkReply(&command.Request); err != nil {
		return backend.Outcome{}, err
	}
	more := l.growth(&command.Request, nil)
	if command.Kind == backend.Connect && !l.held[holding{session: command.Session}] {
		more.sessions = 1
	}
	if l.excess(more) != nil || l.shared && more.bytes > 0 {
		sizes, err := l.recount()
		if err != nil {
			return backend.Outcome{}, err
		}
		more.bytes = l.growth(&command.Request, sizes).bytes
		if err := l.excess(more); err != nil {
			return backend.Outcome{}, err
		}
	}
	if err := l.hold(&command); err != nil {
		return backend.Outcome{}, err
	}
	l.atMost.sessions += more.sessions
	l.atMost.nodes += more.nodes
	l.atMost.bytes += max(more.bytes, 0)
	outcome, err := l.Backend.Do(command)
	if err == nil {
		outcome.Changed = outcome.Changed || l.recounted
		l.recounted = false
	}
	if more.sessions > 0 && outcome.SessionID == 0 {
		delete(l.held, holding{session: command.Session}) // the next try is a new session again
	}
	return outcome, err
}

func (l *limited) excess(more usage) error {
	switch {
	case more.sessions > 0 && l.atMost.sessions+more.sessions > l.limits.Sessions:
		return text.M("proxy.sessions", "limit", l.limits.Sessions)
	case more.nodes > 0 && l.atMost.nodes+more.nodes > l.limits.Nodes:
		return text.M("proxy.nodes", "limit", l.limits.Nodes)
	case more.bytes > 0 && l.atMost.bytes+more.bytes > l.limits.Bytes:
		return text.M("proxy.bytes", "limit", float64(l.limits.Bytes)/(1<<20))
	}
	return nil
}

// checkReply keeps a multiRead that names one large node many times from filling ZooKeeper's memory with its reply.
func (l *limited) checkReply(request *proto.Request) error {
	const treesPerReply = 2
	if request.Op != proto.OpMultiRead || len(request.Ops) <= treesPerReply {
		return nil
	}
	if _, err := l.recount(); err != nil {
		return err
	}
	if most := max(treesPerReply*l.limits.Bytes/max(l.atMost.bytes, 1), treesPerReply); len(request.Ops) > most {
		return text.M("proxy.reads", "limit", most)
	}
	return nil
}

// recount makes atMost exact, and returns the length of each node's data.
func (l *limited) recount() (map[string]int, error) {
	snapshot, err := l.Snapshot()
	if err != nil {
		return nil, err
	}
	l.atMost, l.recounted = usage{}, true
	for _, session := range snapshot.Sessions {
		if session.Key != 0 {
			l.atMost.sessions++
		}
	}
	sizes := make(map[string]int, len(snapshot.Nodes))
	for _, node := range snapshot.Nodes {
		if builtIn := node.Stat.Czxid == 0; !builtIn {
			l.atMost.nodes++
		}
		sizes[node.Path] = int(node.Stat.DataLength)
		l.atMost.bytes += len(node.Path) + int(node.Stat.DataLength) + l.aclSize(node.ACL)
	}
	return sizes, nil
}

// growth is the most that a request can add to a tree whose data has the given sizes. It uses sizes up.
func (l *limited) growth(request *proto.Request, sizes map[string]int) (more usage) {
	switch {
	case request.Op.IsCreate():
		more.nodes, more.bytes = 1, len(request.Path)+len(request.Data)+l.aclSize(request.ACL)
	case request.Op == proto.OpSetData:
		more.bytes = len(request.Data) - sizes[request.Path]
		delete(sizes, request.Path)
	case request.Op == proto.OpSetACL:
		more.bytes = l.aclSize(request.ACL)
	}
	for i := range request.Ops {
		part := l.growth(&request.Ops[i], sizes)
		more.nodes += part.nodes
		more.bytes += part.bytes
	}
	return more
}

func (l *limited) aclSize(acl []proto.ACL) (size int) {
	for _, entry := range acl {
		size += len(entry.Scheme) + len(entry.ID)
		if entry.Scheme == "auth" {
			size += l.credentialBytes // ZooKeeper puts the connection's identities in its place
		}
	}
	return size
}

func (l *limited) hold(command *backend.Command) error {
	var things []string
	switch request := &command.Request; {
	case command.Kind == backend.Connect:
		things = []string{"", command.Name}
	case request.Op == proto.OpAuth:
		things = []string{"auth " + string(request.Data)}
	case request.Watches != nil && (request.Op == proto.OpSetWatches || request.Op == proto.OpSetWatches2):
		set := request.Watches
		for _, path := range slices.Concat(set.Data, set.Exist, set.Child, set.Persistent, set.Recursive) {
			things = append(things, "watch "+path)
		}
	case request.Watch, request.Op == proto.OpAddWatch:
		things = []string{"watch " + request.Path}
	}
	for _, what := range things {
		if key := (holding{command.Session, what}); !l.held[key] {
			if l.heldBytes+holdingCost+len(what) > maxHeld {
				return text.M("proxy.held", "limit", maxHeld>>20)
			}
			l.held[key] = true
			l.heldBytes += holdingCost + len(what)
			if command.Request.Op == proto.OpAuth {
				l.credentialBytes += holdingCost + len(what)
			}
		}
	}
	return nil
}
