package zab

import "slices"

// This file is how a leader comes to serve, and gives up, after Leader.java and LearnerHandler.java.

// Milestone is how far a leader has come with one learner.
type Milestone uint8

// The milestones.
const (
	Unconnected Milestone = iota
	Registered            // its FOLLOWERINFO or OBSERVERINFO has come
	Informed              // it has been sent LEADERINFO
	EpochAcked            // its ACKEPOCH has come
	Forwarding            // it has been sent the history and NEWLEADER, and gets every later proposal
	InStep                // it has acknowledged NEWLEADER
)

// Learner is what a leader knows of a follower or an observer.
type Learner struct {
	Milestone Milestone
	lastZxid  Zxid
	heardAt   int64
}

// timerFor is how long a leader waits for a learner's next packet. It is zero if they are not connected.
func (s *Server) timerFor(id int) Timer {
	switch learner := s.Learners[id]; learner.Milestone {
	case Unconnected:
		return Timer{}
	case InStep:
		return Timer{Kind: SilenceTimer, Server: s.ID, Peer: id, Deadline: learner.heardAt + SyncLimit, Length: SyncLimit}
	default:
		return Timer{Kind: HandshakeTimer, Server: s.ID, Peer: id, Deadline: learner.heardAt + InitLimit, Length: InitLimit}
	}
}

type leaderState struct {
	// The handshake needs three majorities in turn: for Registered, EpochAcked and InStep. Those who are counted stay
	// so, even if they hang up.
	awaited Milestone
	counted Set
	// newEpoch rises with each registration until there is a majority.
	newEpoch     int32
	checksQuorum bool // at the next half tick
	waitingSyncs []waitingSync
}

func (s *Server) lead() {
	s.SnapshotZxid = s.LastZxid()
	s.awaited, s.counted, s.newEpoch = Registered, SetOf(s.ID), s.AcceptedEpoch+1
}

func (s *Server) stepLeader(t *turn, m *Message) {
	learner := &s.Learners[m.From]
	switch learner.heardAt = t.now; m.Kind {
	case Close:
		s.forgetLearner(t, m.From, ConnectionClosed)
	case FollowerInfo, ObserverInfo:
		if s.awaited == Registered {
			s.newEpoch = max(s.newEpoch, m.Epoch+1)
		}
		s.reach(t, m, Registered)
	case AckEpoch:
		theirs := Vote{Epoch: m.Epoch, Zxid: m.Zxid}
		if order, _ := s.compareHistories(theirs, s.ownVote(0)); order > 0 && m.Epoch >= 0 && s.awaited == EpochAcked {
			s.dropLearner(t, m.From, LearnerAhead) // a leader never fetches history
			return
		}
		learner.lastZxid = m.Zxid
		s.reach(t, m, EpochAcked)
	case Ack:
		if learner.Milestone == Forwarding {
			s.reach(t, m, InStep)
		} else if m.Zxid.Counter > 0 {
			s.countAck(t, m)
		}
	case Forward:
		s.handleRequest(t, m)
	}
}

// reach notes that a learner has come to a milestone. It goes on from there once a majority has.
func (s *Server) reach(t *turn, m *Message, milestone Milestone) {
	s.Learners[m.From].Milestone = milestone
	why := Short
	switch {
	case s.awaited != milestone:
		s.note(t, Event{Kind: Counted, Why: Late, Peer: m.From, Message: *m})
		s.proceed(t, m.From)
		return
	case s.settings.Observers.Has(m.From) || m.Epoch < 0:
		why = NotCounted
	default:
		if s.counted |= SetOf(m.From); s.settings.isQuorum(s.counted) {
			why = Enough
		}
	}
	s.note(t, Event{Kind: Counted, Why: why, Peer: m.From, Servers: s.counted, Message: *m})
	if why == Enough {
		s.passMilestone(t)
		for id := range s.learnersFrom(milestone).Each {
			s.proceed(t, id)
		}
	}
}

func (s *Server) passMilestone(t *turn) {
	s.counted = SetOf(s.ID)
	s.setTimer(t, HandshakeTimer, InitLimit)
	switch s.awaited {
	case Registered:
		s.awaited, s.AcceptedEpoch = EpochAcked, s.newEpoch
		s.note(t, Event{Kind: ChoseEpoch, Epoch: s.newEpoch})
	case EpochAcked:
		s.awaited, s.Phase = InStep, Synchronization
		s.saveEpoch(t, s.newEpoch)
	default:
		if s.awaited = Unconnected; !s.lacks(EpochInZxids) {
			s.floor = Zxid{Epoch: s.newEpoch}
		}
		s.serve(t)
		s.setTimer(t, PingTimer, TickTime/2)
	}
}

