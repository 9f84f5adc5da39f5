package ensemble

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// MaxMembers is the size of the largest ensemble.
const MaxMembers = 7

// Config is fixed for an ensemble's life. Times are in milliseconds, here and throughout the package.
type Config struct {
	Members  int   // 1 to MaxMembers; 0 means 1
	ReadOnly bool  // a member without a quorum serves reads
	Tick     int64 // 0 means proto.Tick
	Sweep    int64 // how often containers and TTL nodes are reaped; 0 means a minute
	Start    int64 // the Unix time at clock 0
}

// Ensemble is used by one goroutine at a time, except that several may call its read-only methods, Clone included.
type Ensemble struct {
	config   Config
	now      int64
	members  []member
	leader   int       // 0 without a quorum
	elected  int64     // when the leader was, from which it counts its sweeps
	sessions []session // sorted by id
	effects  Effects

	keepsEdits bool
	edits      []Edit
}

// Effects is what happened apart from replies.
type Effects struct {
	Notices []Notice
	Expired []int64
	Commit  *proto.Commit // the last one, if there are several members
}

// Notice is an event for a session's connection, or that connection's end.
type Notice struct {
	Session int64
	Event   proto.Event
	Dropped bool
}

// New returns an ensemble that has elected its first leader.
func New(config Config) *Ensemble {
	config.Members = min(max(config.Members, 1), MaxMembers)
	config.Tick = cmp.Or(config.Tick, proto.Tick)
	config.Sweep = cmp.Or(config.Sweep, 60_000)
	e := &Ensemble{config: config, members: make([]member, config.Members)}
	for i := range e.members {
		e.members[i] = member{id: i + 1, role: proto.Looking, tree: freshTree}
	}
	e.regroup()
	return e
}

// Clone returns an independent copy, without the effects that wait to be drained.
// It uses the memory of a spare ensemble, if it is given one.
func (e *Ensemble) Clone(spare *Ensemble) *Ensemble {
	c := spare
	if c == nil {
		c = new(Ensemble)
	}
	members, sessions, effects := c.members[:0], c.sessions[:0], c.effects
	members, sessions = append(members, e.members...), append(sessions, e.sessions...)
	*c = *e
	c.members, c.sessions, c.effects = members, sessions, Effects{Notices: effects.Notices[:0], Expired: effects.Expired[:0]}
	for i := range c.members {
		c.members[i].backlog = slices.Clip(c.members[i].backlog)
	}
	return c
}

// Drain returns the effects since the last Drain. Its slices are good until the ensemble next changes.
func (e *Ensemble) Drain() Effects {
	effects := e.effects
	e.effects = Effects{Notices: effects.Notices[:0], Expired: effects.Expired[:0]}
	return effects
}

func (e *Ensemble) notify(s *session, kind proto.EventType, path string) {
	event := proto.Event{Type: kind, State: proto.SyncConnected, Path: path}
	e.effects.Notices = append(e.effects.Notices, Notice{Session: s.id, Event: event})
}
