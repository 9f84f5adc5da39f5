package zab

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// This file is TCP. A lane delivers in order and without gaps, until its connection ends. A CLOSE on a lane is that
// end: what comes behind it belongs to the next connection, and what is sent towards it is lost.

// Obstacle is what keeps a message from being delivered now.
type Obstacle string

// The obstacles.
const (
	Free       Obstacle = ""
	Behind     Obstacle = "behind" // another message of its lane
	OnHold     Obstacle = "held"
	OnCutLink  Obstacle = "cut"
	PortClosed Obstacle = "port-closed" // a learner keeps dialling a server that has not yet ended its election
)

// Messages are those on their way, oldest first. The slice is the cluster's own, and holds until the next action.
func (c *Cluster) Messages() []Message { return c.messages }

// IsCut reports whether nothing gets from one server to another.
func (c *Cluster) IsCut(from, to int) bool { return c.cut[from].Has(to) }

// Obstacle says why Messages()[index] is waiting. A Deliver action overrides OnHold, and no other.
func (c *Cluster) Obstacle(index int) Obstacle {
	m := &c.messages[index]
	switch {
	case c.IsCut(m.From, m.To):
		return OnCutLink
	case c.find(0, m, 0) < index:
		return Behind
	case m.Lane == ToLeader && m.Kind != Close && c.servers[m.To].Role == Looking:
		return PortClosed
	case m.Held:
		return OnHold
	}
	return Free
}

// ActionOn returns the action that delivers, holds, releases or drops Messages()[index].
func (c *Cluster) ActionOn(verb Verb, index int) Action {
	m := &c.messages[index]
	action := Action{Verb: verb, Kind: m.Kind, Server: m.From, Peer: m.To}
	for i := range index {
		if action.names(&c.messages[i]) {
			action.Skip++
		}
	}
	return action
}

func (c *Cluster) actOnMessage(t *turn, a Action) error {
	index, skip := -1, a.Skip
	for i := 0; i < len(c.messages) && index < 0; i++ {
		if a.names(&c.messages[i]) {
			if skip--; skip < 0 {
				index = i
			}
		}
	}
	if index < 0 {
		return text.M("zabrun.no-message", "kind", a.Kind.String(), "from", a.Server, "to", a.Peer)
	}
	switch m := &c.messages[index]; {
	case a.Verb == Deliver:
		if obstacle := c.Obstacle(index); obstacle != Free && obstacle != OnHold {
			return text.M("zabrun.waits."+string(obstacle), "from", m.From, "to", m.To)
		}
		c.deliver(t, index)
	case a.Verb == Drop && m.Kind == Close:
		return text.M("zabrun.drop-close")
	case a.Verb == Drop:
		c.drop(t, index)
	case a.Verb == Hold && !m.Held:
		m.Held = true
		t.note(Event{Kind: Held, Server: m.To, Peer: m.From, Message: *m})
	case a.Verb == Release && m.Held:
		m.Held = false
		t.note(Event{Kind: Released, Server: m.To, Peer: m.From, Message: *m})
	default:
		return text.M("zabrun.no-change")
	}
	return nil
}

func (c *Cluster) deliver(t *turn, index int) {
	m := c.messages[index]
	c.messages = slices.Delete(c.messages, index, index+1)
	t.now = max(t.now, m.SentAt+Latency)
	t.note(Event{Kind: Delivered, Server: m.To, Peer: m.From, Message: m})
	t.progress = t.progress || m.Kind != Ping && m.Kind != Notification
	c.run(t, m.To, func(s *Server) { s.step(t, &m) })
}

// drop loses a vote alone, as ZooKeeper's own queue of one may. A quorum packet is lost only with its connection.
func (c *Cluster) drop(t *turn, index int) {
	m := c.messages[index]
	c.messages = slices.Delete(c.messages, index, index+1)
	t.note(Event{Kind: Dropped, Server: m.To, Peer: m.From, Message: m})
	if m.Lane == ElectionPort {
		return
	}
	end, back := c.find(index, &m, Close), m.reverse()
	c.lose(t, &m, index, end, ConnectionClosed)
	if end < 0 {
		if c.find(0, &back, Close) < 0 {
			c.enqueue(t, back)
		}
		c.enqueue(t, back.reverse())
	}
}

