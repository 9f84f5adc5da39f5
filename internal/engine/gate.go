package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// errInterrupted ends an action into which an outage has broken. What was carried out of it is not known.
// It is wrapped because a message cannot be compared.
var errInterrupted = fmt.Errorf("%w", backend.Lost(text.M("outage.in-replay")))

// gate is a private sandbox as a run sees it. An outage reaches the run only as actions, which can be played again.
type gate struct {
	backend.Backend
	health backend.Health // as last probed
	well   []proto.Member // as they were when ZooKeeper last served
	// broken lists the sessions that have lost their connections since then.
	broken []int
	// excused says that the run is playing the outage, and so expects them to be.
	excused bool
}

func (g *gate) Do(command backend.Command) (backend.Outcome, error) {
	outcome, err := g.Backend.Do(command)
	g.broken = append(g.broken, outcome.Broken...)
	switch {
	case g.excused:
		return backend.Outcome{}, err
	case len(outcome.Broken) > 0:
		return backend.Outcome{}, errInterrupted
	default:
		return outcome, err
	}
}

func (g *gate) Snapshot() (proto.Snapshot, error) {
	snapshot, err := g.Backend.Snapshot()
	if snapshot.Stale && !g.excused && err == nil {
		err = errInterrupted
	}
	return snapshot, err
}

// reopen ends an outage. It throws away the drops that the run has played already.
func (g *gate) reopen() error {
	g.broken = nil
	_, err := g.Do(backend.Command{Kind: backend.Poll})
	if g.excused = false; err == nil && len(g.broken) > 0 {
		return errInterrupted
	}
	g.noteWell()
	return err
}

// probe leaves a backend that has no health to tell of as one that always serves.
func (g *gate) probe() error {
	outcome, err := g.Backend.Do(backend.Command{Kind: backend.Probe})
	if errors.Is(err, backend.ErrLost) {
		return err
	}
	g.broken = append(g.broken, outcome.Broken...)
	if g.health = (backend.Health{Serving: true}); outcome.Health != nil {
		g.health = *outcome.Health
	}
	return nil
}

// ailing reports whether the last probe found anything that the clients would notice.
// They notice nothing of a follower that none of them is on.
func (g *gate) ailing() bool {
	was, is := leaderIn(g.well), leaderIn(g.health.Members)
	return len(g.broken) > 0 || was != 0 && is != 0 && was != is || !g.health.Serving && !g.keptLeader()
}

func (g *gate) keptLeader() bool {
	members := g.health.Members
	running := slices.DeleteFunc(slices.Clone(members), func(m proto.Member) bool { return m.Role != proto.Leader && m.Role != proto.Follower })
	was, is := leaderIn(g.well), leaderIn(members)
	return was != 0 && was == is && members[is-1].Epoch == g.well[was-1].Epoch && 2*len(running) > len(members)
}

// noteWell does not take a leader that was slow to say so for the end of its term.
func (g *gate) noteWell() {
	if g.health.Serving && leaderIn(g.health.Members) != 0 {
		g.well = g.health.Members
	}
}

func (g *gate) stopped(member int) bool {
	return member > 0 && member <= len(g.health.Members) && g.health.Members[member-1].Role == proto.Stopped
}

// Close does not wait for a ZooKeeper that is out.
func (g *gate) Close() error {
	if remote, ok := g.Backend.(interface{ Abandon() }); ok && (!g.health.Serving || len(g.broken) > 0) {
		remote.Abandon()
		return nil
	}
	return g.Backend.Close()
}

func leaderIn(members []proto.Member) int {
	return 1 + slices.IndexFunc(members, func(m proto.Member) bool { return m.Role == proto.Leader })
}
