package live

import (
	"net"
	"sync"
	"time"

	"github.com/go-zookeeper/zk"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// firstInjectedXid keeps our xids clear of the library's, which count up from 1.
const firstInjectedXid = 1 << 30

// listener hears from a link. It must not call the link's close or wait for a reply.
type listener interface {
	heard(*link, proto.Event)
	// lost comes once, before any call in flight fails.
	lost(*link)
}

// link is one TCP connection to a member, past its handshake. It never reconnects.
type link struct {
	socket   net.Conn
	host     *report
	member   int
	granted  jute.ConnectResponse
	patience time.Duration
	listener listener
	library  *zk.Conn
	ended    chan struct{}
	endOnce  sync.Once
	// libraryTurn admits one call at a time, so that the next frame the library writes is known to be lent's.
	libraryTurn sync.Mutex

	reserving      sync.Mutex
	ephemeralBytes int // at least what the session's ephemeral paths take

	mu       sync.Mutex
	waiting  map[int32]*exchange
	lent     *exchange
	injected int32
	zxid     int64 // of the last reply; every event up to it has been heard
	watches  watchTable
	silent   bool
	lastSent time.Time
	// credentials are those that a caller has sent, and identityBytes is what ZooKeeper may have made of them.
	credentials   map[string]bool
	identityBytes int
}

// exchange is a request on its way.
type exchange struct {
	request   *proto.Request
	byLibrary bool
	done      chan struct{}
	// response is only a header if the library has the body.
	response       proto.Response
	libraryHasBody bool
}

func newLink(socket net.Conn, host *report, member int, granted jute.ConnectResponse, patience time.Duration) *link {
	host.links.Add(1)
	return &link{
		socket: socket, host: host, member: member, granted: granted, patience: patience, ended: make(chan struct{}),
		waiting: map[int32]*exchange{}, watches: watchTable{set: map[proto.Watch]bool{}}, credentials: map[string]bool{}, lastSent: time.Now(),
	}
}

// start must come before any other method. It does no I/O.
func (l *link) start(listener listener) {
	l.listener = listener
	startLibrary(newFrameConn(l))
}

// call returns ConnectionLoss if the link ends first.
func (l *link) call(request *proto.Request) proto.Response {
	if !libraryCanSend(request) {
		return l.await(l.inject(request))
	}
	l.libraryTurn.Lock()
	defer l.libraryTurn.Unlock()
	x := &exchange{request: request, byLibrary: true, done: make(chan struct{})}
	l.lend(x)
	watchdog := time.AfterFunc(l.patience, l.close)
	response, err := callLibrary(l.library, request)
	watchdog.Stop()
	if unsent := l.lend(nil); unsent != nil {
		return l.await(l.inject(request)) // the library's rules for paths are not quite ZooKeeper's
	}
	if whole := l.await(x); whole.Err != proto.OK || !x.libraryHasBody {
		return whole
	}
	if err != nil {
		l.close()
		return connectionLoss(request)
	}
	response.Op, response.Zxid = request.Op, x.response.Zxid
	return response
}

// lend sets the exchange that the library's next frame belongs to, and returns the one before.
func (l *link) lend(x *exchange) (previous *exchange) {
	l.mu.Lock()
	defer l.mu.Unlock()
	previous, l.lent = l.lent, x
	return previous
}

// callAll sends every request in one write, and then waits for the replies.
func (l *link) callAll(requests []proto.Request) []proto.Response {
	var frames []byte
	exchanges := make([]*exchange, len(requests))
	for i := range requests {
		exchanges[i], frames = l.enqueue(&requests[i], frames)
	}
	l.write(frames)
	responses := make([]proto.Response, len(requests))
	for i, x := range exchanges {
		responses[i] = l.await(x)
	}
	return responses
}

// inject sends a request behind the library's back.
func (l *link) inject(request *proto.Request) *exchange {
	x, frame := l.enqueue(request, nil)
	l.write(frame)
	return x
}

func (l *link) enqueue(request *proto.Request, frames []byte) (*exchange, []byte) {
	x := &exchange{request: request, done: make(chan struct{})}
	l.mu.Lock()
	l.injected = (l.injected + 1) % firstInjectedXid
	xid := firstInjectedXid + l.injected
	switch request.Op {
	case proto.OpAuth:
		xid = jute.XidAuth
	case proto.OpSetWatches, proto.OpSetWatches2:
		xid = jute.XidSetWatches
		l.watches.restore(request.Watches) // now, because some may fire before the reply
	}
	l.waiting[xid] = x
	l.mu.Unlock()
	return x, jute.AppendRequest(frames, xid, request)
}

func (l *link) await(x *exchange) proto.Response {
	select {
	case <-x.done:
	case <-l.ended:
	case <-time.After(l.patience):
		l.close()
	}
	select {
	case <-x.done:
		return x.response
	default:
		return connectionLoss(x.request)
	}
}

func connectionLoss(request *proto.Request) proto.Response {
	return proto.Response{Op: request.Op, Err: proto.ConnectionLoss}
}

func (l *link) write(frames []byte) {
	if len(frames) == 0 {
		return
	}
	now := time.Now()
	l.mu.Lock()
	l.lastSent = now
	l.mu.Unlock()
	_ = l.socket.SetWriteDeadline(now.Add(l.patience))
	if _, err := l.socket.Write(frames); err != nil {
		l.close()
	}
}

// setSilent stops or resumes the pings.
func (l *link) setSilent(silent bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.silent && !silent {
		l.ping()
	}
	l.silent = silent
	l.expectFrame()
}

// ping does not wait for the socket, so it may be called under a lock.
func (l *link) ping() {
	go l.write(jute.AppendRequest(nil, jute.XidPing, &proto.Request{Op: proto.OpPing}))
}

// expectFrame needs mu. Without pings there is no reason to expect anything.
func (l *link) expectFrame() {
	var deadline time.Time
	if !l.silent {
		deadline = time.Now().Add(l.patience)
	}
	_ = l.socket.SetReadDeadline(deadline)
}

// close closes the socket and leaves the session as it is.
func (l *link) close() {
	l.endOnce.Do(func() {
		_ = l.socket.Close()
		l.host.links.Add(-1)
		l.listener.lost(l)
		close(l.ended)
	})
}

func (l *link) isEnded() bool {
	select {
	case <-l.ended:
		return true
	default:
		return false
	}
}

func (l *link) lastZxid() int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.zxid
}

func (l *link) lastContact() time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lastSent
}

// catchUp returns once each link's member has applied zxid and the link has heard its events.
// One sync is not enough: a leader answers it without waiting for its own pending commits.
func catchUp(zxid int64, path string, links ...*link) {
	request := &proto.Request{Op: proto.OpSync, Path: path}
	for deadline := time.Now().Add(outageWindow); len(links) > 0 && time.Now().Before(deadline); {
		var behind []*link
		var syncs []*exchange
		for _, l := range links {
			if l.lastZxid() < zxid {
				behind, syncs = append(behind, l), append(syncs, l.inject(request))
			}
		}
		links = nil
		for i, l := range behind {
			if l.await(syncs[i]).Err == proto.OK {
				links = append(links, l)
			}
		}
	}
}
