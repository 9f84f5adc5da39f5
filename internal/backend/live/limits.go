package live

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// ZooKeeper limits the frames that it accepts, and nothing that it makes of them. These limits do that for it.
// Sizes are in bytes as it stores them, with a sandbox's prefix.
const (
	// The end of a session is one record with all its ephemeral paths. A server cannot read back a record much
	// longer than a frame, so it could neither follow its leader nor start again.
	maxEphemeralBytes = 256 << 10
	// recordMargin is less than the 1 KiB by which any server lets a record pass a frame, since headers need some.
	recordMargin = 512
	// The leader compares each entry of an ACL with every other, while all writes wait.
	maxACLEntries = 100
	maxACLBytes   = 64 << 10
	// A follower sends a connection's identities along with each of its writes.
	maxIdentityBytes = 16 << 10
	// A connection's watches must fit the one frame that restores them, or it would be dropped at every return.
	maxWatchBytes = 512 << 10
	// A snapshot is written by recursion.
	maxDepth = 256
	// Every write stays in the log on ZooKeeper's disk until its operator purges that.
	maxWrittenBytes = 128 << 20
)

// admitted is a caller's request that is within every limit. Nothing else can be sent.
type admitted struct {
	request *proto.Request
	sent    proto.Request // in ZooKeeper's terms
	record  int           // the most that it adds to ZooKeeper's log
}

// admit refuses a request that could hurt ZooKeeper, with a message that names the limit.
func (b *Backend) admit(l *link, request *proto.Request) (*admitted, error) {
	s := b.site
	call := &admitted{request: request, sent: s.view.inward(request)}
	sent, frame, identities := &call.sent, frameSize(&call.sent), l.identitiesSize()
	if sent.Op.IsWrite() {
		call.record = frame + recordGrowth(sent, identities)
	}
	// A frame that is too long as the caller made it is sent: what ZooKeeper then does is worth learning.
	overflows := s.observer != nil && frame > proto.MaxFrame && frameSize(request) <= proto.MaxFrame
	if overflows || call.record > max(frame+recordMargin, proto.MaxFrame) {
		return nil, text.M("live.limit.record", "size", max(frame, call.record), "limit", proto.MaxFrame)
	}
	if err := checkShape(request, identities); err != nil {
		return nil, err
	}
	if s.observer != nil {
		// Whoever has used the budget up can still tidy up and leave.
		if sent.Op != proto.OpDelete && sent.Op != proto.OpCloseSession && call.record > 0 && b.written+call.record > maxWrittenBytes {
			return nil, text.M("live.limit.written", "limit", maxWrittenBytes>>20)
		}
		if err := b.checkTree(call, identities); err != nil {
			return nil, err
		}
	}
	if err := l.checkConnection(sent); err != nil {
		return nil, err
	}
	b.written += call.record
	return call, nil
}

func checkShape(request *proto.Request, identities int) error {
	for _, part := range parts(request) {
		switch {
		case len(part.ACL) > maxACLEntries || storedACLSize(part.ACL, identities) > maxACLBytes:
			return text.M("live.limit.acl", "entries", maxACLEntries, "limit", maxACLBytes>>10)
		case part.Op.IsCreate() && strings.Count(part.Path, "/") > maxDepth:
			return text.M("live.limit.depth", "limit", maxDepth)
		}
	}
	return nil
}

// checkConnection bounds what ZooKeeper keeps for a connection and its session, and counts the request in.
func (l *link) checkConnection(sent *proto.Request) error {
	if err := l.reserveEphemerals(sent); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if more := l.watches.growth(sent); more > 0 && l.watches.size+more > maxWatchBytes {
		return text.M("live.limit.watches", "limit", maxWatchBytes>>10)
	}
	if sent.Op != proto.OpAuth {
		return nil
	}
	if credentials := sent.Scheme + ":" + string(sent.Data); !l.credentials[credentials] {
		if l.identityBytes+identitySize(sent) > maxIdentityBytes {
			return text.M("live.limit.credentials", "limit", maxIdentityBytes>>10)
		}
		l.credentials[credentials] = true
		l.identityBytes += identitySize(sent)
	}
	return nil
}

func (l *link) identitiesSize() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.identityBytes
}

// reserveEphemerals only ever adds to its count, and asks ZooKeeper when that is too high, since anyone may have
// deleted the session's nodes. An ordinary create costs nothing extra.
func (l *link) reserveEphemerals(sent *proto.Request) error {
	more := 0
	for _, part := range parts(sent) {
		if part.Op.IsCreate() && part.Mode.IsEphemeral() {
			more += jute.LengthSize + createdLength(&part)
		}
	}
	if more == 0 {
		return nil
	}
	l.reserving.Lock()
	defer l.reserving.Unlock()
	if l.ephemeralBytes+more > maxEphemeralBytes && more <= maxEphemeralBytes {
		// The sync brings in what the session did on another member.
		owned := l.callAll([]proto.Request{{Op: proto.OpSync, Path: "/"}, {Op: proto.OpGetEphemerals, Path: "/"}})[1]
		if l.isEnded() {
			return nil // and the request goes nowhere
		}
		if owned.Err == proto.OK {
			l.ephemeralBytes = 0
		}
		for _, path := range owned.Children {
			l.ephemeralBytes += listedSize(path)
		}
	}
	if l.ephemeralBytes+more > maxEphemeralBytes {
		return text.M("live.limit.ephemerals", "limit", maxEphemeralBytes>>10)
	}
	l.ephemeralBytes += more
	return nil
}
