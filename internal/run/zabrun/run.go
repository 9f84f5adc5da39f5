// Package zabrun is a zab.Cluster as a run: it takes a trace's actions, and remembers what the cluster does not.
package zabrun

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// Advance lets everything happen that is due at the next moment. An election of five servers is some seventy
// messages, and only a few such moments.
const Advance zab.Verb = "advance"

// Dialect reads the actions of a ZAB trace.
var Dialect trace.Dialect = func(line string) (trace.Action, error) {
	action, err := parse(line)
	return Line(action), err
}

func parse(line string) (zab.Action, error) {
	if code, _, _ := strings.Cut(line, "#"); strings.EqualFold(strings.TrimSpace(code), string(Advance)) {
		return zab.Action{Verb: Advance}, nil
	}
	return zab.ParseAction(line)
}

// Line is an action as a trace holds it.
func Line(action zab.Action) trace.Action {
	return trace.Action{Verb: trace.Verb(action.Verb), Protocol: action.String()}
}

// Run is a cluster with its past. Pings are left out of that, since they would be most of it.
type Run struct {
	*zab.Cluster
	Actions []zab.Action
	// Past has the events of each action.
	Past [][]zab.Event
	// Truncated has, for each server, what was last taken out of its log.
	Truncated [zab.MaxServers + 1][]zab.Entry
	// LengthAfterTruncation is how long each log was at the end of that action.
	LengthAfterTruncation [zab.MaxServers + 1]int

	fates map[int]Fate // by a write's value
}

// New starts a run.
func New(settings zab.Settings) (*Run, error) {
	cluster, err := zab.New(settings)
	if err != nil {
		return nil, err
	}
	return &Run{Cluster: cluster, fates: map[int]Fate{}}, nil
}

// Last is the latest action with its events. At the start it has no Verb.
func (r *Run) Last() (zab.Action, []zab.Event) {
	if len(r.Actions) == 0 {
		return zab.Action{}, nil
	}
	return r.Actions[len(r.Actions)-1], r.Past[len(r.Past)-1]
}

// Apply carries out an action. Every error is a *run.Refusal.
func (r *Run) Apply(line trace.Action) error {
	action, err := parse(line.Protocol)
	var events []zab.Event
	if err == nil {
		events, err = r.do(action)
	}
	if err != nil {
		return &run.Refusal{Cause: err}
	}
	events = slices.Clone(slices.DeleteFunc(events, func(e zab.Event) bool { return action.Kind != zab.Ping && isChatter(&e) }))
	r.Actions, r.Past = append(r.Actions, action), append(r.Past, events)
	for i := range events {
		if e := &events[i]; e.Kind == zab.Truncated {
			r.Truncated[e.Server], r.LengthAfterTruncation[e.Server] = e.Entries, len(r.Server(e.Server).Log)
		}
	}
	r.noteFates()
	return nil
}

func isChatter(e *zab.Event) bool { return e.Message.Kind == zab.Ping || e.Timer.Kind == zab.PingTimer }

func (r *Run) do(action zab.Action) ([]zab.Event, error) {
	switch action.Verb {
	case Advance:
		next, ok := r.Cluster.Next()
		if !ok {
			return nil, text.M("zab.at-rest")
		}
		if next.Verb != zab.Wait {
			_, at, _ := r.Natural()
			next = zab.Action{Verb: zab.Wait, Millis: at - r.Now()}
		}
		return r.Do(next)
	case zab.Deliver:
		cleared := r.pastPings(action)
		events, err := cleared.Do(action)
		if err == nil {
			r.Cluster = cleared
		}
		return events, err
	default:
		return r.Do(action)
	}
}

// pastPings delivers, in a copy, the pings that a message is queued behind. Nobody sees those, so they must not be in the way.
func (r *Run) pastPings(delivery zab.Action) *zab.Cluster {
	c := r.Clone()
	first := slices.IndexFunc(c.Messages(), func(m zab.Message) bool {
		return m.From == delivery.Server && m.To == delivery.Peer && m.Lane != zab.ElectionPort
	})
	if first >= 0 && c.Messages()[first].Kind == zab.Ping && c.Obstacle(first) == zab.Free && delivery.Kind != zab.Ping && delivery.Kind != zab.Notification {
		_ = c.Apply(c.ActionOn(zab.Deliver, first)) // nothing is in its way, and a lane holds only one
	}
	return c
}

// Obstacle is the cluster's, except that a ping is in no message's way.
func (r *Run) Obstacle(index int) zab.Obstacle {
	obstacle := r.Cluster.Obstacle(index)
	if obstacle != zab.Behind {
		return obstacle
	}
	cleared, id := r.pastPings(r.ActionOn(zab.Deliver, index)), r.Messages()[index].ID
	return cleared.Obstacle(slices.IndexFunc(cleared.Messages(), func(m zab.Message) bool { return m.ID == id }))
}

// Next is the default schedule. It is not ok once the cluster is at rest.
func (r *Run) Next() (trace.Action, bool) {
	_, ok := r.Cluster.Next()
	return Line(zab.Action{Verb: Advance}), ok
}

// RandomSchedule delivers the messages one by one, in any order that the network allows.
func (r *Run) RandomSchedule(seed uint64) func() (trace.Action, bool) {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func() (trace.Action, bool) {
		var free []int
		for i, m := range r.Messages() {
			if m.Kind != zab.Ping && r.Obstacle(i) == zab.Free {
				free = append(free, i)
			}
		}
		if len(free) == 0 {
			return r.Next()
		}
		return Line(r.ActionOn(zab.Deliver, free[dice.IntN(len(free))])), true
	}
}

// Stop does nothing, since a cluster holds nothing but memory.
func (r *Run) Stop() {}