// post puts a server's message on its way.
func (c *Cluster) post(t *turn, m Message) {
	stopped := c.servers[m.To].Role == Down
	if m.Lane == ElectionPort {
		if stopped {
			t.vanish(&m, PeerStopped)
			return
		}
		if c.IsCut(m.From, m.To) {
			c.lose(t, &m, 0, -1, Superseded)
		}
		c.enqueue(t, m)
		return
	}
	back := m.reverse()
	switch closed := c.find(0, &back, Close); {
	case m.Kind == Close && closed >= 0:
		c.lose(t, &back, 0, closed+1, ConnectionClosed)
	case closed >= 0:
		t.vanish(&m, ConnectionClosed)
	case stopped:
		t.vanish(&m, PeerStopped)
		c.enqueue(t, back)
	case m.Kind == Close && m.Lane == ToLeader && c.servers[m.To].Role == Looking: // it never got through
		c.lose(t, &m, 0, -1, ConnectionClosed)
	case m.Kind == Ping && c.find(0, &m, Ping) >= 0:
		t.vanish(&m, Superseded)
	default:
		if m.Kind == Close {
			c.lose(t, &back, 0, -1, ConnectionClosed)
		}
		c.enqueue(t, m)
	}
}

// unplug loses what is on its way to a server that has stopped, and refuses those who were still dialling it.
func (c *Cluster) unplug(t *turn, id int) {
	for from := range c.settings.All().Each {
		dialled := Message{From: from, To: id, Lane: ToLeader}
		open := false
		for i := range c.messages {
			if c.messages[i].sharesLane(&dialled) {
				open = c.messages[i].Kind != Close
			}
		}
		for dialled.Lane = range ToLearner + 1 {
			c.lose(t, &dialled, 0, -1, PeerStopped)
		}
		if refusal := (Message{Kind: Close, From: id, To: from, Lane: ToLearner}); open && c.find(0, &refusal, Close) < 0 {
			c.enqueue(t, refusal)
		}
	}
}

func (c *Cluster) enqueue(t *turn, m Message) {
	c.sent++
	m.ID, m.SentAt = c.sent, t.now
	c.messages = append(c.messages, m)
	if t.recording {
		t.note(Event{Kind: Sent, Server: m.From, Peer: m.To, Message: m})
	}
}

// find returns the first index from start on of a message in the lane of like, of one kind or with 0 of any; or -1.
func (c *Cluster) find(start int, like *Message, kind Kind) int {
	for i := start; i < len(c.messages); i++ {
		if m := &c.messages[i]; m.sharesLane(like) && (kind == 0 || m.Kind == kind) {
			return i
		}
	}
	return -1
}

// lose removes the messages in the lane of like, from start up to end, or with -1 up to the last.
func (c *Cluster) lose(t *turn, like *Message, start, end int, why Reason) {
	for i := c.find(start, like, 0); i >= 0 && (end < 0 || i < end); i = c.find(i, like, 0) {
		t.vanish(&c.messages[i], why)
		c.messages = slices.Delete(c.messages, i, i+1)
		if end > 0 {
			end--
		}
	}
}

func (t *turn) vanish(m *Message, why Reason) {
	if t.recording {
		t.note(Event{Kind: Vanished, Why: why, Server: m.From, Peer: m.To, Message: *m})
	}
}

// rewire cuts or heals links.
func (c *Cluster) rewire(t *turn, a Action) error {
	before, kind := c.cut, LinkCut
	if a.Verb == Heal {
		kind = Healed
	}
	for from := range c.settings.All().Each {
		for to := range (c.settings.All() &^ SetOf(from)).Each {
			if a.covers(from, to) && c.IsCut(from, to) == (a.Verb == Heal) {
				c.cut[from] ^= SetOf(to)
				t.note(Event{Kind: kind, Server: from, Peer: to})
			}
		}
	}
	if c.cut == before {
		return text.M("zabrun.no-change")
	}
	return nil
}
