package live

import (
	"errors"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
)

const (
	// outageWindow is how long callers wait for a member to serve again. An election takes under a second.
	outageWindow = 5 * time.Second
	// crowdedWindow lets ZooKeeper notice connections that were just closed before maxClientCnxns is blamed.
	crowdedWindow = time.Second
	retryPause    = 50 * time.Millisecond
)

// errExpired is ZooKeeper's answer to taking up a session that is over.
var errExpired = errors.New("the session has expired")

// servers is an ensemble as one site reaches it.
type servers struct {
	hosts  []string
	closed chan struct{}
	// downSince makes all the sessions of a site share one outageWindow, rather than wait one each.
	downSince atomic.Pointer[time.Time]
}

// dialError says why no member gave a connection.
type dialError struct {
	text.Message
	crowded  bool // maxClientCnxns
	answered bool // some member runs, so it may serve soon
}

func (e dialError) Unwrap() error { return e.Message }

// dial tries the members in order, all of them if none is named, until one serves or the window closes.
func (s *servers) dial(hello jute.ConnectRequest, members []int) (*link, error) {
	for start := time.Now(); ; {
		l, err := s.dialWritableFirst(hello, members)
		var failure dialError
		if !errors.As(err, &failure) {
			return l, err
		}
		if failure.crowded && time.Since(start) > crowdedWindow || !failure.crowded && s.outageIsOld() || !s.pause() {
			return nil, err
		}
	}
}

// dialWritableFirst settles for a read-only member only if there is no other, as Java's client does.
func (s *servers) dialWritableFirst(hello jute.ConnectRequest, members []int) (*link, error) {
	writable := hello
	writable.ReadOnly = false
	l, err := s.dialOnce(writable, members)
	if hello.ReadOnly && errors.As(err, &dialError{}) {
		return s.dialOnce(hello, members)
	}
	return l, err
}

// dialFirst is dial for an address that has not worked yet: if nothing listens there, it says so at once.
func (s *servers) dialFirst(hello jute.ConnectRequest) (*link, error) {
	l, err := s.dialOnce(hello, nil)
	if failure := (dialError{}); errors.As(err, &failure) && failure.answered {
		return s.dial(hello, nil)
	}
	return l, err
}

func (s *servers) outageIsOld() bool {
	since := s.downSince.Load()
	return since != nil && time.Since(*since) > outageWindow
}

// pause waits before a retry, and reports whether the site is still open.
func (s *servers) pause() bool {
	wait := retryPause
	if s.outageIsOld() {
		wait *= 10
	}
	select {
	case <-s.closed:
		return false
	case <-time.After(wait):
		return true
	}
}

func (s *servers) dialOnce(hello jute.ConnectRequest, members []int) (*link, error) {
	start := time.Now()
	failure := dialError{}
	var crowded string
	var looking bool
	for _, member := range s.known(members) {
		addr := s.hosts[member-1]
		l, err := s.dialMember(member, hello)
		if err == nil || errors.Is(err, errExpired) {
			s.downSince.Store(nil)
			return l, err
		}
		if unreachable(err) {
			if !failure.answered {
				failure.Message = text.M("live.unreachable", "hosts", strings.Join(s.hosts, ","), "cause", rootCause(err))
			}
			continue
		}
		failure.Message, failure.answered = text.M("live.not-serving", "host", addr), true
		// ZooKeeper gives no reason. But a member that is only waiting for a quorum still answers srvr,
		// and one that has stopped behind a port that is still open holds no other connection of ours.
		switch answer, err := fourLetterWord(addr, "srvr"); {
		case answer != "" || timedOut(err) || unreachable(err):
			looking = true
		case reportOf(addr).links.Load() > 0:
			crowded = addr
		default:
			failure.Message = text.M("live.hangs-up", "host", addr)
		}
	}
	if crowded != "" && !looking {
		failure.Message, failure.crowded = text.M("live.crowded", "host", crowded), true
	} else {
		s.downSince.CompareAndSwap(nil, &start)
	}
	return nil, failure
}

func (s *servers) dialMember(member int, hello jute.ConnectRequest) (*link, error) {
	addr := s.hosts[member-1]
	socket, err := net.DialTimeout("tcp", addr, s.handshakeLimit())
	if err != nil {
		return nil, err
	}
	granted, err := handshake(socket, hello, s.handshakeLimit())
	if err != nil {
		_ = socket.Close()
		return nil, err
	}
	l := newLink(socket, reportOf(addr), member, granted, s.patience(granted.Timeout))
	if hello.SessionID != 0 {
		l.ephemeralBytes = maxEphemeralBytes // until they have been counted
	}
	return l, nil
}

// known leaves out members that the connect string does not have, so that a recipe for three runs on one.
func (s *servers) known(members []int) []int {
	var known []int
	for _, member := range members {
		if member >= 1 && member <= len(s.hosts) && !slices.Contains(known, member) {
			known = append(known, member)
		}
	}
	if known == nil {
		for i := range s.hosts {
			known = append(known, i+1)
		}
	}
	return known
}

// handshakeLimit is short when there is another member to try, since a frozen one accepts and never answers.
func (s *servers) handshakeLimit() time.Duration {
	if len(s.hosts) > 1 {
		return 1500 * time.Millisecond
	}
	return outageWindow
}

// patience is how long a link may hear nothing: Java's two thirds of the timeout, or more if there is
// nowhere else to go and giving up could only do harm.
func (s *servers) patience(timeout int32) time.Duration {
	patience := time.Duration(timeout) * time.Millisecond * 2 / 3
	if len(s.hosts) == 1 {
		return max(patience, 10*time.Second)
	}
	return patience
}

// handshake is ours because the library cannot take up a given session, ask for read-only mode or give up in time.
func handshake(socket net.Conn, hello jute.ConnectRequest, limit time.Duration) (granted jute.ConnectResponse, err error) {
	hello.HasReadOnly = true
	if hello.Password == nil {
		hello.Password = make([]byte, jute.PasswordSize)
	}
	_ = socket.SetDeadline(time.Now().Add(limit))
	if _, err := socket.Write(jute.AppendConnectRequest(nil, hello)); err != nil {
		return granted, err
	}
	const longestReply = 128
	body, err := jute.ReadFrame(socket, nil, longestReply)
	if err != nil {
		return granted, err
	}
	if granted, err = jute.DecodeConnectResponse(body); err != nil {
		return granted, err
	}
	if granted.SessionID == 0 || granted.Timeout <= 0 {
		if hello.SessionID == 0 {
			return granted, jute.ErrMalformed
		}
		return granted, errExpired
	}
	return granted, socket.SetDeadline(time.Time{})
}

func timedOut(err error) bool {
	var netErr net.Error
	return errors.As(err, &netErr) && netErr.Timeout()
}

// unreachable is false for a server that accepts and hangs up, even so fast that the dial fails.
func unreachable(err error) bool {
	var opErr *net.OpError
	return errors.As(err, &opErr) && opErr.Op == "dial" && !slices.ContainsFunc(hangUps, func(hangUp error) bool { return errors.Is(err, hangUp) })
}

// rootCause is "connection refused" out of "dial tcp 127.0.0.1:2181: connect: connection refused".
func rootCause(err error) string {
	message := err.Error()
	return strings.TrimSpace(message[strings.LastIndex(message, ": ")+1:])
}
