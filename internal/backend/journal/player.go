package journal

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Player is a backend that answers from a journal until that runs out, and from the room after that.
// A run that was cut off in the middle of an action thus finishes it, and no call is made twice.
type Player struct {
	backend.Backend
	entries []entry
	still   *backend.Snapshot // stands for every snapshot of the past
}

// Recall fetches the journal of a run from a seat.
func Recall(seat backend.Backend, run string) (*Player, error) {
	outcome, err := seat.Do(backend.Command{Kind: backend.Recall, Note: run})
	if err != nil {
		return nil, err
	}
	p := &Player{Backend: seat, entries: make([]entry, len(outcome.Journal))}
	for i, encoded := range outcome.Journal {
		if err := json.Unmarshal(encoded, &p.entries[i]); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// NextAction takes the next action to carry out again. There is none once the run has caught up.
func (p *Player) NextAction() (action string, err error) {
	if len(p.entries) == 0 {
		return "", nil
	}
	if action, p.entries = p.entries[0].Action, p.entries[1:]; action == "" {
		return "", text.M("room.diverged")
	}
	return action, nil
}

// Do implements backend.Backend.
func (p *Player) Do(command backend.Command) (backend.Outcome, error) {
	if len(p.entries) == 0 {
		return p.Backend.Do(command)
	}
	answer := p.entries[0]
	switch {
	case answer.Kind != command.Kind:
		return backend.Outcome{}, text.M("room.diverged")
	case answer.Failure != nil:
		p.entries = p.entries[1:]
		return backend.Outcome{}, answer.Failure.Err()
	}
	p.entries = p.entries[1:]
	return answer.Outcome, nil
}

// Snapshot implements backend.Backend.
func (p *Player) Snapshot() (backend.Snapshot, error) {
	if len(p.entries) > 0 && p.still != nil {
		return *p.still, nil
	}
	snapshot, err := p.Backend.Snapshot()
	if p.still = nil; len(p.entries) > 0 && err == nil {
		p.still = &snapshot
	}
	return snapshot, err
}
