package remote

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
)

// CarryOut is the proxy's half of a do. A backend that is no handson.Seat refuses a seat's commands as unknown.
func CarryOut(b backend.Backend, command *Command) (outcome Outcome, err error) {
	if seat, ok := b.(handson.Seat); ok {
		switch command.Kind {
		case handson.Recall:
			outcome.Journal, err = seat.Recall(command.Note)
			return outcome, err
		case handson.Begin:
			outcome.Changed, err = seat.Begin(command.Note)
			return outcome, err
		case handson.Occupy:
			outcome.Changed, err = seat.Occupy(command.Sections)
			return outcome, err
		}
	}
	done, err := b.Do(command.Command)
	return wrap(done), err
}

// SnapshotOf is the proxy's half of a snapshot.
func SnapshotOf(b backend.Backend) (snapshot Snapshot, err error) {
	snapshot.Snapshot, err = b.Snapshot()
	if seat, ok := b.(handson.Seat); ok {
		snapshot.Class = seat.Class()
	}
	return snapshot, err
}
