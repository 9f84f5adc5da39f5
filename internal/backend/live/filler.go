package live

import (
	"strconv"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// ZooKeeper keeps its last 500 writes in memory, and its last 400 replies to getData and to getChildren2, whatever
// their size and even when the nodes are gone. Some 300 writes of 1 MB fill its default heap. No limit on one visitor
// can prevent that, since the next one adds to them. So whatever is large is followed by enough that is small.
const (
	// bytesPerFiller holds those writes to about 32 MiB together, and each of the caches too.
	bytesPerFiller = 64 << 10
	// fillerNames is more than a cache holds, which knows a reply by its path.
	fillerNames = 512
)

// callAndFill is link.call for a caller's request in a sandbox.
func (o *observer) callAndFill(l *link, call *admitted) proto.Response {
	if call.record >= bytesPerFiller {
		// Or many visitors' large writes could all come before any of their fillers.
		turn := &reportOf(o.site.servers.hosts[0]).largeWrite
		turn.Lock()
		defer turn.Unlock()
	}
	response := l.call(&call.sent)
	size := call.record + len(response.Data)
	if call.sent.Op == proto.OpGetChildren2 {
		for _, name := range response.Children {
			size += listedSize(name)
		}
	}
	if size >= bytesPerFiller {
		o.fill(size/bytesPerFiller, l)
	}
	return response
}

// fill makes, reads and deletes empty nodes beside the sandbox. Each member has its own caches, so they are read
// on the caller's connection as well as on the observer's. What fails is of no more use.
func (o *observer) fill(count int, caller *link) {
	s := o.site
	s.mu.Lock()
	l, first := o.link, o.fillers
	o.fillers += count
	s.mu.Unlock()
	if l == nil {
		return
	}
	var creates, reads, deletes []proto.Request
	for i := range count {
		path := s.view.prefix + ".filler-" + strconv.Itoa((first+i)%fillerNames)
		creates = append(creates, proto.Request{Op: proto.OpCreate, Path: path, ACL: readableACL, Mode: proto.Ephemeral})
		reads = append(reads, proto.Request{Op: proto.OpGetData, Path: path}, proto.Request{Op: proto.OpGetChildren2, Path: path})
		deletes = append(deletes, deleteRequest(path))
	}
	l.callAll(append(creates, reads...))
	if caller.member != l.member {
		catchUp(l.lastZxid(), s.view.prefix, caller)
		caller.callAll(reads)
	}
	l.callAll(deletes)
}
