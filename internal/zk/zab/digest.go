package zab

import "github.com/zkplayground/zkplayground/internal/base/digest"

// Digest adds the disks, the roles and the quorum packets: all that decides what a later leader will have, once the
// winners of elections are given. It leaves out the clock, the client, cuts, holds and the elections' own state, and
// does not tell a stopped server from one that is looking.
func (c *Cluster) Digest(b *digest.Buffer) {
	for _, s := range c.servers[1 : c.settings.Servers+1] {
		s.digest(b)
		if s.Role != Following && s.Role != Observing {
			continue
		}
		for _, lane := range []Message{{From: s.ID, To: s.Vote.Leader, Lane: ToLeader}, {From: s.Vote.Leader, To: s.ID, Lane: ToLearner}} {
			for i := c.find(0, &lane, 0); i >= 0; i = c.find(i+1, &lane, 0) {
				m := &c.messages[i]
				b.Int(int64(m.Kind), int64(m.Epoch), m.Zxid.packed(), int64(m.Value))
				digestEntries(b, m.Entries)
			}
			b.Int(0)
		}
	}
}

// Forgetful reports whether a restart would lower the server's last zxid.
func (s *Server) Forgetful() bool { return s.LastZxid() != s.zxidOnDisk() }

func (s *Server) zxidOnDisk() Zxid {
	if length := len(s.Log); length > 0 && s.Log[length-1].Zxid.After(s.SnapshotZxid) {
		return s.Log[length-1].Zxid
	}
	return s.SnapshotZxid
}

func (s *Server) digest(b *digest.Buffer) {
	digestEntries(b, s.Log)
	b.Int(int64(s.Snapshot), int64(s.AcceptedEpoch), int64(s.CurrentEpoch), s.zxidOnDisk().packed(), s.LastZxid().packed())
	if b.Int(int64(s.Phase)); s.Phase == Election {
		return
	}
	b.Int(int64(s.Vote.Leader), int64(s.Vote.Epoch), int64(s.Applied))
	if s.Role != Leading {
		if b.Bool(s.ackedNewLeader); !s.ackedNewLeader {
			b.Int(int64(s.SyncMode), s.snapshotZxid.packed())
			digestEntries(b, s.snapshot)
		}
		b.Len(s.pendingCommits)
		digestEntries(b, s.Pending)
		return
	}
	b.Int(int64(s.awaited), int64(s.counted), int64(s.newEpoch))
	for id := range s.settings.All().Each {
		b.Int(int64(s.Learners[id].Milestone), s.Learners[id].lastZxid.packed())
	}
	for _, acks := range s.Acks {
		b.Int(int64(acks))
	}
}

func digestEntries(b *digest.Buffer, entries []Entry) {
	b.Len(len(entries))
	for _, e := range entries {
		b.Int(e.Zxid.packed(), int64(e.Value))
	}
}

func (z Zxid) packed() int64 { return int64(z.Counter)<<32 | int64(z.Epoch) }
