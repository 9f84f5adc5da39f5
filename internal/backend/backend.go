// Package backend is the seam between a run and whatever plays ZooKeeper: the simulator in the same process,
// a websocket, or go-zookeeper. One contract test holds them all to the same behaviour.
//
// A backend does only what it is told. It never reconnects, restores a watch or resends credentials;
// package client does those things, once, above the seam.
//
// Time is the caller's. Between Advance commands no session expires, not even on a real server, where
// the backend keeps a dropped or silent session alive until its time is up on the caller's clock.
package backend

import "github.com/zkplayground/zkplayground/internal/zk/proto"

// Backend is used by one goroutine at a time.
// An error means that the command was refused or the backend is lost; ZooKeeper's own errors are in the Outcome.
// An error meant for a person is a text.Message.
type Backend interface {
	// Do returns once every event that the command caused has reached every connected session.
	Do(Command) (Outcome, error)
	// Snapshot is the truth as an observer without faults sees it.
	Snapshot() (proto.Snapshot, error)
	// Close ends every session and removes what the backend made.
	Close() error
}

// Kind says what a Command does.
type Kind string

// The commands. A backend that cannot control its members refuses those from StopMember on.
const (
	// Connect opens Session with Timeout, or takes it up again on a new connection, trying Members in order
	// (all of them if empty) and passing over any that is behind LastZxid. See Outcome.State.
	Connect Kind = "connect"
	// Call sends Request on Session's connection. Without one the reply is ConnectionLoss.
	// OpCloseSession ends the session and its connection, with no Dropped notice.
	Call Kind = "call"
	// Seed sends Request as the observer, to set a run up.
	Seed Kind = "seed"
	// Drop closes Session's connection, with no notice. The session's time starts to run out.
	Drop Kind = "drop"
	// Silence stops Session's pings and leaves its connection open. The session's time starts to run out.
	Silence Kind = "silence"
	// Revive undoes Silence.
	Revive Kind = "revive"
	// Expire ends Session now, as its timeout would. An open connection gets a Dropped notice and none of the events.
	Expire Kind = "expire"
	// Advance lets Millis pass. Sessions expire in order of deadline, then of age; containers and TTL nodes
	// are swept each minute, counted from the last election.
	Advance Kind = "advance"
	// Reap deletes the node at Request.Path now, as a later sweep would. See proto.Node.Reapable.
	Reap Kind = "reap"
	// Poll only collects what has happened by itself.
	Poll Kind = "poll"
	// Probe asks whether ZooKeeper serves, and collects nothing. Only a private sandbox answers, with a Health.
	Probe Kind = "probe"

	// StopMember and StartMember act on Members[0].
	StopMember  Kind = "stop"
	StartMember Kind = "start"
	// Partition cuts Members off from the other members. Clients reach both sides. Mend undoes it.
	Partition Kind = "partition"
	Mend      Kind = "mend"
	// Hold keeps the follower Members[0] from applying commits, except those that a sync or a write
	// through it needs. Release catches it up.
	Hold    Kind = "hold"
	Release Kind = "release"
)

// Loss is a message that goes missing during a Call. The connection then drops, and the reply is ConnectionLoss.
type Loss string

// With LoseReply the request is carried out, and the caller gets none of its events either.
const (
	LoseRequest Loss = "request"
	LoseReply   Loss = "reply"
)

// Command is one thing to do. Kind says which of the other fields count.
type Command struct {
	Kind Kind `json:"kind"`
	// Session is a key of the caller's choosing, from 1 up, never used for a second session.
	Session int `json:"session,omitzero"`
	// Foreign stands in for Session in Drop, Revive and Expire, and is the id of a session that someone else opened.
	// A dropped foreign session stays cut off until Revive or its end.
	Foreign  int64         `json:"foreign,omitzero"`
	Name     string        `json:"name,omitzero"` // Connect: what others on a shared tree see
	Timeout  int32         `json:"timeout,omitzero"`
	ReadOnly bool          `json:"readOnly,omitzero"` // Connect: a member without a quorum will do
	LastZxid int64         `json:"lastZxid,omitzero"`
	Request  proto.Request `json:"request,omitzero"`
	Lose     Loss          `json:"lose,omitzero"`
	Millis   int64         `json:"millis,omitzero"`
	Members  []int         `json:"members,omitzero"` // numbered from 1
}

// Outcome is what a Command led to, and whatever else has happened since the last one.
type Outcome struct {
	Response proto.Response `json:"response,omitzero"`

	// State answers Connect: SyncConnected, ConnectedReadOnly, Expired, or Disconnected if no member would serve.
	State     proto.State `json:"state,omitzero"`
	SessionID int64       `json:"sessionId,omitzero"`
	Timeout   int32       `json:"timeout,omitzero"` // as granted
	Member    int         `json:"member,omitzero"`

	// Notices are in order for each session. The caller's own came before Response.
	Notices []Notice `json:"notices,omitzero"`
	// Expired lists the caller's sessions that Expire or Advance ended.
	Expired []int `json:"expired,omitzero"`
	// Commit is the last write's way through a simulated ensemble of several members.
	Commit *proto.Commit `json:"commit,omitzero"`
	// Activity is what foreign sessions did on a shared tree.
	Activity []Activity `json:"activity,omitzero"`
	// Changed says that a Snapshot may differ from the last one for a reason other than the command.
	Changed bool `json:"changed,omitzero"`

	// Broken lists the sessions of a private sandbox whose connection ZooKeeper has ended or refused by itself,
	// or which it has expired.
	Broken []int   `json:"broken,omitzero"`
	Health *Health `json:"health,omitzero"`
}

// Health is how the ZooKeeper under a private sandbox is doing.
type Health struct {
	// Serving says that it has just answered, and that every session either lives or is among the Lapsed.
	Serving bool           `json:"serving,omitzero"`
	Members []proto.Member `json:"members,omitzero"`
	// Lapsed lists every session that ZooKeeper has expired by itself, as it does after a long freeze.
	Lapsed  []int  `json:"lapsed,omitzero"`
	Sandbox string `json:"sandbox,omitzero"` // its full path
}

// Notice is something that reached a session's connection: a node event, or the connection's end.
// Every drop is reported, those of a Loss included, except where a command says otherwise.
type Notice struct {
	Session int         `json:"session"`
	Event   proto.Event `json:"event,omitzero"`
	Dropped bool        `json:"dropped,omitzero"`
}

// Activity is a foreign session's call with its reply, or an event sent to it.
// Its start and end are the events None/SyncConnected, None/Disconnected, None/Closed and None/Expired.
type Activity struct {
	SessionID int64           `json:"sessionId"`
	Name      string          `json:"name"`
	Request   *proto.Request  `json:"request,omitzero"`
	Response  *proto.Response `json:"response,omitzero"`
	Event     *proto.Event    `json:"event,omitzero"`
	// Aside is instead something that ZooKeeper had no part in, which one user of the tree passes to the others.
	// A backend keeps its place among the rest, and never looks inside.
	Aside any `json:"-"`
}
