package room

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/journal"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/web/internal/proxy"
	"github.com/zkplayground/zkplayground/web/internal/quota"
)

const longestRunName = 200

// limits are below a lone visitor's, because everyone in the class is sent the tree.
var limits = proxy.Limits{Sessions: 4, Nodes: wholeTree.Nodes, Bytes: wholeTree.Bytes, Held: 256 << 10}

// run is one attempt of a seat at the recipe.
type run struct {
	name    string
	link    *live.Backend
	account *quota.Account
	// The rest is under the seat's turn.
	journal       *journal.Recorder
	journalMemory *quota.Claim
}

// recall returns the journal of the run with that name, or begins it. It needs turn.
func (s *seat) recall(name string) ([]json.RawMessage, error) {
	if len(name) > longestRunName {
		return nil, backend.Lost(text.M("proxy.unexpected"))
	}
	c := s.class
	c.mu.Lock()
	old := s.run
	c.mu.Unlock()
	if old != nil && old.name == name {
		if entries, whole := old.journal.Entries(); whole {
			return entries, nil
		}
	}

	r := &run{name: name, link: c.tree.Join(live.Student)}
	r.account = c.pool.Open(quota.Holder{Oust: func(why error) { s.endRun(r, why) }})
	r.journalMemory = r.account.Claim(quota.Memory)
	r.journal = &journal.Recorder{Backend: proxy.Limit(rules{proxy.Redial(r.link, r.account), s}, proxy.Terms{
		Limits: limits, Account: r.account, Real: c.ensemble.Real, Shared: true, Backlog: live.RoomBacklog,
		Admit: s.admit,
	})}
	c.mu.Lock()
	isLate := s.vacated || c.closed
	if !isLate {
		s.run, s.inside, s.trouble = r, nil, nil
	}
	if c.changes++; s.away {
		r.link.Detach()
	}
	c.mu.Unlock()
	if old != nil {
		old.close()
	}
	if isLate {
		r.close()
		return nil, backend.Lost(text.M("live.closed"))
	}
	return nil, nil
}

// do needs the seat's turn. A run whose journal there is no memory for goes on without one.
func (r *run) do(command backend.Command) (backend.Outcome, error) {
	outcome, err := r.journal.Do(command)
	if r.journalMemory.Set(r.journal.Size()*3/2) != nil {
		r.journal.Forget()
		r.journalMemory.Release()
	}
	return outcome, err
}

// endRun closes a run's sessions, and those of the seat's present run for nil.
func (s *seat) endRun(r *run, why error) {
	c := s.class
	c.mu.Lock()
	if r == nil || r == s.run {
		r, s.run, s.whyNoRun, s.inside = s.run, nil, why, nil
		c.changes++
	}
	c.mu.Unlock()
	if r != nil {
		r.close()
	}
}

func (r *run) close() {
	_ = r.link.Close() // never fails in a room
	r.account.Close()
}
