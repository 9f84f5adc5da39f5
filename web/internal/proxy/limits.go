package proxy

import (
	"cmp"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/web/internal/quota"
)

// Limits bound one visitor. A zero field takes its default.
type Limits struct {
	Sessions int // open at once; 64
	Nodes    int // 5,000
	Bytes    int // of data, paths and ACLs; 16 MiB
	Held     int // bytes that a whole visit leaves outside the tree: sessions, watched paths and credentials; 8 MiB
	Requests int // a second, beyond which they wait; 500
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Sessions: cmp.Or(l.Sessions, 64), Nodes: cmp.Or(l.Nodes, 5000), Bytes: cmp.Or(l.Bytes, 16<<20),
		Held: cmp.Or(l.Held, 8<<20), Requests: cmp.Or(l.Requests, 500),
	}
}

// Terms are those on which one person uses a backend.
type Terms struct {
	Limits
	// Account pays for the memory that the person causes, and for their connections if the ZooKeeper is Real.
	Account *quota.Account
	Real    bool
	// Shared is a tree that others write to. Nodes and Bytes count all of it, and the person sees what they may read.
	Shared bool
	// Backlog is the memory that others' doings can take up while they wait for this person.
	Backlog int
	// Admit, if there is one, has the last word on what is added to the tree. Its done is called after the write.
	Admit func(more Usage) (done func(), err error)
}

// count is an amount of what Limits bound.
type count struct {
	Usage
	sessions int
}

// limited refuses commands that would pass a limit. Between snapshots it only ever adds to its count, which is
// therefore an upper bound, and it takes one to learn the truth when that bound is too high.
// An ordinary call costs nothing extra.
type limited struct {
	backend.Backend
	terms               Terms
	memory, connections *quota.Claim

	atMost          count
	held            map[holding]bool
	heldBytes       int
	credentialBytes int          // the part of heldBytes that addauth brought
	watchers        map[int]bool // sessions with persistent watches, which can hear of every node at once
	busiest         int          // the cost of the largest command so far
	recounted       bool         // a snapshot was taken that the visitor did not see
}

// Limit holds a backend to some terms.
func Limit(b backend.Backend, terms Terms) backend.Backend {
	terms.Limits = terms.withDefaults()
	l := &limited{
		Backend: b, terms: terms, held: map[holding]bool{}, watchers: map[int]bool{},
		memory: terms.Account.Claim(quota.Memory), connections: terms.Account.Claim(quota.Connections),
	}
	if terms.Shared {
		return &discreet{limited: l, identities: map[proto.Identity]bool{}}
	}
	return l
}

func (l *limited) Do(command backend.Command) (outcome backend.Outcome, err error) {
	dropUnused(&command.Request, true)
	defer l.settle()
	more, err := l.admit(&command)
	if err != nil {
		return outcome, err
	}
	if l.terms.Admit != nil && command.Kind == backend.Call && (more.Nodes > 0 || more.Bytes > 0) {
		done, err := l.terms.Admit(more.Usage)
		if err != nil {
			return outcome, err
		}
		defer done()
	}
	l.atMost.Usage = l.atMost.Plus(Usage{more.Nodes, max(more.Bytes, 0)})
	if outcome, err = l.Backend.Do(command); err == nil {
		outcome.Changed = outcome.Changed || l.recounted
		l.recounted = false
	}
	if more.sessions > 0 && outcome.SessionID != 0 {
		l.atMost.sessions++
		l.held[holding{session: command.Session}] = true
	}
	return outcome, err
}

// admit checks a command against the limits, and claims what it needs.
func (l *limited) admit(command *backend.Command) (more count, err error) {
	replyBytes, err := l.checkReply(&command.Request)
	if err != nil {
		return more, err
	}
	more.Usage = l.growth(&command.Request, nil)
	if command.Kind == backend.Connect && !l.held[holding{session: command.Session}] {
		more.sessions = 1
	}
	holdings, heldBytes := l.holdings(command)
	if l.heldBytes+heldBytes > l.terms.Held {
		return more, text.M("proxy.held", "limit", float64(l.terms.Held)/(1<<20))
	}
	events := eventsCost(&command.Request)
	passing := frameCopies*replyBytes + heldCopies*heldBytes + len(l.watchers)*events
	l.busiest = max(l.busiest, passing+more.Bytes+len(command.Request.Path))
	if l.terms.Shared && more.Bytes > 0 || l.excess(more) != nil || l.claim(more, passing) != nil {
		nodes, err := l.recount()
		if err != nil {
			return more, err
		}
		more.Bytes = l.growth(&command.Request, dataLengths(nodes)).Bytes
		if err := l.excess(more); err != nil {
			return more, err
		}
		if err := l.claim(more, passing); err != nil {
			return more, err
		}
	}
	l.hold(command, holdings, heldBytes)
	return more, nil
}

