package journal

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Player is a seat that answers from a journal until that runs out, and from the room after that.
// A run that was cut off in the middle of an action thus finishes it, and no call is made twice.
type Player struct {
	handson.Seat
	entries []entry
	still   *proto.Snapshot // stands for every snapshot of the past
}

// Resume fetches the journal of an attempt from a seat.
func Resume(seat handson.Seat, attempt string) (*Player, error) {
	journal, err := seat.Recall(attempt)
	if err != nil {
		return nil, err
	}
	p := &Player{Seat: seat, entries: make([]entry, len(journal))}
	for i, encoded := range journal {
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
		return p.Seat.Do(command)
	}
	return p.replay(command.Kind)
}

// Begin implements handson.Seat. A new action cannot begin before the old ones have been carried out again.
func (p *Player) Begin(action string) (changed bool, err error) {
	if len(p.entries) == 0 {
		return p.Seat.Begin(action)
	}
	return false, text.M("room.diverged")
}

// Occupy implements handson.Seat.
func (p *Player) Occupy(sections []string) (changed bool, err error) {
	if len(p.entries) == 0 {
		return p.Seat.Occupy(sections)
	}
	_, err = p.replay(handson.Occupy)
	return false, err
}

func (p *Player) replay(kind backend.Kind) (backend.Outcome, error) {
	answer := p.entries[0]
	switch {
	case answer.Kind != kind:
		return backend.Outcome{}, text.M("room.diverged")
	case answer.Failure != nil:
		p.entries = p.entries[1:]
		return backend.Outcome{}, answer.Failure.Err()
	}
	p.entries = p.entries[1:]
	return answer.Outcome, nil
}

// Snapshot implements backend.Backend.
func (p *Player) Snapshot() (proto.Snapshot, error) {
	if len(p.entries) > 0 && p.still != nil {
		return *p.still, nil
	}
	snapshot, err := p.Seat.Snapshot()
	if p.still = nil; len(p.entries) > 0 && err == nil {
		p.still = &snapshot
	}
	return snapshot, err
}
