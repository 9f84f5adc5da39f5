// Package local is the simulator as a backend, in the caller's own process.
package local

import (
	"slices"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/ensemble"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A session's id is its key plus firstID, which has a server's id in its top byte as a real one does.
// The observer has key 0.
const firstID = 0x100000000000000

var defaultStart = time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)

// Options describes the ensemble.
type Options struct {
	Members  int       // 1 to 7; 0 means 1
	ReadOnly bool      // a member without a quorum serves reads
	Start    time.Time // the wall time at clock 0; a fixed date if zero
}

// Backend is a backend.Backend. A session's age is its key: the lower, the older.
type Backend struct {
	core   *ensemble.Ensemble
	opened []int // the sorted keys of every session that a quorum ever opened; shared with clones
}

// New returns a backend with a fresh tree.
func New(options Options) *Backend {
	if options.Start.IsZero() {
		options.Start = defaultStart
	}
	config := ensemble.Config{Members: options.Members, ReadOnly: options.ReadOnly, Start: options.Start.UnixMilli()}
	return &Backend{core: ensemble.New(config)}
}

// Clone returns an independent copy. Several goroutines may clone one backend at once.
// It uses the memory of a spare backend, if it is given one.
func (b *Backend) Clone(spare *Backend) *Backend {
	if spare == nil {
		spare = new(Backend)
	}
	spare.core, spare.opened = b.core.Clone(spare.core), b.opened
	return spare
}

// Truth is the ensemble itself, for reading what a whole Snapshot would be too slow for.
func (b *Backend) Truth() *ensemble.Ensemble { return b.core }

// DigestSession adds the session with a key, as ensemble.DigestSession does.
func (b *Backend) DigestSession(buffer *digest.Buffer, key int) {
	_, opened := slices.BinarySearch(b.opened, key)
	buffer.Bool(opened)
	b.core.DigestSession(buffer, firstID+int64(key))
}

// DigestNodesOf adds only its nodes.
func (b *Backend) DigestNodesOf(buffer *digest.Buffer, key int) {
	b.core.DigestNodesOf(buffer, firstID+int64(key))
}

// OwnsNodes reports whether a session has ephemeral nodes.
func (b *Backend) OwnsNodes(key int) bool { return b.core.OwnsNodes(firstID + int64(key)) }

// Imitate makes another ensemble's edits as the observer. Their events come with the next command.
func (b *Backend) Imitate(edits []ensemble.Edit) { b.core.Imitate(edits, firstID) }

// Do implements backend.Backend.
func (b *Backend) Do(command backend.Command) (backend.Outcome, error) {
	var outcome backend.Outcome
	var err error
	id := firstID + int64(command.Session)
	switch command.Kind {
	case backend.Connect:
		b.connect(&command, &outcome)
	case backend.Call:
		outcome.Response = Call(b.core, id, &command)
	case backend.Seed:
		outcome.Response = b.core.Seed(firstID, true, &command.Request)
	case backend.Drop:
		b.core.Disconnect(id)
	case backend.Silence, backend.Revive:
		b.core.SetPinging(id, command.Kind == backend.Revive)
	case backend.Expire:
		err = b.core.Expire(id)
	case backend.Advance:
		b.core.Advance(command.Millis)
	case backend.Reap:
		err = b.core.Reap(command.Request.Path)
	case backend.Poll, backend.Probe:
	default:
		err = b.control(&command)
	}
	effects := b.core.Drain()
	for _, n := range effects.Notices {
		outcome.Notices = append(outcome.Notices, backend.Notice{Session: keyOf(n.Session), Event: n.Event, Dropped: n.Dropped})
	}
	for _, expired := range effects.Expired {
		outcome.Expired = append(outcome.Expired, keyOf(expired))
	}
	outcome.Commit = effects.Commit
	return outcome, err
}

func keyOf(id int64) int { return int(id - firstID) }

func (b *Backend) connect(command *backend.Command, outcome *backend.Outcome) {
	at, known := slices.BinarySearch(b.opened, command.Session)
	*outcome = Connect(b.core, firstID+int64(command.Session), !known, command)
	// A session begun on a read-only member is nothing to the quorum. Java's client asks for a new one there.
	if !known && outcome.State == proto.SyncConnected {
		b.opened = slices.Insert(slices.Clip(b.opened), at, command.Session)
	}
}

func (b *Backend) control(command *backend.Command) error {
	member := 0
	if len(command.Members) > 0 {
		member = command.Members[0]
	}
	switch command.Kind {
	case backend.StopMember:
		return b.core.Stop(member)
	case backend.StartMember:
		return b.core.Start(member)
	case backend.Partition:
		return b.core.Partition(command.Members)
	case backend.Mend:
		return b.core.Mend()
	case backend.Hold:
		return b.core.Hold(member)
	case backend.Release:
		return b.core.Release(member)
	default:
		return text.M("sim.unknown-command", "kind", command.Kind)
	}
}

// Snapshot implements backend.Backend. Its data and ACLs must not be changed.
func (b *Backend) Snapshot() (proto.Snapshot, error) {
	snapshot := b.core.Snapshot()
	for i := range snapshot.Sessions {
		snapshot.Sessions[i].Key = keyOf(snapshot.Sessions[i].ID)
	}
	return snapshot, nil
}

// Close has nothing to release.
func (b *Backend) Close() error { return nil }
