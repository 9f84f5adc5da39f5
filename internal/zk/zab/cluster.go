package zab

import (
	"cmp"
	"sync"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Cluster is servers, the network between them, a clock and a client. The same actions always give the same cluster.
type Cluster struct {
	settings *Settings
	now      int64
	servers  [MaxServers + 1]*Server
	own      Set // the servers that no clone shares, which may be changed in place

	messages []Message
	sent     int
	cut      [MaxServers + 1]Set

	requests []Request
	history  []Entry // the longest that a serving server has applied
	failures []Failure
}

// New returns a cluster with empty disks, whose servers have just sent their first votes.
func New(settings Settings) (*Cluster, error) {
	if err := settings.validate(); err != nil {
		return nil, err
	}
	settings.Window = cmp.Or(settings.Window, DefaultWindow)
	c, t := &Cluster{settings: &settings, own: settings.All()}, &turn{}
	for id := range settings.All().Each {
		c.servers[id] = &Server{ID: id, settings: c.settings}
		if !settings.Stopped.Has(id) {
			c.servers[id].lookForLeader(t, JustStarted)
		}
	}
	for _, m := range t.outbox {
		c.post(t, m)
	}
	return c, nil
}

// Clone returns a cluster that goes its own way. It is cheap, since the two share each server until it changes.
func (c *Cluster) Clone() *Cluster {
	if c.own != 0 { // so that several goroutines may clone a clone
		c.own = 0
	}
	clone, _ := spareClusters.Get().(*Cluster)
	messages := clone.messages[:0]
	*clone = *c
	clone.messages = append(messages, c.messages...) //nolint:gocritic // into the spare's memory
	return clone
}

// A search throws most clones away at once, and would spend half of its time on their memory.
var (
	spareClusters = sync.Pool{New: func() any { return new(Cluster) }}
	spareServers  = sync.Pool{New: func() any { return new(Server) }}
	spareTurns    = sync.Pool{New: func() any { return new(turn) }}
)

// Recycle gives up the cluster's memory. Neither it nor anything that was read from it may be used again; its clones may.
func (c *Cluster) Recycle() {
	for id := range c.own.Each {
		spareServers.Put(c.servers[id])
	}
	spareClusters.Put(c)
}

// Settings are those that the cluster was made with.
func (c *Cluster) Settings() *Settings { return c.settings }

// Now is the time in milliseconds.
func (c *Cluster) Now() int64 { return c.now }

// Server is for reading only, and holds until the next action.
func (c *Cluster) Server(id int) *Server { return c.servers[id] }

// Leader is the serving leader of the highest epoch, or 0.
func (c *Cluster) Leader() (leader int) {
	for id := range c.settings.All().Each {
		if s := c.servers[id]; s.Role == Leading && s.Serving() && (leader == 0 || s.CurrentEpoch > c.servers[leader].CurrentEpoch) {
			leader = id
		}
	}
	return leader
}

// Do carries out an action and says what happened. If the action is not possible, nothing changes.
func (c *Cluster) Do(a Action) ([]Event, error) {
	t := turn{now: c.now, recording: true}
	err := c.do(&t, a)
	return t.events, err
}

// Apply is Do for one who needs no events.
func (c *Cluster) Apply(a Action) error {
	t, _ := spareTurns.Get().(*turn)
	defer spareTurns.Put(t)
	t.now = c.now
	return c.do(t, a)
}

func (c *Cluster) do(t *turn, a Action) (err error) {
	for _, id := range []int{a.Server, a.Peer} {
		if id < 0 || id > c.settings.Servers {
			return text.M("zabrun.no-server", "server", id)
		}
	}
	switch a.Verb {
	case Deliver, Hold, Release, Drop:
		err = c.actOnMessage(t, a)
	case Cut, Heal:
		err = c.rewire(t, a)
	case Wait:
		c.wait(t, t.now+a.Millis)
	case Settle:
		c.settle(t)
	default:
		err = c.actOnServer(t, a)
	}
	c.now = t.now
	return err
}

func (c *Cluster) actOnServer(t *turn, a Action) error {
	if a.Server == 0 {
		return text.M("zabrun.no-server", "server", a.Server)
	}
	stopped := c.servers[a.Server].Role == Down
	switch {
	case a.Verb == Write || a.Verb == Read || a.Verb == Sync:
		return c.ask(t, a.Verb, a.Server)
	case a.Verb == Timeout:
		return c.timeOut(t, a.Server, a.Peer)
	case a.Verb == Stop && !stopped:
		t.note(Event{Kind: Stopped, Server: a.Server})
		c.run(t, a.Server, func(s *Server) { s.stop(t) })
		c.unplug(t, a.Server)
	case a.Verb == Start && stopped:
		c.start(t, a.Server)
	default:
		return text.M("zabrun.no-change")
	}
	return nil
}

func (c *Cluster) start(t *turn, id int) {
	t.note(Event{Kind: Started, Server: id})
	c.run(t, id, func(s *Server) { s.lookForLeader(t, JustStarted) })
	// ZooKeeper keeps its last vote for a voter that it cannot reach, and sends it once they are connected.
	for other := range (c.settings.All() &^ SetOf(id)).Each {
		if c.servers[other].Role == Looking && c.settings.Voters().Has(id) {
			c.post(t, Message{Kind: Notification, From: other, To: id, Vote: c.servers[other].Vote})
		}
	}
}

// run gives a server one input, and then sees to its output.
func (c *Cluster) run(t *turn, id int, input func(*Server)) {
	if !c.own.Has(id) {
		copied, _ := spareServers.Get().(*Server)
		*copied = *c.servers[id]
		c.servers[id], c.own = copied, c.own|SetOf(id)
	}
	s := c.servers[id]
	served, applied := s.Serving(), s.Applied
	input(s)
	for _, m := range t.outbox {
		c.post(t, m)
	}
	if s.Serving() != served || s.Serving() && s.Applied != applied || len(t.synced) > 0 {
		c.answerPending(t, s)
		c.check(t, s)
	}
	t.outbox, t.synced = t.outbox[:0], nil
}
