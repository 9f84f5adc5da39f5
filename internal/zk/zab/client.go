package zab

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// MaxRequests is how many requests the client of one run may make.
const MaxRequests = 1000

// Outcome is what the client has been told.
type Outcome string

// The outcomes. Only OK is a promise.
const (
	Waiting        Outcome = "waiting"
	OK             Outcome = "ok"
	ConnectionLoss Outcome = "connection-loss" // a write may or may not take effect
	Refused        Outcome = "refused"         // the server was not serving
)

// Request is something that the client asked of a server. Each is as on a session of its own that is open already.
type Request struct {
	Number  int  // from 1
	Verb    Verb // Write, Read, or Sync, which is a sync and then a read
	Server  int
	Value   int // of a write
	Outcome Outcome

	// Entries are what an OK promises: the write with its zxid, or every write that the read saw.
	Entries []Entry
	// Epoch is that of the server when it answered.
	Epoch int32
	// Missed is a write that had been promised before a read was asked, and that it did not see; or 0.
	Missed int

	after []int // the values that had been promised when it was asked
}

// Requests are the client's, in order.
func (c *Cluster) Requests() []Request { return c.requests }

func (c *Cluster) ask(t *turn, verb Verb, id int) error {
	if len(c.requests) == MaxRequests {
		return text.M("zabrun.requests", "limit", MaxRequests)
	}
	r := Request{Number: len(c.requests) + 1, Verb: verb, Server: id, Outcome: Waiting}
	writes := 0
	for _, earlier := range c.requests {
		// A read's last entry stands for those before it.
		if writes = max(writes, earlier.Value); len(earlier.Entries) > 0 {
			r.after = append(r.after, earlier.Entries[len(earlier.Entries)-1].Value)
		}
	}
	if verb == Write {
		r.Value = writes + 1
	}
	c.requests = append(slices.Clip(c.requests), r)
	t.note(Event{Kind: Asked, Server: id, Request: r})
	switch s := c.servers[id]; {
	case !s.Serving():
		c.answer(t, r, Refused, nil)
	case verb == Read:
		c.answer(t, r, OK, s.Log[:s.Applied])
		c.check(t, s)
	default:
		c.run(t, id, func(s *Server) { s.submit(t, r) })
	}
	return nil
}

// answerPending answers a write once the client's own server has applied it.
func (c *Cluster) answerPending(t *turn, s *Server) {
	for _, r := range c.requests {
		if r.Server != s.ID || r.Outcome != Waiting {
			continue
		}
		switch at := indexOf(s.Log[:s.Applied], r.Value); {
		case !s.Serving():
			c.answer(t, r, ConnectionLoss, nil)
		case at >= 0:
			c.answer(t, r, OK, s.Log[at:at+1])
		case slices.Contains(t.synced, r.Number):
			c.answer(t, r, OK, s.Log[:s.Applied])
		}
	}
}

func (c *Cluster) answer(t *turn, r Request, outcome Outcome, entries []Entry) {
	r.Outcome, r.Entries, r.Epoch = outcome, entries, c.servers[r.Server].CurrentEpoch
	if outcome == OK && r.Verb != Write {
		r.Missed = firstAbsent(r.after, entries)
	}
	c.requests = slices.Clone(c.requests)
	c.requests[r.Number-1] = r
	t.note(Event{Kind: Answered, Server: r.Server, Request: r})
}

func indexOf(entries []Entry, value int) int {
	return slices.IndexFunc(entries, func(e Entry) bool { return e.Value == value })
}

func firstAbsent(values []int, entries []Entry) int {
	present := valuesOf(entries)
	for _, value := range values {
		if !present.has(value) {
			return value
		}
	}
	return 0
}

// valueSet is a set of the client's writes.
type valueSet [MaxRequests/64 + 1]uint64

func valuesOf(entries []Entry) (set valueSet) {
	for _, e := range entries {
		set[e.Value/64] |= 1 << (e.Value % 64)
	}
	return set
}

func (s *valueSet) has(value int) bool { return s[value/64]&(1<<(value%64)) != 0 }
