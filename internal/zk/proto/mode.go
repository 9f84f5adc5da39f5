package proto

// CreateMode is an enumeration, not a set of bits.
type CreateMode int32

// The modes of Java's CreateMode.
const (
	Persistent CreateMode = iota
	Ephemeral
	PersistentSequential
	EphemeralSequential
	Container
	PersistentWithTTL
	PersistentSequentialWithTTL
)

// MaxTTL is the longest time to live, in milliseconds.
const MaxTTL = 1<<40 - 1

var modeNames = map[CreateMode]string{
	Persistent: "PERSISTENT", Ephemeral: "EPHEMERAL", PersistentSequential: "PERSISTENT_SEQUENTIAL",
	EphemeralSequential: "EPHEMERAL_SEQUENTIAL", Container: "CONTAINER",
	PersistentWithTTL: "PERSISTENT_WITH_TTL", PersistentSequentialWithTTL: "PERSISTENT_SEQUENTIAL_WITH_TTL",
}

func (m CreateMode) String() string { return nameOf(modeNames, m) }

// IsEphemeral reports whether the node goes with its session.
func (m CreateMode) IsEphemeral() bool { return m == Ephemeral || m == EphemeralSequential }

// IsSequential reports whether the server appends a number to the name.
func (m CreateMode) IsSequential() bool {
	return m == PersistentSequential || m == EphemeralSequential || m == PersistentSequentialWithTTL
}

// HasTTL reports whether the mode needs a time to live.
func (m CreateMode) HasTTL() bool { return m == PersistentWithTTL || m == PersistentSequentialWithTTL }

// Op is the opcode with which the Java client creates a node of this mode when it wants no Stat back.
func (m CreateMode) Op() Op {
	switch {
	case m == Container:
		return OpCreateContainer
	case m.HasTTL():
		return OpCreateTTL
	default:
		return OpCreate
	}
}
