package zab

import "slices"

// This file is a follower or an observer, after Learner.java, Follower.java and Observer.java.

type learnerState struct {
	// A SNAP stays in memory until NEWLEADER, as Pending does.
	snapshot     []Entry
	snapshotZxid Zxid
	// pendingCommits counts the first of Pending, whose COMMIT has come.
	pendingCommits int
	ackedNewLeader bool
}

func (s *Server) register(t *turn) {
	kind := FollowerInfo
	if s.observes() {
		kind = ObserverInfo
	}
	s.tellLeader(t, Message{Kind: kind, Epoch: s.AcceptedEpoch})
}

func (s *Server) stepLearner(t *turn, m *Message) {
	if s.ackedNewLeader || m.Kind == NewLeader {
		s.setTimer(t, SilenceTimer, SyncLimit)
	} else {
		s.setTimer(t, HandshakeTimer, InitLimit)
	}
	switch {
	case m.Kind == Close:
		s.Role = Looking // there is no connection left to hang up
		s.lookForLeader(t, ConnectionClosed)
	case s.Phase == Discovery:
		s.acceptEpoch(t, m.Epoch)
	case s.Phase == Synchronization:
		s.stepSync(t, m)
	default:
		s.stepBroadcast(t, m)
	}
}

func (s *Server) acceptEpoch(t *turn, epoch int32) {
	answer, why := Message{Kind: AckEpoch, Epoch: s.CurrentEpoch, Zxid: s.LastZxid()}, Reason("")
	if epoch < s.AcceptedEpoch {
		s.lookForLeader(t, OlderEpoch)
		return
	}
	// It may have promised this epoch to another leader, and two must not both find a majority for it.
	if epoch == s.AcceptedEpoch {
		answer.Epoch, why = -1, AlreadyAccepted
	}
	s.AcceptedEpoch, s.Phase = epoch, Synchronization
	s.note(t, Event{Kind: AcceptedEpoch, Why: why, Epoch: epoch})
	s.tellLeader(t, answer)
}

func (s *Server) stepSync(t *turn, m *Message) {
	switch m.Kind {
	case Diff, Trunc, Snap:
		s.beginSync(t, m)
	case Proposal, Commit, Inform:
		if m.Kind != Commit {
			s.Pending = append(slices.Clip(s.Pending), Entry{m.Zxid, m.Value})
		}
		if m.Kind != Proposal {
			s.pendingCommits++
		}
		s.note(t, Event{Kind: Buffered, Message: *m})
	case NewLeader:
		s.saveHistory(t, m)
		if !s.lacks(HistoryBeforeEpoch) {
			s.saveEpoch(t, s.AcceptedEpoch)
		}
		s.ackedNewLeader = true
		s.tellLeader(t, Message{Kind: Ack, Zxid: m.Zxid})
	case UpToDate:
		s.tellLeader(t, Message{Kind: Ack, Zxid: Zxid{Epoch: s.CurrentEpoch}})
		s.serve(t)
		s.logAndAck(t, s.Pending...)
		s.apply(t, s.Applied+s.pendingCommits, "")
		s.Pending, s.pendingCommits = nil, 0
	}
}

func (s *Server) beginSync(t *turn, m *Message) {
	s.SyncMode = m.Kind
	s.note(t, Event{Kind: BeganSync, Message: *m})
	if s.lacks(HistoryBeforeEpoch) {
		s.saveEpoch(t, s.AcceptedEpoch)
	}
	switch m.Kind {
	case Snap:
		s.snapshot, s.snapshotZxid = m.Entries, m.Zxid
	case Trunc:
		kept := len(s.Log)
		for kept > 0 && s.Log[kept-1].Zxid.After(m.Zxid) {
			kept--
		}
		s.truncate(t, m, kept)
		if s.floor = m.Zxid; s.SnapshotZxid.After(m.Zxid) {
			s.SnapshotZxid = m.Zxid
		}
	}
}

func (s *Server) truncate(t *turn, m *Message, kept int) {
	if kept < len(s.Log) {
		s.note(t, Event{Kind: Truncated, Entries: s.Log[kept:], Message: *m})
		s.Log, s.Applied, s.Snapshot = s.Log[:kept], kept, min(s.Snapshot, kept)
	}
}

// saveHistory puts on disk all that the leader has committed. Open proposals wait for UPTODATE.
func (s *Server) saveHistory(t *turn, m *Message) {
	if s.SyncMode == Snap {
		s.truncate(t, m, commonPrefix(s.Log, s.snapshot))
		s.Log, s.Applied, s.Snapshot, s.floor = s.snapshot, len(s.snapshot), len(s.snapshot), s.snapshotZxid
		s.snapshot, s.snapshotZxid = nil, Zxid{}
		s.note(t, Event{Kind: SavedSnapshot, Entries: s.Log})
	}
	if s.SyncMode != Diff {
		s.SnapshotZxid = s.floor
	}
	s.log(t, s.Pending[:s.pendingCommits]...)
	s.apply(t, len(s.Log), "")
	s.Pending, s.pendingCommits = s.Pending[s.pendingCommits:], 0
}

func commonPrefix(a, b []Entry) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

func (s *Server) stepBroadcast(t *turn, m *Message) {
	switch m.Kind {
	case Proposal:
		s.logAndAck(t, Entry{m.Zxid, m.Value})
	case Inform:
		s.log(t, Entry{m.Zxid, m.Value})
		fallthrough
	case Commit:
		s.apply(t, s.Applied+1, "")
	case Synced:
		t.synced = append(t.synced, m.Request)
	case Ping:
		s.tellLeader(t, Message{Kind: Ping})
	}
}

func (s *Server) logAndAck(t *turn, entries ...Entry) {
	if s.log(t, entries...); !s.observes() {
		for _, entry := range entries {
			s.tellLeader(t, Message{Kind: Ack, Zxid: entry.Zxid})
		}
	}
}

func (s *Server) tellLeader(t *turn, m Message) {
	m.To, m.Lane = s.Vote.Leader, ToLeader
	s.send(t, m)
}