func (s *Server) proceed(t *turn, id int) {
	switch learner := &s.Learners[id]; learner.Milestone {
	case Registered:
		learner.Milestone = Informed
		s.tell(t, id, Message{Kind: LeaderInfo, Epoch: s.newEpoch})
	case EpochAcked:
		s.sendHistory(t, id, learner.lastZxid)
		learner.Milestone, learner.lastZxid = Forwarding, Zxid{}
	default:
		s.tell(t, id, Message{Kind: UpToDate})
	}
}

func (s *Server) sendHistory(t *turn, id int, theirs Zxid) {
	first, missing, why := s.chooseSync(theirs)
	first.From, first.To, first.Lane = s.ID, id, ToLearner
	s.note(t, Event{Kind: ChoseSync, Why: why, Peer: id, Zxid: theirs, Entries: missing, Message: first})
	s.send(t, first)
	for _, entry := range missing {
		s.tell(t, id, Message{Kind: Proposal, Zxid: entry.Zxid, Value: entry.Value})
		s.tell(t, id, Message{Kind: Commit, Zxid: entry.Zxid})
	}
	if !s.settings.Observers.Has(id) {
		for _, open := range s.Log[s.Applied:] {
			s.tell(t, id, Message{Kind: Proposal, Zxid: open.Zxid, Value: open.Value})
		}
	}
	s.tell(t, id, Message{Kind: NewLeader, Zxid: Zxid{Epoch: s.newEpoch}})
}

// Window is the commits that the server, as a leader, can send as a DIFF.
func (s *Server) Window() []Entry {
	return s.Log[min(s.Applied, max(s.Snapshot, s.Applied-s.settings.Window)):s.Applied]
}

// chooseSync is LearnerHandler.syncFollower.
func (s *Server) chooseSync(theirs Zxid) (first Message, missing []Entry, why Reason) {
	window, own := s.Window(), s.zxidAt(s.Applied)
	oldest, newest := own, own
	if len(window) > 0 {
		oldest, newest = window[0].Zxid, window[len(window)-1].Zxid
	}
	at, found := slices.BinarySearchFunc(window, theirs, func(e Entry, z Zxid) int { return e.Zxid.Compare(z) })
	snap := Message{Kind: Snap, Zxid: own, Entries: s.Log[:s.Applied]}
	switch {
	case theirs == own:
		return Message{Kind: Diff, Zxid: own}, nil, UpToLeader
	case theirs.After(newest) && theirs.Counter != 0:
		return Message{Kind: Trunc, Zxid: newest}, nil, BeyondWindow
	case oldest.After(theirs):
		return snap, nil, BeforeWindow
	case found:
		return Message{Kind: Diff, Zxid: newest}, window[at+1:], InWindow
	case theirs.Counter == 0 && at < len(window): // the start of an epoch is in no log
		return Message{Kind: Diff, Zxid: newest}, window[at:], InWindow
	default:
		return snap, nil, OffHistory
	}
}

// halfTick pings. Every other time it first makes sure that a majority is still connected.
func (s *Server) halfTick(t *turn) {
	if s.checksQuorum && !s.settings.isQuorum(s.learnersFrom(Registered)|SetOf(s.ID)) {
		s.lookForLeader(t, NoMajority)
		return
	}
	s.checksQuorum = !s.checksQuorum
	for id := range s.learnersFrom(Forwarding).Each {
		s.tell(t, id, Message{Kind: Ping})
	}
	s.setTimer(t, PingTimer, TickTime/2)
}

func (s *Server) dropLearner(t *turn, id int, why Reason) {
	s.tell(t, id, Message{Kind: Close})
	s.forgetLearner(t, id, why)
}

func (s *Server) forgetLearner(t *turn, id int, why Reason) {
	s.Learners[id], t.progress = Learner{}, true
	s.waitingSyncs = slices.DeleteFunc(slices.Clone(s.waitingSyncs), func(w waitingSync) bool { return w.learner == id })
	s.note(t, Event{Kind: LostLearner, Why: why, Peer: id})
}

// learnersFrom is those that have come to a milestone or beyond.
func (s *Server) learnersFrom(milestone Milestone) (set Set) {
	for id := range s.Learners {
		if s.Learners[id].Milestone >= milestone {
			set |= SetOf(id)
		}
	}
	return set
}

func (s *Server) tell(t *turn, learner int, m Message) {
	m.To, m.Lane = learner, ToLearner
	s.send(t, m)
}
