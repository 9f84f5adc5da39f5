package zab

import "slices"

// Check is something that ZAB guarantees.
type Check string

// The checks.
const (
	// Durability is that a write which the client was told of, by an OK or by a read, is in the log of every leader
	// that serves in that epoch or a later one. A deposed leader that has not yet noticed may lack it.
	Durability Check = "durability"
	// Agreement is that of any two trees that are ever served, one is the other with more writes.
	Agreement Check = "agreement"
	// Order is that writes are applied in the order of their zxids, each after all that were promised before it was asked.
	Order Check = "order"
)

// Checks lists them.
var Checks = []Check{Durability, Agreement, Order}

// Failure is a check that did not hold. The run goes on.
type Failure struct {
	Check  Check
	Server int
	// Entry is the write that Server lacks, or for Order the one that it applied too early.
	Entry Entry
	// Instead is what Server has in that place, for Agreement.
	Instead Entry
	// Request is the Number of the one that promised the write, for Durability.
	Request int
}

// Failures has the first failure of each check, in the order in which they came.
func (c *Cluster) Failures() []Failure { return c.failures }

// Failure returns the first failure of a check.
func (c *Cluster) Failure(check Check) (Failure, bool) {
	for _, f := range c.failures {
		if f.Check == check {
			return f, true
		}
	}
	return Failure{}, false
}

// History is the writes that have been committed: the longest tree that any server has served.
func (c *Cluster) History() []Entry { return c.history }

// check is called whenever a server has served something new.
func (c *Cluster) check(t *turn, s *Server) {
	if !s.Serving() {
		return
	}
	for _, leader := range c.servers[1 : c.settings.Servers+1] {
		if leader.Role == Leading && leader.Serving() {
			c.checkDurability(t, leader)
		}
	}
	tree := s.Log[:s.Applied]
	switch same := commonPrefix(tree, c.history); {
	case same == len(tree):
	case same == len(c.history):
		c.history = tree
		c.checkOrder(t, s, same)
	default:
		c.fail(t, Failure{Check: Agreement, Server: s.ID, Entry: c.history[same], Instead: tree[same]})
		c.checkOrder(t, s, same)
	}
}

func (c *Cluster) checkDurability(t *turn, leader *Server) {
	logged := valuesOf(leader.Log)
	for i := range c.requests {
		r := &c.requests[i]
		for _, entry := range r.Entries {
			if r.Epoch <= leader.CurrentEpoch && !logged.has(entry.Value) {
				c.fail(t, Failure{Check: Durability, Server: leader.ID, Entry: entry, Request: r.Number})
				return
			}
		}
	}
}

// checkOrder looks at the server's tree from an index on.
func (c *Cluster) checkOrder(t *turn, s *Server, from int) {
	for i := from; i < s.Applied; i++ {
		entry := s.Log[i]
		write := slices.IndexFunc(c.requests, func(r Request) bool { return r.Value == entry.Value })
		if i > 0 && !entry.Zxid.After(s.Log[i-1].Zxid) || firstAbsent(c.requests[write].after, s.Log[:i]) != 0 {
			c.fail(t, Failure{Check: Order, Server: s.ID, Entry: entry})
		}
	}
}

func (c *Cluster) fail(t *turn, f Failure) {
	if _, known := c.Failure(f.Check); !known {
		c.failures = append(slices.Clip(c.failures), f)
		t.note(Event{Kind: Failed, Server: f.Server, Failure: f})
	}
}
