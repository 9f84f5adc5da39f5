package live

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func (b *Backend) call(command *backend.Command) (proto.Response, error) {
	b.site.mu.Lock()
	s := b.sessions[command.Session]
	if s == nil || !s.connected {
		b.site.mu.Unlock()
		return connectionLoss(&command.Request), nil
	}
	l := s.link
	b.site.mu.Unlock()
	call, err := b.admit(l, &command.Request)
	if err != nil {
		return proto.Response{}, err
	}
	return s.call(l, call, command.Lose), nil
}

func (s *session) call(l *link, call *admitted, lose backend.Loss) proto.Response {
	site, request := s.site, call.request
	site.mu.Lock()
	if s.link != l || !s.connected {
		site.mu.Unlock()
		return connectionLoss(request)
	}
	if lose != backend.LoseRequest && request.Op != proto.OpAuth && s.deadline != 0 {
		s.deadline = 0 // any request counts as contact
		s.retime()
	}
	if lose == backend.LoseRequest || lose == backend.LoseReply {
		s.disconnect(true)
	}
	s.ending = request.Op == proto.OpCloseSession && lose != backend.LoseRequest
	site.mu.Unlock()
	if lose == backend.LoseRequest {
		return connectionLoss(request)
	}

	response := s.owner.send(l, call)
	site.mu.Lock()
	switch {
	case s.ending && response.Err == proto.OK:
		s.takeLink()
		s.finish(proto.Closed)
	case s.ending || closesConnection(&response):
		s.takeLink()
		s.disconnect(true)
		s.startKeeper()
	default:
		s.recordCall(request, &response)
	}
	if closesConnection(&response) || response.Err == proto.ConnectionLoss && call.oversized() { // the call's own doing
		s.owner.broken = slices.DeleteFunc(s.owner.broken, func(key int) bool { return key == s.key })
	}
	s.ending = false
	replaced := s.link != l
	site.mu.Unlock()
	if replaced {
		l.close()
	}
	if lose == backend.LoseReply {
		return connectionLoss(request)
	}
	return response
}

// closesConnection reports whether ZooKeeper hangs up after a reply. Before 3.7 it does not know whoAmI.
func closesConnection(response *proto.Response) bool {
	return response.Err == proto.AuthFailed || response.Op == proto.OpWhoAmI && response.Err == proto.Unimplemented
}

func (a *admitted) oversized() bool {
	return len(jute.AppendRequest(nil, 0, &a.sent))-jute.LengthSize > proto.MaxFrame
}

// seed lets the observer do to the tree what a caller could. Its session, watch and identities are out of reach.
func (b *Backend) seed(request *proto.Request) (proto.Response, error) {
	if b.rank != Teacher {
		return proto.Response{}, text.M("live.teacher-only")
	}
	switch op := request.Op; {
	case op == proto.OpCloseSession || request.Watch,
		!op.IsWrite() && !leavesWatch(op) && op != proto.OpGetACL:
		return proto.Response{Op: op, Err: proto.Unimplemented}, nil
	case namesOwnIdentities(*request):
		return proto.Response{Op: op, Err: proto.InvalidACL}, nil
	}
	l := b.site.observer.current()
	if l == nil {
		return proto.Response{}, b.site.outage()
	}
	call, err := b.admit(l, request)
	if err != nil {
		return proto.Response{}, err
	}
	return b.send(l, call), nil
}

func namesOwnIdentities(request proto.Request) bool {
	return slices.ContainsFunc(request.ACL, func(entry proto.ACL) bool { return entry.Scheme == "auth" }) ||
		slices.ContainsFunc(request.Ops, namesOwnIdentities)
}

func (s *site) outage() error {
	err := text.M("live.outage")
	if s.realTime {
		return err
	}
	return backend.Lost(err) // the run's clock cannot wait for ZooKeeper
}

// send is the one place where a caller's request leaves for ZooKeeper. It waits for the events of a write.
func (b *Backend) send(l *link, call *admitted) (response proto.Response) {
	s, request := b.site, call.request
	if len(s.servers.hosts) > 1 {
		catchUp(b.lastWrite, s.view.realPath("/"), l) // a follower may not have the last step's write yet
	}
	if s.observer != nil {
		response = s.observer.callAndFill(l, call)
	} else {
		response = l.call(&call.sent)
	}
	rootPeak := 0
	if s.observer != nil && listsRoot(request) {
		rootPeak = s.observer.peakOfRoot(b.lastWrite)
	}
	response = s.view.outward(request, response, rootPeak)
	if request.Op.IsWrite() && firstError(response) == proto.OK {
		s.mu.Lock()
		s.wrote(request, &response)
		s.mu.Unlock()
		b.settle(response.Zxid)
	}
	return response
}

// settle returns once the events of the write with zxid have reached this backend's sessions.
// Only a connection that has a watch can be owed one.
func (b *Backend) settle(zxid int64) {
	s := b.site
	b.lastWrite = max(b.lastWrite, zxid)
	var owed []*link
	s.mu.Lock()
	s.zxid, b.wroteUnseen = max(s.zxid, zxid), true
	s.changes++
	for _, session := range s.sessions {
		// In real time a sync would count as contact, and keep a silent session alive.
		if session.owner == b && session.connected && session.link != nil && (!s.realTime || !session.quiet()) && session.link.watching() {
			owed = append(owed, session.link)
		}
	}
	s.mu.Unlock()
	catchUp(zxid, s.view.realPath("/"), owed...)
}
