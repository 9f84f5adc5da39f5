package zab

import "github.com/zkplayground/zkplayground/internal/base/text"

// This file is what happens if nobody interferes.

// longestSettle bounds a Settle, in steps. A server that has promised a higher epoch than its leader's never rests.
const longestSettle = 2000

// Timers ranges over the timers that are running, server by server.
func (c *Cluster) Timers(yield func(Timer) bool) {
	for _, s := range c.servers[1 : c.settings.Servers+1] {
		if s.Role != Down && !yield(s.Timer) {
			return
		}
		for id := 1; s.Role == Leading && id <= c.settings.Servers; id++ {
			if s.Learners[id].Milestone != Unconnected && !yield(s.timerFor(id)) {
				return
			}
		}
	}
}

func (c *Cluster) earliestTimer() (earliest Timer) {
	for timer := range c.Timers {
		if earliest.Server == 0 || timer.Deadline < earliest.Deadline {
			earliest = timer
		}
	}
	return earliest
}

// timeOut moves the clock to the deadline if the timer is the next to run out. Any other runs out early.
func (c *Cluster) timeOut(t *turn, id, peer int) error {
	timer := c.servers[id].Timer
	if peer != 0 {
		timer = c.servers[id].timerFor(peer)
	}
	if timer.Server == 0 {
		return text.M("zabrun.no-timer", "server", id)
	}
	if timer.Deadline == c.earliestTimer().Deadline {
		t.now = max(t.now, timer.Deadline)
	}
	t.note(Event{Kind: TimedOut, Server: id, Peer: peer, Timer: timer})
	c.run(t, id, func(s *Server) { s.timeout(t, peer) })
	return nil
}

// Natural is the very next thing to happen, and when: the oldest free message arrives, unless a timer runs out before.
// It is not ok only if every server is stopped. Pings never end, so a Step button wants Next.
func (c *Cluster) Natural() (a Action, at int64, ok bool) {
	timer := c.earliestTimer()
	for i := range c.messages {
		if at = max(c.now, c.messages[i].SentAt+Latency); at <= timer.Deadline && c.Obstacle(i) == Free {
			return c.ActionOn(Deliver, i), at, true
		}
	}
	return Action{Verb: Timeout, Server: timer.Server, Peer: timer.Peer}, max(c.now, timer.Deadline), timer.Server != 0
}

// Next is Natural, but passes over pings and fruitless votes with one Wait, which ends as something else happens.
// It is not ok if nothing else ever will: the cluster is at rest.
func (c *Cluster) Next() (Action, bool) {
	first, _, ok := c.Natural()
	if !ok || first.Verb == Deliver && first.Kind != Ping {
		return first, ok
	}
	horizon := c.now + InitLimit
	if c.Leader() == 0 {
		// Each vote that a server hears puts off its own resend, so a lost vote can take long to be made up for.
		horizon += 4 * longestResend
	}
	for timer := range c.Timers {
		horizon = max(horizon, timer.Deadline)
	}
	ahead, t := c.Clone(), &turn{now: c.now}
	for steps := 1; ahead.advance(t, horizon+TickTime); steps++ {
		switch {
		case !t.progress:
		case steps == 1 || t.now == c.now:
			return first, true
		default:
			return Action{Verb: Wait, Millis: min(t.now-c.now, MaxWait)}, true
		}
	}
	return Action{}, false
}

// advance takes the natural action, if it comes no later than a time.
func (c *Cluster) advance(t *turn, until int64) bool {
	a, at, ok := c.Natural()
	return ok && at <= until && c.do(t, a) == nil
}

func (c *Cluster) wait(t *turn, until int64) {
	for more := true; more; {
		more = c.advance(t, until)
	}
	t.now = until
}

func (c *Cluster) settle(t *turn) {
	for range longestSettle {
		if a, ok := c.Next(); !ok || c.do(t, a) != nil {
			return
		}
	}
}
