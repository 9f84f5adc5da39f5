// Package journal lets a student's run outlive the page. A Recorder on the server keeps each action and what
// ZooKeeper answered to it. A Player in a fresh worker gives the recipe those answers again, so that it arrives
// where it was without repeating a call. The server thus needs the recipe's results, but never the recipe.
package journal

import (
	"encoding/json"
	"errors"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// MaxBytes bounds a journal. A run that passes it goes on, but cannot be taken up again.
const MaxBytes = 512 << 10

// entry is the start of an action, or the answer to one of that action's commands.
type entry struct {
	Action  string          `json:"action,omitzero"`
	Kind    backend.Kind    `json:"kind,omitzero"`
	Outcome backend.Outcome `json:"outcome,omitzero"`
	Failure *remote.Failure `json:"failure,omitzero"`
}

// Recorder is a backend that remembers its answers.
type Recorder struct {
	backend.Backend
	// PollAction is what a Poll is written down as, since a page polls without a Begin.
	PollAction string

	entries []json.RawMessage
	size    int
	// idle holds a poll, and its attempts to reconnect, for as long as they have changed nothing for the caller.
	idle []entry
}

// Entries returns the journal, unless it has grown too long.
func (r *Recorder) Entries() (entries []json.RawMessage, whole bool) {
	r.idle = nil
	return r.entries, r.size <= MaxBytes
}

// Size is the bytes that the journal holds.
func (r *Recorder) Size() int {
	if r.size > MaxBytes {
		return 0
	}
	return r.size
}

// Forget drops the journal, as if it had grown too long.
func (r *Recorder) Forget() { r.entries, r.size = nil, MaxBytes+1 }

// Begin writes that an action comes next.
func (r *Recorder) Begin(action string) {
	r.idle = nil
	r.add(entry{Action: action})
}

// Occupied writes the answer to a seat's Occupy.
func (r *Recorder) Occupied(err error) { r.write(handson.Occupy, backend.Outcome{}, err) }

// Do implements backend.Backend.
func (r *Recorder) Do(command backend.Command) (backend.Outcome, error) {
	if command.Kind == backend.Poll {
		r.idle = []entry{{Action: r.PollAction}}
	}
	outcome, err := r.Backend.Do(command)
	r.write(command.Kind, outcome, err)
	return outcome, err
}

func (r *Recorder) write(kind backend.Kind, outcome backend.Outcome, err error) {
	if errors.Is(err, backend.ErrLost) {
		return
	}
	answer := entry{Kind: kind, Outcome: outcome}
	answer.Outcome.Activity, answer.Outcome.Changed = nil, false
	if err != nil {
		answer.Failure = remote.FailureOf(err)
	}
	const mostIdle = 16
	if r.idle != nil && len(r.idle) < mostIdle && changesNothing(&answer) {
		r.idle = append(r.idle, answer)
	} else {
		r.add(append(r.idle, answer)...)
		r.idle = nil
	}
}

func changesNothing(e *entry) bool {
	fruitless := e.Kind == backend.Poll || e.Kind == backend.Connect && (e.Failure != nil || e.Outcome.State == proto.Disconnected)
	return fruitless && len(e.Outcome.Notices) == 0 && len(e.Outcome.Expired) == 0
}

func (r *Recorder) add(entries ...entry) {
	if r.size > MaxBytes {
		return
	}
	for _, e := range entries {
		encoded, _ := json.Marshal(&e) // an entry holds nothing that cannot be encoded
		r.entries, r.size = append(r.entries, encoded), r.size+len(encoded)
	}
	if r.size > MaxBytes {
		r.entries = nil
	}
}
