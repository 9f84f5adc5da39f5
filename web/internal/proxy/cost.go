package proxy

import (
	"bytes"

	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// These estimate from above, in bytes, what things cost the server when its own simulator plays ZooKeeper, which is
// the dearer case. The benchmark of the memory ceiling checks them.
const (
	// socketCost includes a message that costs up to smallCost.
	socketCost     = 96 << 10
	smallCost      = 48 << 10
	compressorCost = 1280 << 10
	// connectionCost is both ends of a connection to the simulator, whose buffers grow to bufferCost with its traffic.
	connectionCost = 96 << 10
	bufferCost     = 384 << 10
	nodeCost       = 1536
	// treeCopies are the simulator's, the observer's, and one on its way between them.
	treeCopies = 3
	// heldCopies of a watched path or a password are in the simulator, the link, the count here, and an event.
	heldCopies = 8
	// frameCopies are made of a message as it is read, decoded, encoded for ZooKeeper and decoded there.
	frameCopies = 6
	// elementCost is a decoded element of a list, which takes as little as two bytes of JSON.
	elementCost = 640
	eventCost   = 256
)

// Usage is an amount of a tree.
type Usage struct{ Nodes, Bytes int }

// Plus adds two amounts.
func (u Usage) Plus(more Usage) Usage { return Usage{u.Nodes + more.Nodes, u.Bytes + more.Bytes} }

// Cost is the memory that keeping it takes.
func (u Usage) Cost() int { return u.Nodes*nodeCost + u.Bytes*treeCopies }

// UsageOf counts a node. Those that ZooKeeper starts with count only for their bytes.
func UsageOf(node *proto.Node) Usage {
	usage := Usage{Bytes: len(node.Path) + int(node.Stat.DataLength) + aclSize(node.ACL)}
	if node.Stat.Czxid != 0 {
		usage.Nodes = 1
	}
	return usage
}

func aclSize(acl []proto.ACL) (size int) {
	const perEntry = 32
	for _, entry := range acl {
		size += perEntry + len(entry.Scheme) + len(entry.ID)
	}
	return size
}

func requestCost(message []byte) int {
	return frameCopies*len(message) + elementCost*bytes.Count(message, []byte{','})
}

// eventsCost is that of one watcher's events for a write.
func eventsCost(request *proto.Request) (cost int) {
	if !request.Op.IsWrite() {
		return 0
	}
	for i := range request.Ops {
		cost += eventsCost(&request.Ops[i])
	}
	return cost + 2*(eventCost+treeCopies*len(request.Path)) // the node's and its parent's
}

// scale weighs a reply, which stays in memory for as long as the browser takes to read it.
type scale struct{ total, longest int }

func (s *scale) add(length int) {
	const overhead = 32
	s.total, s.longest = s.total+overhead+length, max(s.longest, length)
}

func (s *scale) addResponse(response *proto.Response) {
	s.add(eventCost + len(response.Path) + len(response.Data) + aclSize(response.ACL))
	for _, name := range response.Children {
		s.add(len(name))
	}
	for _, who := range response.Identities {
		s.add(len(who.ID))
	}
	for i := range response.Results {
		s.addResponse(&response.Results[i])
	}
}

func replyCost(reply *remote.Reply) int {
	var s scale
	s.addResponse(&reply.Outcome.Response)
	for _, notice := range reply.Outcome.Notices {
		s.add(len(notice.Event.Path))
	}
	for _, entry := range reply.Outcome.Journal {
		s.add(len(entry))
	}
	for i := range reply.Snapshot.Nodes {
		s.add(eventCost + UsageOf(&reply.Snapshot.Nodes[i]).Bytes)
	}
	for _, session := range reply.Snapshot.Sessions {
		for _, watch := range session.Watches {
			s.add(len(watch.Path))
		}
	}
	const longestEscape = len(`\u0000`) // the encoder holds one value at a time
	return s.total + longestEscape*s.longest
}
