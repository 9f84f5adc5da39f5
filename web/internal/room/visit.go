package room

import (
	"errors"
	"net/http"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// What a snapshot keeps of a node's data and of a session's watches is more than a picture shows.
const (
	shownData    = 1 << 10
	shownWatches = 16
)

// visit is a worker's websocket to a seat, as a backend.
type visit struct {
	hub  *Hub
	room *room
	seat *seat
	lang string

	changesSeen int
	runningOut  bool // some session was, in the last snapshot
}

// OpenSeat is a proxy.SeatOpener. The request's query has a member's ticket.
func (h *Hub) OpenSeat(r *http.Request, hangUp func(why error)) (backend.Backend, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	m := h.tickets[r.URL.Query().Get("ticket")]
	if m == nil {
		return nil, text.M("room.no-ticket")
	}
	m.replaceWorker(hangUp)
	c := m.room.class
	v := &visit{hub: h, room: m.room, seat: m.seat, lang: m.lang}
	if m.teacher {
		v.seat = &seat{class: c, name: teacherName, teacher: true}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	v.seat.visit = v
	return v, nil
}

// Do implements backend.Backend.
func (v *visit) Do(command backend.Command) (outcome backend.Outcome, err error) {
	s, c := v.seat, v.seat.class
	defer func() { err = v.recover(err) }()
	s.turn.Lock()
	defer s.turn.Unlock()
	r, err := v.check(command.Kind == backend.Recall)
	if err != nil {
		return outcome, err
	}
	if command.Kind == backend.Recall {
		outcome.Journal, err = s.recall(command.Note)
		return outcome, err
	}
	c.mu.Lock()
	returned := s.returned
	c.mu.Unlock()
	if returned {
		if err := s.lookForOverlap(); err != nil {
			return outcome, err
		}
	}
	outcome, err = r.do(command)
	c.mu.Lock()
	defer c.mu.Unlock()
	outcome.Changed = outcome.Changed || v.runningOut || v.changesSeen != c.changes
	return outcome, err
}

// check returns the seat's run, if this visit may use it. It needs the seat's turn.
func (v *visit) check(recalling bool) (*run, error) {
	s := v.seat
	s.class.mu.Lock()
	defer s.class.mu.Unlock()
	switch {
	case s.visit != v || s.vacated:
		return nil, backend.Lost(text.M("room.no-ticket"))
	case s.run != nil || recalling:
		return s.run, nil
	case s.whyNoRun != nil:
		return nil, backend.Lost(s.whyNoRun)
	}
	return nil, backend.Lost(text.M("proxy.unexpected"))
}

// recover gives the room a new tree if it has lost its own, as when ZooKeeper restarts without its data.
func (v *visit) recover(err error) error {
	if !errors.Is(err, backend.ErrLost) {
		return err
	}
	c := v.seat.class
	if _, cause := c.sessionsByName(); cause != nil && v.hub.begin() {
		defer v.hub.running.Done()
		v.hub.mu.Lock()
		plan := v.room.plan
		v.hub.mu.Unlock()
		if failure := v.hub.renew(v.room, c, plan); failure != nil {
			return backend.Lost(failure)
		}
	}
	return err
}

// Snapshot implements backend.Backend.
func (v *visit) Snapshot() (snapshot backend.Snapshot, err error) {
	s, c := v.seat, v.seat.class
	defer func() { err = v.recover(err) }()
	s.turn.Lock()
	defer s.turn.Unlock()
	r, err := v.check(false)
	if err != nil {
		return snapshot, err
	}
	if snapshot, err = r.journal.Snapshot(); err != nil {
		return snapshot, err
	}
	for i := range snapshot.Nodes {
		node := &snapshot.Nodes[i]
		node.Data = node.Data[:min(len(node.Data), shownData)]
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	v.changesSeen, v.runningOut = c.changes, false
	snapshot.Class = v.describeClass(&snapshot)
	return snapshot, nil
}

// describeClass needs class.mu. It also names the outside programs among the snapshot's sessions.
func (v *visit) describeClass(snapshot *backend.Snapshot) *backend.Class {
	c := v.seat.class
	class := &backend.Class{Teacher: v.seat.teacher, Overlap: c.overlap}
	hasSession := map[string]bool{}
	var others []backend.Seat
	for i := range snapshot.Sessions {
		session := &snapshot.Sessions[i]
		session.Watches = slices.Clone(session.Watches[:min(len(session.Watches), shownWatches)])
		v.runningOut = v.runningOut || session.Left < int64(session.Timeout)
		if isOutside := session.Timeout == 0; isOutside {
			others = append(others, c.programSeat(session.ID))
			session.Name = others[len(others)-1].Name
		} else if session.Name == teacherName && !hasSession[teacherName] {
			others = append(others, backend.Seat{Name: teacherName, Program: true, Fixed: true})
		}
		hasSession[session.Name] = true
	}
	c.forgetPrograms(snapshot.Sessions)

	trouble := v.seat.trouble
	for _, s := range c.seats {
		seat := backend.Seat{Name: s.name, Number: s.number, Away: s.away, Cut: s.cut}
		if !s.away || hasSession[s.name] {
			seat.Inside = s.inside
		}
		if class.Seats = append(class.Seats, seat); v.seat.teacher && s.trouble != nil && !s.away {
			trouble = s.trouble
		}
	}
	class.Seats = append(class.Seats, others...)
	if !slices.ContainsFunc(snapshot.Members, serves) {
		trouble = text.M("room.outage")
	}
	if trouble != nil {
		class.Trouble = text.Explain(trouble, v.lang)
	}
	return class
}

func serves(member backend.Member) bool {
	return member.Role != backend.Stopped && member.Role != backend.Looking
}

// Close leaves a student's sessions alone: their page may be on its way back.
func (v *visit) Close() error {
	if v.seat.teacher {
		v.seat.vacate()()
	}
	return nil
}
