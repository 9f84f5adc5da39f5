package live

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// The limits of a sandbox's tree, which ZooKeeper holds in memory and the clean-up must read.
const (
	maxTreeBytes = 32 << 20
	// nodeCost is what a node counts for besides its path, data and ACL.
	nodeCost = 1 << 10
	// maxListBytes lets a list of children pass what Java's client can read, which a lesson shows.
	maxListBytes = 2 << 20
	// maxReplyBytes bounds a multi that reads one large node many times.
	maxReplyBytes = 8 << 20
	// For each child that it makes or deletes, ZooKeeper takes a checksum of the parent's data, and serves no other
	// write meanwhile. One multi, or one session's end, can do that thousands of times.
	maxChecksumBytes = 256 << 20
	// smallData cannot reach that limit, with as many operations as a frame holds.
	smallData = 12 << 10
)

// treeSize is an amount of what those limits bound.
type treeSize struct{ bytes, longestList int }

func (t treeSize) plus(more treeSize) treeSize {
	return treeSize{t.bytes + more.bytes, t.longestList + more.longestList}
}

// excess lets a tree that an outside program has overfilled shrink.
func (t treeSize) excess(more treeSize) error {
	switch {
	case more.bytes > 0 && t.bytes+more.bytes > maxTreeBytes:
		return text.M("live.limit.tree", "limit", maxTreeBytes>>20)
	case more.longestList > 0 && t.longestList+more.longestList > maxListBytes:
		return text.M("live.limit.children", "limit", maxListBytes>>20)
	}
	return nil
}

// checkTree adds each write to an upper bound, and measures the tree only when that bound is too high.
func (b *Backend) checkTree(call *admitted, identities int) error {
	s := b.site
	if call.sent.Op == proto.OpMultiRead {
		found, err := s.measure()
		return cmp.Or(err, found.checkReply(&call.sent))
	}
	if err := s.checkChecksums(&call.sent); err != nil {
		return err
	}
	more := census{}.growth(&call.sent, identities)
	if more == (treeSize{}) {
		return nil
	}
	s.mu.Lock()
	fits := s.atMost.excess(more) == nil
	if fits {
		s.atMost = s.atMost.plus(more)
	}
	s.mu.Unlock()
	if fits {
		return nil
	}
	found, err := s.measure()
	if err != nil {
		return err
	}
	err = treeSize{bytes: found.total.bytes}.excess(found.growth(&call.sent, identities))
	if err == nil {
		found.total = found.total.plus(more)
	}
	s.mu.Lock()
	s.atMost = found.total
	s.mu.Unlock()
	return err
}

// checkChecksums costs nothing in a sandbox that has never had a large node.
func (s *site) checkChecksums(sent *proto.Request) error {
	large := slices.ContainsFunc(parts(sent), func(part proto.Request) bool { return part.Op.IsWrite() && len(part.Data) > smallData })
	s.mu.Lock()
	s.hadLargeNode = s.hadLargeNode || large
	matters := s.hadLargeNode && (large || sent.Op == proto.OpMulti || sent.Mode.IsEphemeral())
	s.mu.Unlock()
	if !matters {
		return nil
	}
	found, err := s.measure()
	if err != nil {
		return err
	}
	changes, total := found.ephemerals, 0
	for _, part := range parts(sent) {
		if parent, _ := proto.Split(part.Path); part.Op.IsCreate() || part.Op == proto.OpDelete {
			changes[parent]++
		}
		found.data[part.Path] = max(found.data[part.Path], len(part.Data))
		if isSequential(&part) {
			total = max(total, len(sent.Ops)*len(part.Data)) // its name is not known yet, so it may be any operation's parent
		}
	}
	for parent, count := range changes {
		total += count * found.data[parent]
	}
	if total > maxChecksumBytes {
		return text.M("live.limit.checksums", "limit", maxChecksumBytes>>20)
	}
	return nil
}

// census is a tree's sizes, by ZooKeeper's paths. The zero value is an empty tree.
type census struct {
	total       treeSize
	data, lists map[string]int
	ephemerals  map[string]int // how many of a node's children are
}

func (s *site) measure() (census, error) {
	if s.observer.current() == nil {
		return census{}, text.M("live.outage") // the tree as last seen may be smaller than it is
	}
	s.mu.Lock()
	zxid := s.zxid
	s.mu.Unlock()
	nodes, _ := s.observer.tree(zxid)
	return s.view.census(nodes), nil
}

func (v *view) census(nodes []proto.Node) census {
	c := census{data: make(map[string]int, len(nodes)), lists: map[string]int{}, ephemerals: map[string]int{}}
	for _, node := range nodes {
		path := v.realPath(node.Path)
		parent, name := proto.Split(path)
		c.data[path] = int(node.Stat.DataLength)
		c.lists[parent] += listedSize(name)
		if node.Mode == proto.Ephemeral {
			c.ephemerals[parent]++
		}
		c.total.bytes += nodeCost + len(path) + c.data[path] + storedACLSize(node.ACL, 0)
		c.total.longestList = max(c.total.longestList, c.lists[parent])
	}
	return c
}

// growth is the most bytes that a request adds, and the longest list that it adds to, as that will then be.
// It uses the census's data up.
func (c census) growth(sent *proto.Request, identities int) (more treeSize) {
	var added map[string]int
	for _, part := range parts(sent) {
		switch {
		case part.Op.IsCreate():
			if added == nil {
				added = map[string]int{}
			}
			parent, _ := proto.Split(part.Path)
			added[parent] += jute.LengthSize + createdLength(&part) - len(parent+"/")
			more.longestList = max(more.longestList, c.lists[parent]+added[parent])
			more.bytes += nodeCost + createdLength(&part) + len(part.Data) + storedACLSize(part.ACL, identities)
		case part.Op == proto.OpSetData:
			more.bytes += len(part.Data) - c.data[part.Path]
			delete(c.data, part.Path)
		case part.Op == proto.OpSetACL:
			more.bytes += storedACLSize(part.ACL, identities)
		}
	}
	return more
}

func (c census) checkReply(multiRead *proto.Request) error {
	size := 0
	for _, read := range multiRead.Ops {
		if read.Op == proto.OpGetData {
			size += c.data[read.Path]
		} else {
			size += c.lists[read.Path]
		}
	}
	if size > maxReplyBytes {
		return text.M("live.limit.reply", "limit", maxReplyBytes>>20)
	}
	return nil
}
