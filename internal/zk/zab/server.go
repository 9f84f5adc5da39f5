package zab

import "slices"

// Role is what a server takes itself to be.
type Role uint8

// The roles.
const (
	Down Role = iota
	Looking
	Following
	Leading
	Observing
)

func (r Role) String() string {
	return [...]string{"down", "looking", "following", "leading", "observing"}[r]
}

// Phase is how far a server has come in its role.
type Phase uint8

// The phases. Clients are served in the last.
const (
	Election Phase = iota
	Discovery
	Synchronization
	Broadcast
)

func (p Phase) String() string {
	return [...]string{"election", "discovery", "synchronization", "broadcast"}[p]
}

// Disk is what survives a stop. It has no commit mark, vote or round.
type Disk struct {
	// Log is the whole history. Its first Snapshot entries came in a SNAP, so they cannot be sent on as a DIFF.
	Log      []Entry
	Snapshot int
	// SnapshotZxid may be (epoch, 0), and so lie beyond the last entry.
	SnapshotZxid Zxid
	// AcceptedEpoch is a promise to follow no older leader. CurrentEpoch says whose history Log is.
	AcceptedEpoch, CurrentEpoch int32
}

// TimerKind says what a timer waits for.
type TimerKind string

// The timers. A running server has one of its own, and a leader another for each learner.
const (
	ResendTimer    TimerKind = "resend"    // any vote
	FinalizeTimer  TimerKind = "finalize"  // a better vote
	HandshakeTimer TimerKind = "handshake" // the next stage of discovery or synchronisation
	SilenceTimer   TimerKind = "silence"   // any packet
	PingTimer      TimerKind = "ping"      // the next half tick
)

// Timer runs out at Deadline, having been set Length before.
type Timer struct {
	Kind             TimerKind
	Server, Peer     int // Peer is the learner that a leader waits for, or 0
	Deadline, Length int64
}

// Server is one ZooKeeper server. What it points to is never changed in place, so a copy of the struct is a copy of the server.
type Server struct {
	ID int
	Disk
	Role  Role
	Phase Phase
	// Vote is its choice so far, or the one that it has settled on.
	Vote Vote
	// Applied counts the entries of Log that are in its tree, which is what a read sees.
	Applied int
	Timer   Timer

	// Tally has each voter's latest vote in this round, and so is empty outside an election.
	Tally [MaxServers + 1]Vote
	// Learners are a leader's connections.
	Learners [MaxServers + 1]Learner
	// Acks says who has logged each of a leader's open proposals, which are Log[Applied:].
	Acks []Set
	// SyncMode is the DIFF, TRUNC or SNAP that a learner got from its present leader.
	SyncMode Kind
	// Pending are the proposals that a learner has in memory only, while it synchronises.
	Pending []Entry

	settings *Settings
	// floor is a last zxid that belongs to no entry. A leader's is (epoch, 0) until it has written something.
	floor Zxid
	electionState
	leaderState
	learnerState
}

// turn is all that a server has of the world while it handles one input: the time, and somewhere to put its output.
type turn struct {
	now       int64
	outbox    []Message
	synced    []int // the client's syncs that are through
	events    []Event
	recording bool
	progress  bool // something has happened that pings and repeated votes alone do not bring
}

// Serving reports whether the server takes clients.
func (s *Server) Serving() bool { return s.Phase == Broadcast }

// LastZxid is what the server offers in a vote or an ACKEPOCH.
func (s *Server) LastZxid() Zxid { return s.zxidAt(len(s.Log)) }

func (s *Server) zxidAt(length int) Zxid {
	if length > 0 && s.Log[length-1].Zxid.After(s.floor) {
		return s.Log[length-1].Zxid
	}
	return s.floor
}

func (s *Server) observes() bool { return s.settings.Observers.Has(s.ID) }

func (s *Server) lacks(rule Rules) bool { return s.settings.Removed.Has(rule) }

// step handles a message.
func (s *Server) step(t *turn, m *Message) {
	switch {
	case m.Lane == ElectionPort:
		s.stepElection(t, m.From, m.Vote)
	case m.Lane == ToLearner:
		s.stepLearner(t, m)
	case s.Role == Leading:
		s.stepLeader(t, m)
	case m.Kind != Close:
		s.note(t, Event{Kind: TurnedAway, Peer: m.From})
		s.send(t, m.reverse())
	}
}

// timeout handles the end of the server's own timer, or of the one that it has for a learner.
func (s *Server) timeout(t *turn, peer int) {
	switch {
	case peer != 0:
		s.dropLearner(t, peer, s.timerFor(peer).reason())
	case s.Timer.Kind == ResendTimer:
		s.resendVote(t)
	case s.Timer.Kind == FinalizeTimer:
		s.decide(t, s.Vote, NoBetterVote)
	case s.Timer.Kind == PingTimer:
		s.halfTick(t)
	default:
		s.lookForLeader(t, s.Timer.reason())
	}
}

func (t Timer) reason() Reason {
	if t.Kind == HandshakeTimer {
		return SlowHandshake
	}
	return Silence
}

// stop keeps the disk alone. The system closes a dead process's sockets.
func (s *Server) stop(t *turn) {
	s.hangUp(t)
	*s = Server{ID: s.ID, Disk: s.Disk, settings: s.settings, floor: s.SnapshotZxid}
}

func (s *Server) hangUp(t *turn) {
	if s.Role == Following || s.Role == Observing {
		s.tellLeader(t, Message{Kind: Close})
	}
	for id := range s.learnersFrom(Registered).Each {
		s.tell(t, id, Message{Kind: Close})
	}
}

func (s *Server) log(t *turn, entries ...Entry) {
	if len(entries) > 0 {
		s.Log = slices.Concat(s.Log, entries)
		s.note(t, Event{Kind: Logged, Entries: entries})
	}
}

func (s *Server) apply(t *turn, upTo int, why Reason) {
	if upTo > s.Applied {
		s.note(t, Event{Kind: Applied, Why: why, Entries: s.Log[s.Applied:upTo]})
		s.Applied = upTo
	}
}

func (s *Server) saveEpoch(t *turn, epoch int32) {
	s.CurrentEpoch = epoch
	s.note(t, Event{Kind: SavedEpoch, Epoch: epoch})
}

// serve also brings the settled vote up to the new epoch, so that all who are asked give the same answer.
func (s *Server) serve(t *turn) {
	s.Phase, s.Vote.Epoch = Broadcast, s.CurrentEpoch
	s.note(t, Event{Kind: BeganServing, Epoch: s.CurrentEpoch})
}

func (s *Server) setTimer(t *turn, kind TimerKind, length int64) {
	s.Timer = Timer{Kind: kind, Server: s.ID, Deadline: t.now + length, Length: length}
}

func (s *Server) send(t *turn, m Message) {
	m.From = s.ID
	t.outbox = append(t.outbox, m)
}

func (s *Server) note(t *turn, e Event) {
	if t.recording {
		e.Server = s.ID
		t.note(e)
	}
}

func (t *turn) note(e Event) {
	if t.recording {
		e.At = t.now
		t.events = append(t.events, e)
	}
}
