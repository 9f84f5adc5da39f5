package live

import (
	"errors"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// leaseTimeout is how long after a kill -9 a sandbox becomes free to sweep, in milliseconds.
const leaseTimeout = 10_000

// observer is the session that holds a sandbox's lease and watches its tree. It is exempt from faults,
// and the only session that reconnects by itself.
type observer struct {
	site  *site
	hello jute.ConnectRequest // used by one goroutine at a time: open, then each recover in turn

	reading sync.Mutex
	nodes   map[string]proto.Node // by the caller's path
	sorted  []proto.Node

	// The rest is under site.mu.
	link    *link // nil while it reconnects
	failure error
	dirty   map[string]bool // real paths to read again
	reload  bool
	fillers int // made so far
	// rootChildren and rootPeak count the children of the sandbox's own node.
	rootChildren, rootPeak int
}

// connectAdmin opens a session with the operator's credentials.
func connectAdmin(s *servers, config settings, listener listener) (*link, error) {
	l, err := s.dialFirst(jute.ConnectRequest{Timeout: leaseTimeout})
	if err != nil {
		return nil, err
	}
	l.start(listener)
	if code := authenticate(l, config.auth); code != proto.OK {
		endSession(l)
		return nil, text.M("live.auth-failed", "code", code)
	}
	return l, nil
}

func authenticate(l *link, credentials string) proto.Code {
	if credentials == "" {
		return proto.OK
	}
	return l.call(authRequest(credentials)).Err
}

// endSession returns the reply to the close.
func endSession(l *link) proto.Response {
	defer l.close()
	return l.call(&proto.Request{Op: proto.OpCloseSession})
}

func (o *observer) open() error {
	s := o.site
	l, err := connectAdmin(&s.servers, s.config, o)
	if err != nil {
		return err
	}
	if err := o.furnish(l); err != nil {
		_ = o.removeSandbox(l) // what went wrong first says more
		return err
	}
	return nil
}

// furnish makes the sandbox, and everything else that must be there before a caller's first request.
func (o *observer) furnish(l *link) error {
	s := o.site
	if err := s.view.sandbox.create(l, s.config); err != nil {
		return err
	}
	// Only now, or a root made with the operator's credentials would admit the janitor too.
	code := authenticate(l, s.view.sandbox.janitor())
	if code == proto.OK {
		s.view.janitor, code = s.view.sandbox.janitorACL(l)
	}
	if code != proto.OK {
		return text.M("live.no-sandbox", "root", s.config.root, "code", code)
	}
	sweep(l, s.config)
	if code := o.watch(l); code != proto.OK {
		return text.M("live.no-watch", "code", code)
	}
	return nil
}

// watch finishes setting a link up and makes it the observer's.
func (o *observer) watch(l *link) proto.Code {
	s := o.site
	o.hello = jute.ConnectRequest{Timeout: leaseTimeout, SessionID: l.granted.SessionID, Password: l.granted.Password}
	for _, response := range l.callAll([]proto.Request{
		*authRequest(s.view.sandbox.janitor()),
		{Op: proto.OpSync, Path: s.view.prefix},
		{Op: proto.OpAddWatch, Path: s.view.prefix, Recursive: true},
		{Op: proto.OpExists, Path: s.view.prefix},
	}) {
		if response.Err != proto.OK {
			return response.Err
		}
	}
	s.mu.Lock()
	o.link, o.reload = l, true
	s.mu.Unlock()
	if l.isEnded() {
		o.lost(l)
	}
	return proto.OK
}

func (o *observer) heard(_ *link, event proto.Event) {
	s := o.site
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changes++
	o.markDirty(event.Path)
	if event.Type == proto.NodeDataChanged {
		return
	}
	if event.Path == s.view.prefix {
		o.failure = backend.Lost(text.M("live.sandbox-gone"))
		return
	}
	parent, _ := proto.Split(event.Path)
	o.markDirty(parent)
	if parent == s.view.prefix && event.Type == proto.NodeCreated {
		o.rootChildren++
		o.rootPeak = max(o.rootPeak, o.rootChildren)
	} else if parent == s.view.prefix {
		o.rootChildren--
	}
}

// markDirty needs site.mu. It keeps the set small for a caller that never takes a snapshot.
func (o *observer) markDirty(path string) {
	const manyDirty = 10_000
	if o.dirty[path] = true; len(o.dirty) > manyDirty {
		o.dirty, o.reload = map[string]bool{}, true
	}
}

func (o *observer) lost(l *link) {
	s := o.site
	s.mu.Lock()
	defer s.mu.Unlock()
	if o.link != l {
		return
	}
	o.link = nil
	s.disturb()
	if !s.closed {
		s.config.log.Warn("lost the connection to ZooKeeper", "host", s.servers.hosts[l.member-1])
		s.background.Go(o.recover)
	}
}

// recover tries until it has a link, the sandbox is gone, or the site closes.
func (o *observer) recover() {
	s := o.site
	code := o.reconnect()
	for code == proto.ConnectionLoss && s.servers.pause() {
		code = o.reconnect()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.disturb()
	if code != proto.OK {
		o.failure = backend.Lost(text.M("live.sandbox-gone"))
	}
}

func (o *observer) reconnect() proto.Code {
	s := o.site
	l, err := s.servers.dialOnce(o.hello, nil)
	if errors.Is(err, errExpired) {
		o.hello = jute.ConnectRequest{Timeout: leaseTimeout}
		l, err = s.servers.dialOnce(o.hello, nil)
	}
	if err != nil {
		return proto.ConnectionLoss
	}
	l.start(o)
	code := authenticate(l, s.config.auth)
	if code == proto.OK && o.hello.SessionID == 0 {
		code = l.call(new(s.view.sandbox.lease())).Err // NodeExists means that a sweeper came first
	}
	if code == proto.OK {
		code = o.watch(l)
	}
	if code != proto.OK && code != proto.ConnectionLoss {
		endSession(l)
	}
	return code
}

// current waits out an election. It returns nil if the outage has lasted longer, or the sandbox is gone.
func (o *observer) current() *link {
	for start := time.Now(); ; {
		o.site.mu.Lock()
		l, hopeless := o.link, o.failure != nil || o.site.servers.outageIsOld() || time.Since(start) > outageWindow
		o.site.mu.Unlock()
		if l != nil || hopeless || !o.site.servers.pause() {
			return l
		}
	}
}

// close removes the sandbox. Nothing else of the site may be running.
func (o *observer) close() error {
	s := o.site
	s.mu.Lock()
	l := o.link
	s.mu.Unlock()
	if l == nil && o.reconnect() == proto.OK {
		s.mu.Lock()
		l = o.link
		s.mu.Unlock()
	}
	return o.removeSandbox(l)
}

// removeSandbox ends the link's session too. Without a link, or if that breaks, the sandbox goes once ZooKeeper is back.
func (o *observer) removeSandbox(l *link) error {
	s := o.site
	code := proto.ConnectionLoss
	if l != nil {
		code = s.view.sandbox.removeWithRoot(l, s.config.root)
		endSession(l)
	}
	switch code {
	case proto.OK:
	case proto.ConnectionLoss:
		removeLater(s.config, s.view.sandbox)
	default:
		return text.M("live.not-removed", "root", s.config.root, "code", code)
	}
	return nil
}
