package room

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// What a snapshot keeps of a node's data and of a session's watches is more than a picture shows.
const (
	shownData    = 1 << 10
	shownWatches = 16
)

// lease is one websocket's use of a seat, and the server's side of a handson.Seat.
type lease struct {
	hub  *Hub
	room *room
	seat *seat
	lang string

	described   *handson.Class // for the last snapshot
	changesSeen int
	runningOut  bool // some session was, in the last snapshot
}

// OpenSeat is a proxy.SeatOpener. The request's query has a member's ticket.
func (h *Hub) OpenSeat(r *http.Request, hangUp func(why error)) (handson.Seat, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.tickets[r.URL.Query().Get("ticket")]
	if m == nil {
		return nil, text.M("room.no-ticket")
	}
	m.replaceWorker(hangUp)
	c := m.room.class
	l := &lease{hub: h, room: m.room, seat: m.seat, lang: m.lang}
	if m.teacher {
		l.seat = &seat{class: c, name: teacherName, teacher: true}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	l.seat.lease = l
	return l, nil
}

// Recall implements handson.Seat.
func (l *lease) Recall(name string) (entries []json.RawMessage, err error) {
	defer func() { err = l.recover(err) }()
	l.seat.turn.Lock()
	defer l.seat.turn.Unlock()
	if _, err := l.check(true); err != nil {
		return nil, err
	}
	return l.seat.recall(name)
}

// Begin implements handson.Seat.
func (l *lease) Begin(action string) (changed bool, err error) {
	return l.inTurn(func(a *attempt) error {
		a.journal.Begin(action)
		return nil
	})
}

// Occupy implements handson.Seat.
func (l *lease) Occupy(sections []string) (changed bool, err error) {
	return l.inTurn(func(a *attempt) error {
		err := l.seat.occupy(sections)
		a.journal.Occupied(err)
		return err
	})
}

// Do implements backend.Backend.
func (l *lease) Do(command backend.Command) (outcome backend.Outcome, err error) {
	changed, err := l.inTurn(func(a *attempt) (err error) {
		outcome, err = a.journal.Do(command)
		return err
	})
	outcome.Changed = outcome.Changed || changed
	return outcome, err
}

// inTurn acts on the seat's attempt, and reports whether the class may look otherwise than in the last snapshot.
func (l *lease) inTurn(act func(*attempt) error) (changed bool, err error) {
	s, c := l.seat, l.seat.class
	defer func() { err = l.recover(err) }()
	s.turn.Lock()
	defer s.turn.Unlock()
	a, err := l.check(false)
	if err != nil {
		return false, err
	}
	c.mu.Lock()
	returned := s.returned
	c.mu.Unlock()
	if returned {
		if err := s.lookForOverlap(); err != nil {
			return false, err
		}
	}
	err = act(a)
	a.payForJournal()
	c.mu.Lock()
	defer c.mu.Unlock()
	return l.runningOut || l.changesSeen != c.changes, err
}

// check returns the seat's attempt, if this lease may use it. It needs the seat's turn.
func (l *lease) check(recalling bool) (*attempt, error) {
	s := l.seat
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	switch {
	case s.lease != l || s.vacated:
		return nil, backend.Lost(text.M("room.no-ticket"))
	case s.attempt != nil || recalling:
		return s.attempt, nil
	case s.whyEnded != nil:
		return nil, backend.Lost(s.whyEnded)
	}
	return nil, backend.Lost(text.M("proxy.unexpected"))
}

// recover gives the room a new tree if it has lost its own, as when ZooKeeper restarts without its data.
func (l *lease) recover(err error) error {
	if !errors.Is(err, backend.ErrLost) {
		return err
	}
	c := l.seat.class
	if _, cause := c.sessionsByName(); cause != nil && l.hub.begin() {
		defer l.hub.running.Done()
		l.hub.mu.Lock()
		plan := l.room.plan
		l.hub.mu.Unlock()
		if failure := l.hub.renew(l.room, c, plan); failure != nil {
			return backend.Lost(failure)
		}
	}
	return err
}

// Snapshot implements backend.Backend.
func (l *lease) Snapshot() (snapshot proto.Snapshot, err error) {
	s, c := l.seat, l.seat.class
	defer func() { err = l.recover(err) }()
	s.turn.Lock()
	defer s.turn.Unlock()
	a, err := l.check(false)
	if err != nil {
		return snapshot, err
	}
	if snapshot, err = a.journal.Snapshot(); err != nil {
		return snapshot, err
	}
	for i := range snapshot.Nodes {
		node := &snapshot.Nodes[i]
		node.Data = node.Data[:min(len(node.Data), shownData)]
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	l.changesSeen, l.runningOut = c.changes, false
	l.described = l.describeClass(&snapshot)
	return snapshot, nil
}

// Class implements handson.Seat.
func (l *lease) Class() *handson.Class { return l.described }

// describeClass needs class.mu. It also names the outside programs among the snapshot's sessions.
func (l *lease) describeClass(snapshot *proto.Snapshot) *handson.Class {
	c := l.seat.class
	class := &handson.Class{Teacher: l.seat.teacher, Overlap: c.overlap}
	hasSession := map[string]bool{}
	var others []handson.Attendee
	for i := range snapshot.Sessions {
		session := &snapshot.Sessions[i]
		session.Watches = slices.Clone(session.Watches[:min(len(session.Watches), shownWatches)])
		l.runningOut = l.runningOut || session.Left < int64(session.Timeout)
		if isOutside := session.Timeout == 0; isOutside {
			others = append(others, c.describeProgram(session.ID))
			session.Name = others[len(others)-1].Name
		} else if session.Name == teacherName && !hasSession[teacherName] {
			others = append(others, handson.Attendee{Name: teacherName, Program: true, Fixed: true})
		}
		hasSession[session.Name] = true
	}
	c.forgetPrograms(snapshot.Sessions)

	trouble := l.seat.trouble
	for _, s := range c.seats {
		attendee := handson.Attendee{Name: s.name, Number: s.number, Away: s.away, Cut: s.cut, Failed: s.failed && l.seat.teacher}
		if !s.away || hasSession[s.name] {
			attendee.Inside = s.inside
		}
		if class.Attendees = append(class.Attendees, attendee); l.seat.teacher && s.trouble != nil && !s.away {
			trouble = s.trouble
		}
	}
	class.Attendees = append(class.Attendees, others...)
	if !slices.ContainsFunc(snapshot.Members, serves) {
		trouble = text.M("room.outage")
	}
	if trouble != nil {
		class.Trouble = text.Explain(trouble, l.lang)
	}
	return class
}

func serves(member proto.Member) bool {
	return member.Role != proto.Stopped && member.Role != proto.Looking
}

// Close leaves a student's sessions alone: their page may be on its way back.
func (l *lease) Close() error {
	if l.seat.teacher {
		l.seat.vacate()()
	}
	return nil
}
