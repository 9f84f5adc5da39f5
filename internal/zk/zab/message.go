package zab

// Kind is the type of a message.
type Kind uint8

// The kinds have ZooKeeper's names, apart from the first and the last. Each says which fields of a Message it uses.
const (
	Notification Kind = iota + 1 // VOTE: Vote
	FollowerInfo                 // Epoch: the sender's acceptedEpoch
	ObserverInfo                 // the same
	LeaderInfo                   // Epoch: the new one
	AckEpoch                     // Epoch: currentEpoch, or -1 if the new epoch was accepted before; Zxid: the last logged
	Diff                         // Zxid: where the difference ends
	Trunc                        // Zxid: the last to keep
	Snap                         // Zxid, Entries: everything that the leader has committed
	NewLeader                    // Zxid: (epoch, 0)
	UpToDate                     // nothing
	Forward                      // REQUEST: Value of a write, or Request of a sync
	Proposal                     // Zxid, Value
	Ack                          // Zxid: a proposal's, or (epoch, 0) for NEWLEADER and UPTODATE
	Commit                       // Zxid
	Inform                       // Zxid, Value
	Synced                       // SYNC: Request
	Ping                         // nothing
	Close                        // TCP's news that the other end of a connection is gone
)

var kindNames = []string{
	"", "VOTE", "FOLLOWERINFO", "OBSERVERINFO", "LEADERINFO", "ACKEPOCH", "DIFF", "TRUNC", "SNAP", "NEWLEADER", "UPTODATE",
	"REQUEST", "PROPOSAL", "ACK", "COMMIT", "INFORM", "SYNC", "PING", "CLOSE",
}

func (k Kind) String() string { return kindNames[k] }

// Lane is one of the TCP streams from one server to another. Messages keep their order within a lane only.
type Lane uint8

// The lanes. A learner, which is a follower or an observer, has one connection to its leader's quorum port.
const (
	ElectionPort Lane = iota
	ToLeader
	ToLearner
)

// Message is a notification or a quorum packet.
type Message struct {
	ID       int // counts the messages of a run, from 1
	From, To int
	Kind     Kind
	Lane     Lane
	Held     bool
	SentAt   int64

	Epoch   int32
	Vote    Vote
	Zxid    Zxid
	Value   int
	Request int // the client's Request.Number
	Entries []Entry
}

func (m *Message) sharesLane(other *Message) bool {
	return m.From == other.From && m.To == other.To && m.Lane == other.Lane
}

// reverse returns a CLOSE that goes the other way on the message's connection.
func (m *Message) reverse() Message {
	return Message{Kind: Close, From: m.To, To: m.From, Lane: ToLeader + ToLearner - m.Lane}
}

// Vote names a candidate, with the candidate's history, and says in which round and role its sender holds it.
type Vote struct {
	Leader int   // 0 from an observer that knows of none
	Epoch  int32 // the candidate's currentEpoch
	Zxid   Zxid  // the candidate's last
	Round  int32
	Role   Role
}

// agrees is ZooKeeper's Vote.equals. Servers that have settled may have done so in different rounds.
func (v Vote) agrees(other Vote) bool {
	settled := v.Role != Looking && other.Role != Looking
	return v.Leader == other.Leader && v.Epoch == other.Epoch && (settled || v.Zxid == other.Zxid && v.Round == other.Round)
}
