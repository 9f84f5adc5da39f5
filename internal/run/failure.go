package run

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Failure is a check that has failed: which, who and where. Package show puts it into words.
type Failure struct {
	Check   string
	Message string // a program's own check's
	Section string
	Cause   error // the uncaught error
	// Endless says that the run goes round for ever, and so has no end at which to be judged.
	Endless bool
	Parties []Party
}

// Party is a thread that has a part in a Failure.
type Party struct {
	Client string
	Event  bool // it is an event thread
	Line   int
	Plight Plight
	Name   string      // the path or key that it waits for
	Owner  string      // the client that has that path, or the lock
	Woken  proto.Event // what it was handling
}

// Plight is how a thread came to be a Party.
type Plight string

// The plights in a section, and then those of a thread that waits.
const (
	Entered     Plight = "entered"
	FromWatcher Plight = "from-watcher"
	Outlived    Plight = "outlived" // its session has ended

	WaitsForLock    Plight = "waits-lock"
	WaitsForStore   Plight = "waits-store"
	BehindWatcher   Plight = "waits-behind-watcher"
	WaitsWhileDead  Plight = "waits-dead"
	WaitsForNothing Plight = "waits-nothing"
	WaitsForPath    Plight = "waits-path"
	WaitsForItself  Plight = "waits-itself"
	WaitsForOwner   Plight = "waits-owner"
	Polls           Plight = "polls"
)

// Within reports whether f is the other failure, or that with fewer threads caught in it.
func (f Failure) Within(other Failure) bool {
	if f.Check != other.Check || f.Message != other.Message || f.Section != other.Section || f.Endless != other.Endless {
		return false
	}
	for _, party := range f.Parties {
		if !slices.ContainsFunc(other.Parties, party.samePart) {
			return false
		}
	}
	return true
}

// samePart leaves the names of nodes out, since dropping a client from a run renumbers them.
func (p Party) samePart(other Party) bool {
	return p.Client == other.Client && p.Event == other.Event && p.Line == other.Line && p.Plight == other.Plight
}

func (r *Run) occupant(a *Actor, o Occupancy) Party {
	party := Party{Client: a.Name, Event: o.Thread < len(a.Threads()) && a.Threads()[o.Thread].Event, Line: o.line, Plight: Entered}
	switch {
	case r.Handle(a).Ended:
		party.Plight = Outlived
	case o.task != nil && o.task.Response == nil:
		party.Plight, party.Woken = FromWatcher, o.task.Event
	}
	return party
}

func (r *Run) waiter(a *Actor, thread int) Party {
	t, h := &a.Threads()[thread], r.Handle(a)
	party := Party{Client: a.Name, Event: t.Event, Line: t.Line}
	switch watches := h.Watches(); {
	case t.Operation.Kind == Acquire && r.Blocked(a, thread):
		party.Plight, party.Owner = WaitsForLock, r.locks[r.findLock(a, t.Operation.Name)].holder
	case t.Operation.Kind == StoreWait:
		party.Plight, party.Name = WaitsForStore, t.Operation.Name
	case len(a.Tasks) > 0:
		party.Plight = BehindWatcher
	case !h.Alive():
		party.Plight = WaitsWhileDead
	case len(watches) == 0:
		party.Plight = WaitsForNothing
	default:
		party.Plight, party.Name = WaitsForPath, watches[len(watches)-1].Path
		if node := r.node(party.Name); node != nil {
			party.Owner = r.NameOf(node.Stat.EphemeralOwner)
		}
		if party.Owner == a.Name {
			party.Plight = WaitsForItself
		} else if party.Owner != "" {
			party.Plight = WaitsForOwner
		}
	}
	return party
}
