package zab

// Event is one thing that happened. An action's events begin with the action's own, and then give its effects in order.
type Event struct {
	Kind    EventKind
	Why     Reason
	At      int64
	Server  int // to whom it happened
	Peer    int
	Servers Set
	Epoch   int32
	Zxid    Zxid
	Vote    Vote
	Rival   Vote // the vote that Vote was compared with
	Entries []Entry
	Message Message
	Timer   Timer
	Request Request
	Failure Failure
}

// EventKind says what happened, and so which fields of an Event are set.
type EventKind string

// What the network, the clock and the client do.
const (
	Sent      EventKind = "sent"      // Message
	Delivered EventKind = "delivered" // Message
	Held      EventKind = "held"      // Message
	Released  EventKind = "released"  // Message
	Dropped   EventKind = "dropped"   // Message
	Vanished  EventKind = "vanished"  // Message, which was on its way or was just sent; Why: ConnectionClosed, PeerStopped or Superseded
	LinkCut   EventKind = "cut"       // from Server to Peer; one event for each direction
	Healed    EventKind = "healed"    // the same
	Stopped   EventKind = "stopped"   // Server
	Started   EventKind = "started"   // Server
	TimedOut  EventKind = "timed-out" // Timer
	Asked     EventKind = "asked"     // Request
	Answered  EventKind = "answered"  // Request, with its Outcome
	Failed    EventKind = "failed"    // Failure
)

// What a server does in an election.
const (
	// BeganElection has the server's Vote for itself. Why: JustStarted, or why it gave up its role.
	BeganElection EventKind = "began-election"
	JoinedRound   EventKind = "joined-round"  // Vote: Peer's, of a higher round. One of the next two follows.
	AdoptedVote   EventKind = "adopted-vote"  // Vote, from Peer, beat Rival. Why: ByEpoch, ByZxid or ByID
	KeptVote      EventKind = "kept-vote"     // Vote beat Rival, from Peer. Why: the same, or SameVote
	AnsweredVote  EventKind = "answered-vote" // It told Peer its Vote and counted nothing. Why: OlderRound, FromObserver or Settled
	IgnoredVote   EventKind = "ignored-vote"  // Why: OlderRound, FromObserver (to one), or Settled (both have)
	NotedLeader   EventKind = "noted-leader"  // Peer has settled on Vote, as Servers have. It is not yet enough to join.
	SawMajority   EventKind = "saw-majority"  // Servers hold its Vote, so it waits for a better one
	ResentVote    EventKind = "resent-vote"   // Vote
	Decided       EventKind = "decided"       // Vote, with the Role that it takes. Why: NoBetterVote or LeaderKnown
)

// What a server does in discovery and synchronisation.
const (
	// Counted says that a leader has the Message of Peer, and of Servers so far. Why: Short, Enough, Late or NotCounted.
	// The message is a FOLLOWERINFO, an OBSERVERINFO, an ACKEPOCH or an ACK.
	Counted       EventKind = "counted"
	ChoseEpoch    EventKind = "chose-epoch"    // Epoch, which the leader saves as acceptedEpoch
	AcceptedEpoch EventKind = "accepted-epoch" // Epoch. Why: AlreadyAccepted, or none
	SavedEpoch    EventKind = "saved-epoch"    // Epoch, as currentEpoch
	// ChoseSync has the DIFF, TRUNC or SNAP as its Message, Peer's last Zxid, and the Entries of a DIFF.
	// Why: UpToLeader, BeyondWindow, InWindow, OffHistory or BeforeWindow.
	ChoseSync     EventKind = "chose-sync"
	BeganSync     EventKind = "began-sync"     // Message: the DIFF, TRUNC or SNAP
	Truncated     EventKind = "truncated"      // Entries left the log. Message: the TRUNC, or the NEWLEADER after a SNAP
	Buffered      EventKind = "buffered"       // Message, a PROPOSAL, COMMIT or INFORM, is kept in memory for now
	SavedSnapshot EventKind = "saved-snapshot" // Entries
	BeganServing  EventKind = "began-serving"  // Epoch
	LostLearner   EventKind = "lost-learner"   // Peer. Why: ConnectionClosed, Silence or LearnerAhead
	TurnedAway    EventKind = "turned-away"    // Peer took it for the leader
)

// What a server does with writes.
const (
	Forwarded EventKind = "forwarded"  // Message: the REQUEST
	Proposed  EventKind = "proposed"   // Entries: one, which the leader has logged
	Logged    EventKind = "logged"     // Entries
	Committed EventKind = "committed"  // Entries: one, which the leader has applied. Servers had logged it.
	Applied   EventKind = "applied"    // Entries. Why: WholeLog, or none
	SyncWaits EventKind = "sync-waits" // Peer's sync waits for the commit of Zxid
)

// Reason is why something happened.
type Reason string

// What decided between two votes, or kept them from being compared.
const (
	ByEpoch      Reason = "epoch"
	ByZxid       Reason = "zxid"
	ByID         Reason = "id"
	SameVote     Reason = "same"
	OlderRound   Reason = "older-round"
	FromObserver Reason = "observer"
	Settled      Reason = "settled"
	NoBetterVote Reason = "no-better-vote"
	LeaderKnown  Reason = "leader-known" // a majority names one leader, which itself says that it leads
)

// How a leader's count stands.
const (
	Short           Reason = "short"
	Enough          Reason = "enough"
	Late            Reason = "late"        // the leader had its majority already
	NotCounted      Reason = "not-counted" // an observer's, or an ACKEPOCH of -1
	AlreadyAccepted Reason = "already-accepted"
)

// Where a learner's last zxid lies, which sets the mode of its synchronisation.
const (
	UpToLeader   Reason = "up-to-leader"  // an empty DIFF
	BeyondWindow Reason = "beyond-window" // TRUNC
	InWindow     Reason = "in-window"     // DIFF
	OffHistory   Reason = "off-history"   // SNAP: the leader never had it, and TRUNC cannot cross epochs
	BeforeWindow Reason = "before-window" // SNAP
)

// Why a role, a connection or a message came to an end.
const (
	JustStarted      Reason = "started"
	ConnectionClosed Reason = "closed"
	Silence          Reason = "silence"        // for SyncLimit
	SlowHandshake    Reason = "slow-handshake" // InitLimit
	NoMajority       Reason = "no-majority"
	OlderEpoch       Reason = "older-epoch" // the leader's is below the learner's acceptedEpoch
	LearnerAhead     Reason = "learner-ahead"
	PeerStopped      Reason = "stopped"
	Superseded       Reason = "superseded" // a newer vote or ping takes the place of one that cannot be delivered
	WholeLog         Reason = "whole-log"  // the disk has no commit mark, so a server out of its role applies all it has
)
