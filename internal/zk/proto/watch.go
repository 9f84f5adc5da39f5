package proto

// Event is what a watcher is told.
type Event struct {
	Type  EventType `json:"type"`
	State State     `json:"state"`
	Path  string    `json:"path,omitzero"`
}

// EventType is Watcher.Event.EventType.
type EventType int32

// The server sends only the four node events. The client makes up the others.
const (
	None                   EventType = -1
	NodeCreated            EventType = 1
	NodeDeleted            EventType = 2
	NodeDataChanged        EventType = 3
	NodeChildrenChanged    EventType = 4
	DataWatchRemoved       EventType = 5
	ChildWatchRemoved      EventType = 6
	PersistentWatchRemoved EventType = 7
)

var eventNames = map[EventType]string{
	None: "None", NodeCreated: "NodeCreated", NodeDeleted: "NodeDeleted", NodeDataChanged: "NodeDataChanged",
	NodeChildrenChanged: "NodeChildrenChanged", DataWatchRemoved: "DataWatchRemoved",
	ChildWatchRemoved: "ChildWatchRemoved", PersistentWatchRemoved: "PersistentWatchRemoved",
}

func (t EventType) String() string { return nameOf(eventNames, t) }

// State is Watcher.Event.KeeperState.
type State int32

// The states that do not need SASL.
const (
	Disconnected      State = 0
	SyncConnected     State = 3
	StateAuthFailed   State = 4
	ConnectedReadOnly State = 5
	Closed            State = 7
	Expired           State = -112
)

var stateNames = map[State]string{
	Disconnected: "Disconnected", SyncConnected: "SyncConnected", StateAuthFailed: "AuthFailed",
	ConnectedReadOnly: "ConnectedReadOnly", Closed: "Closed", Expired: "Expired",
}

func (s State) String() string { return nameOf(stateNames, s) }

// WatchType selects watches for removeWatches and checkWatches.
type WatchType int32

// The last two exist from ZooKeeper 3.9 on.
const (
	WatchChildren WatchType = iota + 1
	WatchData
	WatchAny
	WatchPersistent
	WatchPersistentRecursive
)

// WatchKind is the table of the Java client that holds a watch.
type WatchKind string

// An exist watch is one left on a missing node; exists on a present node leaves a data watch.
const (
	DataWatch       WatchKind = "data"
	ExistWatch      WatchKind = "exist"
	ChildWatch      WatchKind = "child"
	PersistentWatch WatchKind = "persistent"
	RecursiveWatch  WatchKind = "recursive"
)

// Watch is a watch that is set.
type Watch struct {
	Kind WatchKind `json:"kind"`
	Path string    `json:"path"`
}

// WatchSet is what a reconnecting client asks to have set again.
type WatchSet struct {
	LastZxid   int64    `json:"lastZxid"`
	Data       []string `json:"data,omitzero"`
	Exist      []string `json:"exist,omitzero"`
	Child      []string `json:"child,omitzero"`
	Persistent []string `json:"persistent,omitzero"`
	Recursive  []string `json:"recursive,omitzero"`
}

// String names an event: "NodeDeleted /a", or the state alone if it concerns the connection.
func (e Event) String() string {
	if e.Type == None {
		return e.State.String()
	}
	return e.Type.String() + " " + e.Path
}

// OfNode reports whether the event tells of a change to the tree.
func (e Event) OfNode() bool { return e.Type >= NodeCreated && e.Type <= NodeChildrenChanged }
