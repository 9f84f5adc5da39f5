package room

import (
	"cmp"
	"maps"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// obey carries out a member's request. A student can only vote, report and leave.
func (h *Hub) obey(m *member, ask *request) error {
	h.mu.Lock()
	r := m.room
	c, plan, own := r.class, r.plan, m.seat
	h.mu.Unlock()
	switch {
	case ask.Type == "leave":
		if m.finish(); own != nil {
			own.giveUp()()
		}
		return nil
	case own != nil && ask.Type == "report":
		own.setFailed(ask.Failed)
		return nil
	case !m.teacher && ask.Type != "vote" && ask.Type != "report":
		return text.M("live.teacher-only")
	case c == nil || ask.Type == "end":
		return h.direct(m, ask)
	}
	switch ask.Type {
	case "cut", "heal":
		return c.setCut(ask.Name, ask.Type == "cut")
	case "expire":
		return c.expire(ask.Name)
	case "remove":
		return h.remove(r, c, ask.Name)
	case "reset":
		if ask.Plan.Lesson != "" {
			plan.Lesson, plan.Variant, plan.Language = ask.Plan.Lesson, ask.Plan.Variant, ask.Plan.Language
		}
		return h.renew(r, c, plan)
	default:
		return text.M("proxy.unexpected")
	}
}

// direct carries out the requests that need no ZooKeeper.
func (h *Hub) direct(m *member, ask *request) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch r := m.room; {
	case ask.Type == "vote" && !m.teacher:
		r.vote(m, ask.Option)
	case ask.Type == "report" && !m.teacher:
		return h.report(r, m, ask)
	case ask.Type == "assign":
		return r.assign(ask.Task)
	case ask.Type == "gather":
		r.setWorking(false)
	case ask.Type == "example":
		return r.sendExample(m, ask.Pupil)
	case ask.Type == "place":
		r.show(m, ask)
	case ask.Type == "ask":
		return r.ask(ask.Poll)
	case ask.Type == "reveal":
		r.reveal(ask.Answer)
	case ask.Type == "dismiss":
		r.setPoll(nil)
	case ask.Type == "end":
		h.ended = append(h.ended[max(0, len(h.ended)+1-mostEnded):], r.code)
		h.end(r, refuse("ended"))
	default:
		return text.M("proxy.unexpected")
	}
	return nil
}

// remove closes a student's sessions, undoes their work, and keeps that page out of the room.
func (h *Hub) remove(r *room, c *class, name string) error {
	s := c.seatNamed(name)
	if s == nil {
		return noStudent(name)
	}
	h.mu.Lock()
	r.removed[s.token] = true
	for m := range r.members {
		if m.seat == s {
			m.dismiss(refuse("removed"))
			h.drop(m)
		}
	}
	h.mu.Unlock()
	s.vacate()()
	return s.undo(func(*proto.Node) bool { return true })
}

func noStudent(name string) error {
	return text.M("room.no-student", "name", text.Shorten(name, longestName))
}

// renew gives a room a fresh tree in place of old's, and everyone who is here a fresh seat.
// The old one goes first, since ZooKeeper may have no connection to spare.
func (h *Hub) renew(r *room, old *class, plan Plan) error {
	r.renewing.Lock()
	defer r.renewing.Unlock()
	h.mu.Lock()
	needless := r.ended || r.class != old
	h.mu.Unlock()
	if needless {
		return nil
	}
	h.closeClass(old)
	fresh, err := openClass(old.ensemble, h.config.Quota)
	if err != nil {
		return err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	if r.class, r.plan = fresh, plan; r.ended {
		h.dispose(r)
		return nil
	}
	number := func(m *member) int {
		if m.seat == nil {
			return -1
		}
		return m.seat.number
	}
	for _, m := range slices.SortedFunc(maps.Keys(r.members), func(a, b *member) int { return cmp.Compare(number(a), number(b)) }) {
		if m.seat != nil {
			m.seat, _ = fresh.seatFor(m.token, m.seat.name) // they all had one before
		}
		h.issueTicket(m) // or a worker that still has the old recipe could seed the fresh tree
		r.welcome(m)
	}
	h.config.Log.Info("reset a room", "room", r.code)
	return nil
}
