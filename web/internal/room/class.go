package room

import (
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

const maxSeats = 200

// class is a hands-on room's tree and the people on it, from one reset to the next.
type class struct {
	ensemble Ensemble
	tree     *live.Room
	round    string

	// mu also guards the seats and the programs.
	mu       sync.Mutex
	seats    []*seat
	programs map[int64]*program // by session id
	arrivals int
	begun    bool // a student has connected, so the recipe's nodes are made
	overlap  *backend.Overlap
	changes  int // to what a snapshot shows and the tree does not know of
}

func openClass(ensemble Ensemble) (*class, error) {
	tree, err := live.OpenRoom(ensemble.Live)
	if err != nil {
		return nil, err
	}
	return &class{ensemble: ensemble, tree: tree, round: rand.Text()[:8], programs: map[int64]*program{}}, nil
}

// chroot is secret on a real ZooKeeper, where the sandbox's name is the password that every ACL in it admits.
func (c *class) chroot() string {
	if c.ensemble.Port == nil {
		return ""
	}
	return c.tree.Path()
}

// nameTaken is the refusal of a name that another page has.
type nameTaken struct{ holder *seat }

func (n nameTaken) Error() string { return n.Unwrap().Error() }

func (n nameTaken) Unwrap() error {
	return refusal{"name", text.M("room.name.taken", "name", n.holder.name)}
}

// seatFor returns the seat that a page had, or gives it one.
func (c *class) seatFor(token, typed string) (*seat, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.seats, func(s *seat) bool { return s.token == token }); i >= 0 {
		return c.seats[i], nil
	}
	name, err := clientName(typed)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(c.seats, func(s *seat) bool { return strings.EqualFold(s.name, name) }); i >= 0 {
		return nil, nameTaken{c.seats[i]}
	}
	if len(c.seats) == maxSeats {
		return nil, refuse("seats", "limit", maxSeats)
	}
	s := &seat{class: c, token: token, name: name, number: c.arrivals}
	c.seats = append(c.seats, s)
	c.arrivals++
	c.changes++
	return s, nil
}

func (c *class) seatNamed(name string) *seat {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.seats, func(s *seat) bool { return s.name == name }); i >= 0 {
		return c.seats[i]
	}
	return nil
}

func (c *class) longGone(idle time.Duration) []*seat {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.seats), func(s *seat) bool { return !s.away || time.Since(s.awaySince) < idle })
}

// asTeacher carries out one command that a student's backend would refuse.
func (c *class) asTeacher(command backend.Command) (backend.Outcome, error) {
	hand := c.tree.Join(live.Teacher)
	defer hand.Close()
	return hand.Do(command)
}

// sessionsByName lists those that ZooKeeper still has.
func (c *class) sessionsByName() (map[string][]int64, error) {
	eye := c.tree.Join(live.Student)
	defer eye.Close()
	snapshot, err := eye.Snapshot()
	sessions := map[string][]int64{}
	for _, session := range snapshot.Sessions {
		sessions[session.Name] = append(sessions[session.Name], session.ID)
	}
	return sessions, err
}

func (c *class) disturb(name string, kind backend.Kind) error {
	sessions, err := c.sessionsByName()
	for _, id := range sessions[name] {
		if _, err := c.asTeacher(backend.Command{Kind: kind, Foreign: id}); err != nil {
			return err
		}
	}
	return err
}

// setCut drops a student's connections and refuses new ones, or lets them connect again.
func (c *class) setCut(name string, cut bool) error {
	s := c.seatNamed(name)
	if s == nil {
		return c.cutProgram(name, cut)
	}
	s.turn.Lock() // so that no connection is on its way
	defer s.turn.Unlock()
	c.mu.Lock()
	s.cut = cut
	c.changes++
	c.mu.Unlock()
	if !cut {
		return nil
	}
	return c.disturb(name, backend.Drop)
}

func (c *class) expire(name string) error {
	if c.seatNamed(name) == nil {
		return c.expireProgram(name)
	}
	return c.disturb(name, backend.Expire)
}