func (l *limited) excess(more count) error {
	switch {
	case more.sessions > 0 && l.atMost.sessions+more.sessions > l.terms.Sessions:
		return text.M("proxy.sessions", "limit", l.terms.Sessions)
	case more.Nodes > 0 && l.atMost.Nodes+more.Nodes > l.terms.Nodes:
		return text.M("proxy.nodes", "limit", l.terms.Nodes)
	case more.Bytes > 0 && l.atMost.Bytes+more.Bytes > l.terms.Bytes:
		return text.M("proxy.bytes", "limit", float64(l.terms.Bytes)/(1<<20))
	}
	return nil
}

// claim is for what the person has and is adding, and for what their command needs only while it runs.
func (l *limited) claim(more count, passing int) error {
	if l.terms.Real {
		if err := l.connections.Set(l.atMost.sessions + more.sessions); err != nil {
			return err
		}
	}
	return l.memory.Set(l.cost(more) + passing)
}

// settle gives back what is no longer needed.
func (l *limited) settle() {
	if l.memory.Try(l.cost(count{})); l.terms.Real {
		l.connections.Try(l.atMost.sessions)
	}
}

func (l *limited) cost(more count) int {
	tree, sessions := l.atMost.Plus(more.Usage), l.atMost.sessions+more.sessions
	perConnection := connectionCost + min(bufferCost, l.busiest+tree.Bytes)
	if l.terms.Shared { // whoever owns the tree pays for it
		return sessions*perConnection + heldCopies*l.heldBytes + l.terms.Backlog
	}
	return (sessions+1)*perConnection + heldCopies*l.heldBytes + tree.Cost() + len(l.watchers)*(tree.Nodes*eventCost+tree.Bytes/4)
}

// checkReply keeps a multiRead that names one large node many times from filling ZooKeeper's memory with its reply.
// It returns the most that such a reply can hold.
func (l *limited) checkReply(request *proto.Request) (int, error) {
	const treesPerReply = 2
	if request.Op != proto.OpMultiRead {
		return 0, nil
	}
	if len(request.Ops) > treesPerReply {
		if _, err := l.recount(); err != nil {
			return 0, err
		}
	}
	if most := max(treesPerReply*l.terms.Bytes/max(l.atMost.Bytes, 1), treesPerReply); len(request.Ops) > most {
		return 0, text.M("proxy.reads", "limit", most)
	}
	return len(request.Ops) * min(l.atMost.Bytes, proto.MaxFrame), nil
}

// Snapshot also makes atMost exact.
func (l *limited) Snapshot() (proto.Snapshot, error) {
	defer l.settle()
	return l.countedSnapshot()
}

func (l *limited) countedSnapshot() (proto.Snapshot, error) {
	snapshot, err := l.Backend.Snapshot()
	if err != nil {
		return snapshot, err
	}
	l.atMost = count{}
	for _, session := range snapshot.Sessions {
		if session.Key != 0 {
			l.atMost.sessions++
		}
	}
	for i := range snapshot.Nodes {
		l.atMost.Usage = l.atMost.Plus(UsageOf(&snapshot.Nodes[i]))
	}
	return snapshot, nil
}

func (l *limited) recount() ([]proto.Node, error) {
	l.recounted = true
	snapshot, err := l.countedSnapshot()
	return snapshot.Nodes, err
}

func dataLengths(nodes []proto.Node) map[string]int {
	lengths := make(map[string]int, len(nodes))
	for i := range nodes {
		lengths[nodes[i].Path] = int(nodes[i].Stat.DataLength)
	}
	return lengths
}

// growth is the most that a request can add to a tree whose data has the given lengths. It uses lengths up.
func (l *limited) growth(request *proto.Request, lengths map[string]int) (more Usage) {
	switch {
	case request.Op.IsCreate():
		more = Usage{Nodes: 1, Bytes: len(request.Path) + len(request.Data)}
	case request.Op == proto.OpSetData:
		more.Bytes = len(request.Data) - lengths[request.Path]
		delete(lengths, request.Path)
	}
	more.Bytes += aclSize(request.ACL)
	for _, entry := range request.ACL {
		if entry.Scheme == "auth" {
			more.Bytes += l.credentialBytes // ZooKeeper puts the connection's identities in its place
		}
	}
	for i := range request.Ops {
		more = more.Plus(l.growth(&request.Ops[i], lengths))
	}
	return more
}
