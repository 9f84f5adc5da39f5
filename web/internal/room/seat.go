package room

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/journal"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/web/internal/proxy"
)

// limits are below a lone visitor's, because everyone in the class is sent the tree.
var limits = proxy.Limits{Sessions: 4, Nodes: 1000, Bytes: 1 << 20}

// seat is a student's client, or the shell of one of the teacher's pages. A student's outlasts their websockets.
type seat struct {
	class   *class
	token   string
	name    string
	number  int
	teacher bool

	// turn is held for each command, and comes before class.mu.
	turn    sync.Mutex
	run     string
	journal *journal.Recorder

	// The rest is under class.mu.
	link      *live.Backend // nil before the first run
	visit     *visit        // the one websocket that may use it
	away      bool
	awaySince time.Time
	returned  bool // it was away, and has not yet been looked at for an overlap
	cut       bool
	vacated   bool
	inside    []string
	trouble   error // why its last attempt to connect was refused
}

// setAway stops or resumes the pings of the seat's sessions.
func (s *seat) setAway(away bool) {
	c := s.class
	c.mu.Lock()
	defer c.mu.Unlock()
	if s.away == away {
		return
	}
	s.away, s.awaySince, s.returned = away, time.Now(), !away
	c.changes++
	switch {
	case s.link == nil:
	case away:
		s.link.Detach()
	default:
		s.link.Attach()
	}
}

// isAbandoned reports whether nobody would lose anything by its going.
func (s *seat) isAbandoned() bool {
	sessions, err := s.class.sessionsByName()
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	return err == nil && s.away && sessions[s.name] == nil
}

// vacate takes the seat out of the class. What it returns closes its sessions, and may have to wait for ZooKeeper.
func (s *seat) vacate() (closeSessions func()) {
	c := s.class
	c.mu.Lock()
	defer c.mu.Unlock()
	c.seats = slices.DeleteFunc(c.seats, func(other *seat) bool { return other == s })
	c.changes++
	link := s.link
	s.vacated = true
	return func() {
		if link != nil {
			_ = link.Close() // never fails in a room
		}
	}
}

// recall needs turn.
func (s *seat) recall(run string) []json.RawMessage {
	if s.journal != nil && s.run == run {
		if entries, whole := s.journal.Entries(); whole {
			return entries
		}
	}
	c := s.class
	link := c.tree.Join(live.Student)
	c.mu.Lock()
	old, vacated := s.link, s.vacated
	s.link, s.inside, s.trouble = link, nil, nil
	if c.changes++; s.away {
		link.Detach()
	}
	c.mu.Unlock()
	if old != nil {
		_ = old.Close() // never fails in a room
	}
	if vacated {
		_ = link.Close()
	}
	s.run, s.journal = run, &journal.Recorder{Backend: proxy.LimitShared(rules{link, s}, limits)}
	return nil
}

// rules is a seat's backend below its journal.
type rules struct {
	*live.Backend
	seat *seat
}

func (r rules) Do(command backend.Command) (backend.Outcome, error) {
	switch command.Kind {
	case backend.Connect:
		return r.connect(command)
	case backend.Seed:
		return r.seed(command)
	case backend.Occupy:
		return backend.Outcome{}, r.seat.occupy(command.Sections)
	default:
		return r.Backend.Do(command)
	}
}

// connect turns ZooKeeper's refusal into a state, so that the client keeps trying while the page says why.
func (r rules) connect(command backend.Command) (backend.Outcome, error) {
	s, c := r.seat, r.seat.class
	disconnected := backend.Outcome{State: proto.Disconnected}
	c.mu.Lock()
	cut := s.cut
	c.begun = c.begun || !s.teacher
	c.mu.Unlock()
	if cut {
		return disconnected, nil
	}
	command.Name = s.name
	outcome, err := r.Backend.Do(command)
	if errors.Is(err, backend.ErrLost) {
		return outcome, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if (err == nil) != (s.trouble == nil) {
		c.changes++
	}
	if s.trouble = err; err != nil {
		return disconnected, nil
	}
	return outcome, nil
}

// seed lets whoever comes first make the recipe's nodes. After that a student gets no more than a session can do.
func (r rules) seed(command backend.Command) (backend.Outcome, error) {
	c := r.seat.class
	if command.Request.Op != proto.OpCreate || command.Request.Mode != proto.Persistent {
		return backend.Outcome{}, text.M("live.teacher-only")
	}
	c.mu.Lock()
	late := c.begun && !r.seat.teacher
	c.mu.Unlock()
	if late {
		return backend.Outcome{Response: proto.Response{Op: proto.OpCreate, Err: proto.NodeExists}}, nil
	}
	outcome, err := c.asTeacher(command)
	if err != nil {
		err = backend.Lost(err) // a run that has not begun can only be opened again
	}
	return backend.Outcome{Response: outcome.Response}, err
}
