package ensemble

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Now is the time since New.
func (e *Ensemble) Now() int64 { return e.now }

// UntilDue is how long it is before something can next happen by itself.
func (e *Ensemble) UntilDue() int64 {
	return min(nextMultiple(e.now, e.config.Tick), e.now+e.untilSweep()) - e.now
}

// Advance lets time pass. Sessions expire by deadline and then by id. Without a quorum nothing happens.
func (e *Ensemble) Advance(millis int64) {
	end := e.now + max(millis, 0)
	for e.leader != 0 && e.now+e.UntilDue() <= end {
		next := end + 1
		if e.member(e.leader).tree.reapable.Len() > 0 {
			next = e.now + e.untilSweep()
		}
		for i := range e.sessions {
			if s := &e.sessions[i]; s.runningOut() {
				next = min(next, s.deadline)
			}
		}
		if next > end {
			break
		}
		e.now = next
		e.expireDue()
		if e.untilSweep() == e.config.Sweep {
			e.sweep()
		}
	}
	e.now = end
}

func (e *Ensemble) untilSweep() int64 { return e.config.Sweep - (e.now-e.elected)%e.config.Sweep }

func nextMultiple(time, interval int64) int64 { return (time/interval + 1) * interval }

// deadlineFor is up to a tick late and never early, since ZooKeeper expires sessions in batches.
func (e *Ensemble) deadlineFor(s *session) int64 {
	return nextMultiple(e.now+int64(s.timeout), e.config.Tick)
}

func (s *session) runningOut() bool { return s.standing == open && s.deadline != 0 }

func (e *Ensemble) timeLeft(s *session) int64 {
	if e.leader == 0 || !s.runningOut() {
		return int64(s.timeout)
	}
	return s.deadline - e.now
}

func (e *Ensemble) expireDue() {
	var due []int64
	for i := range e.sessions {
		if s := &e.sessions[i]; s.runningOut() && s.deadline <= e.now {
			due = append(due, s.id)
		}
	}
	for _, id := range due {
		e.expire(e.session(id))
	}
}

// sweep picks its nodes first, so a container that it empties stays until the next sweep.
func (e *Ensemble) sweep() {
	before := e.member(e.leader).tree
	var candidates []*node
	for path := range before.reapable.All {
		if n := before.get(string(path)); n.spent(e.config.Start + e.now) {
			candidates = append(candidates, n)
		}
	}
	// ZooKeeper adds the containers first. Paths settle the rest, as they do in live mode.
	slices.SortFunc(candidates, func(a, b *node) int { return cmp.Or(cmp.Compare(a.mode, b.mode), cmp.Compare(a.path, b.path)) })
	spent := javaset.New(javaset.DefaultCapacity)
	for _, n := range candidates {
		spent = spent.With(n.path)
	}
	for _, path := range spent.Append(nil) {
		t := e.begin()
		t.remove(t.get(path))
		e.commit(t, e.leader)
	}
}

func (n *node) spent(now int64) bool {
	if n.mode == proto.Container {
		return n.children.Len() == 0 && n.creates > 0
	}
	return n.children.Len() == 0 && now-n.stat.Mtime > n.ttl
}
