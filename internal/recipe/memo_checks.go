package recipe

import "github.com/zkplayground/zkplayground/internal/base/digest"

// maxTrials bounds what a Memo keeps of checks. Forgetting them costs only time.
const maxTrials = 200_000

// trial is a check in a world. Far fewer worlds than states come up, since a check cannot see how a client got there.
type trial struct {
	check string
	world digest.Sum
}

func (m *Memo) hasPassed(check Check, world *World) bool {
	if m == nil {
		return false
	}
	if world.sum == (digest.Sum{}) {
		world.sum = m.program.digestWorld(world)
	}
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	_, passed := m.passed[trial{check.Name, world.sum}]
	return passed
}

// notePassed follows hasPassed.
func (m *Memo) notePassed(check Check, world *World) {
	if m == nil {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.passed) == maxTrials {
		clear(m.passed)
	}
	m.passed[trial{check.Name, world.sum}] = struct{}{}
}

// digestWorld covers all that this program's checks could read.
func (p *Program) digestWorld(world *World) digest.Sum {
	b := make(digest.Buffer, 0, 512)
	readsStat, readsOwner := p.Reads("stat"), p.Reads("owner")
	b.Len(len(world.Snapshot.Nodes))
	for i := range world.Snapshot.Nodes {
		node := &world.Snapshot.Nodes[i]
		b.String(node.Path)
		b.Bytes(node.Data)
		if readsStat {
			p.digestStat(&b, &node.Stat)
		}
		if readsOwner {
			b.String(world.Owner(node.Stat.EphemeralOwner))
		}
	}
	for _, member := range world.Snapshot.Members {
		b.String(string(member.Role))
	}
	world.Store.Digest(&b)
	for i := range world.Clients {
		c := &world.Clients[i]
		b.Bool(c.Alive, c.Done, c.Paused, c.HasSession, c.State != nil)
		b.Int(c.SessionID, int64(c.Member), int64(c.Entered), int64(c.Wakeups), int64(c.Sessions), int64(len(c.Inside)))
		b.String(c.Connection)
		b.String(c.Inside...)
		if c.State != nil {
			b.Add(c.State.Sum)
		}
	}
	return b.Sum()
}
