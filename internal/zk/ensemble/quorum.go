package ensemble

import (
	"cmp"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A zxid is an epoch above a counter of this many bits.
const counterBits = 32

type member struct {
	id       int
	role     proto.Role
	epoch    int64
	tree     *tree
	backlog  []*txn   // logged but not applied, while held
	recent   [5]int64 // the last zxids it logged, after any zeros
	held     bool
	isolated bool
}

func (e *Ensemble) member(id int) *member { return &e.members[id-1] }

func (m *member) inQuorum() bool {
	return m.role == proto.Standalone || m.role == proto.Leader || m.role == proto.Follower
}

func (m *member) runsOn(isolated bool) bool {
	return m.role != proto.Stopped && m.isolated == isolated
}

func (m *member) lastLogged() int64 {
	if len(m.backlog) > 0 {
		return m.backlog[len(m.backlog)-1].zxid
	}
	return m.tree.zxid
}

// regroup gives each member the role that follows from who runs and who reaches whom.
// A leader stays as long as it has a majority.
func (e *Ensemble) regroup() {
	side, hasQuorum := e.majoritySide()
	if e.leader != 0 && (!hasQuorum || !e.member(e.leader).runsOn(side)) {
		e.leader = 0
	}
	leaderless := proto.Looking
	if e.config.ReadOnly {
		leaderless = proto.ReadOnly
	}
	for i := range e.members {
		if m := &e.members[i]; m.role != proto.Stopped && (e.leader == 0 || m.isolated != side) {
			e.assume(m, leaderless)
		}
	}
	if !hasQuorum {
		return
	}
	if e.leader == 0 {
		e.elect(side)
	}
	leader := e.member(e.leader)
	for i := range e.members {
		if m := &e.members[i]; m.runsOn(side) && !m.inQuorum() {
			e.assume(m, proto.Follower)
			m.epoch, m.tree, m.recent = leader.epoch, leader.tree, leader.recent
		}
	}
}

func (e *Ensemble) majoritySide() (isolated, ok bool) {
	for _, side := range [...]bool{false, true} {
		running := 0
		for i := range e.members {
			if e.members[i].runsOn(side) {
				running++
			}
		}
		if 2*running > len(e.members) {
			return side, true
		}
	}
	return false, false
}

// elect picks the member with the highest epoch, last zxid and id. Any two majorities share a member,
// so the winner has every commit.
func (e *Ensemble) elect(side bool) {
	var winner *member
	for i := range e.members {
		m := &e.members[i]
		if m.runsOn(side) && (winner == nil ||
			cmp.Or(cmp.Compare(m.epoch, winner.epoch), cmp.Compare(m.lastLogged(), winner.lastLogged())) >= 0) {
			winner = m
		}
	}
	e.leader, e.elected = winner.id, e.now
	if len(e.members) == 1 {
		e.assume(winner, proto.Standalone)
	} else {
		e.assume(winner, proto.Leader)
		winner.epoch++
		renumbered := *winner.tree
		renumbered.zxid = winner.epoch << counterBits
		winner.tree = &renumbered
	}
	// A new leader does not know when it last heard from anyone.
	for i := range e.sessions {
		e.sessions[i].deadline = e.deadlineFor(&e.sessions[i])
	}
}

// assume changes a member's role, which costs its clients their connections and ends a hold.
func (e *Ensemble) assume(m *member, role proto.Role) {
	if m.role == role {
		return
	}
	var clients []int64
	for i := range e.sessions {
		if e.sessions[i].member == m.id {
			clients = append(clients, e.sessions[i].id)
		}
	}
	for _, id := range clients {
		e.Drop(id)
	}
	e.catchUp(m)
	m.role, m.held = role, false
}
