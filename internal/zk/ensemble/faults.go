package ensemble

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A refusal in this file is a text.Message, and changes nothing.

func (e *Ensemble) lookUp(id int) (*member, error) {
	if id < 1 || id > len(e.members) {
		return nil, text.M("sim.no-member", "member", id, "members", len(e.members))
	}
	return e.member(id), nil
}

// Stop stops a member, which keeps its log.
func (e *Ensemble) Stop(id int) error {
	m, err := e.lookUp(id)
	if err != nil {
		return err
	}
	if m.role == proto.Stopped {
		return text.M("sim.already-stopped", "member", id)
	}
	e.assume(m, proto.Stopped)
	e.regroup()
	return nil
}

// Start undoes Stop.
func (e *Ensemble) Start(id int) error {
	m, err := e.lookUp(id)
	if err != nil {
		return err
	}
	if m.role != proto.Stopped {
		return text.M("sim.already-running", "member", id)
	}
	e.assume(m, proto.Looking)
	e.regroup()
	return nil
}

// Partition cuts some members off from the others.
func (e *Ensemble) Partition(ids []int) error {
	for _, id := range ids {
		if _, err := e.lookUp(id); err != nil {
			return err
		}
	}
	if e.partitioned() {
		return text.M("sim.already-partitioned")
	}
	if len(ids) == 0 || !slices.ContainsFunc(e.members, func(m member) bool { return !slices.Contains(ids, m.id) }) {
		return text.M("sim.one-sided")
	}
	for _, id := range ids {
		e.member(id).isolated = true
	}
	e.regroup()
	return nil
}

// Mend undoes Partition.
func (e *Ensemble) Mend() error {
	if !e.partitioned() {
		return text.M("sim.not-partitioned")
	}
	for i := range e.members {
		e.members[i].isolated = false
	}
	e.regroup()
	return nil
}

func (e *Ensemble) partitioned() bool {
	return slices.ContainsFunc(e.members, func(m member) bool { return m.isolated })
}

// Hold keeps a follower from applying commits, except those that a sync or a write through it needs.
// It lasts until Release, or until the follower loses its leader.
func (e *Ensemble) Hold(id int) error {
	m, err := e.lookUp(id)
	switch {
	case err != nil:
		return err
	case m.role != proto.Follower:
		return text.M("sim.not-follower", "member", id)
	case m.held:
		return text.M("sim.already-held", "member", id)
	}
	m.held = true
	return nil
}

// Release undoes Hold, and the follower catches up.
func (e *Ensemble) Release(id int) error {
	m, err := e.lookUp(id)
	if err != nil {
		return err
	}
	if !m.held {
		return text.M("sim.not-held", "member", id)
	}
	m.held = false
	e.catchUp(m)
	return nil
}
