// Package stage runs a recipe on a backend, one action at a time, and says what there is to see.
//
//	s, err := stage.New(program, local.New(local.Options{}), stage.Options{})
//	defer s.Stop()
//	for action, ok := s.Next(); ok; action, ok = s.Next() {
//		err = s.Apply(action)
//		frame, err := s.Frame(view)
//	}
package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Options adjusts a stage. The zero value suits a run that someone watches.
type Options struct {
	// Memo, if set, stands in for the clients' code, which lets the stage be copied.
	Memo *recipe.Memo
	// Unseen keeps no record of what an action did, so there is no Frame, Step or Transcript.
	Unseen bool
}

// Stage is a run in progress.
type Stage struct {
	program *recipe.Program
	starter recipe.Starter
	net     *client.Network
	actors  []actor
	store   recipe.Store
	locks   []heldLock

	failures []Failure
	settled  bool
	turn     turn

	snapshot *backend.Snapshot // nil until someone needs it
	record   *record           // nil if Unseen
}

// heldLock is a local lock that is taken.
type heldLock struct{ process, name, holder string }

// Simulator returns the simulator that a program asks for.
func Simulator(program *recipe.Program) *local.Backend {
	return local.New(local.Options{Members: program.Members, ReadOnly: program.ReadOnly})
}

// New makes the declared nodes and starts the clients. The caller still owns the backend.
func New(program *recipe.Program, b backend.Backend, options Options) (*Stage, error) {
	s := &Stage{program: program, starter: program, net: client.NewNetwork(b)}
	if options.Memo != nil {
		s.starter = options.Memo
	}
	if !options.Unseen {
		s.record = &record{zxids: map[int64]bool{}}
		s.net.Listener = s.record
	}
	if err := s.setUp(); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (s *Stage) setUp() error {
	for _, node := range s.program.Nodes {
		request := proto.Request{Op: proto.OpCreate, Path: node.Path, Data: node.Data, ACL: node.ACL}
		outcome, err := s.net.Do(backend.Command{Kind: backend.Seed, Request: request})
		if err != nil {
			return err
		}
		// On a shared tree, whoever came first has made the node.
		if code := outcome.Response.Err; code != proto.OK && code != proto.NodeExists {
			return text.M("stage.refused.seed", "path", node.Path, "err", code)
		}
	}
	s.actors = make([]actor, len(s.program.Clients))
	for i := range s.actors {
		s.actors[i] = actor{Client: &s.program.Clients[i], index: i}
		if err := s.start(&s.actors[i]); err != nil {
			return err
		}
	}
	return s.conclude()
}

// Apply carries an action out. A *Refusal has changed nothing; after any other error the stage is unusable.
func (s *Stage) Apply(action trace.Action) error {
	if reason := s.objection(action); reason != "" {
		return s.refusal(reason, action)
	}
	undo := s.record.begin(action, s.snapshot)
	inside := s.sections()
	err := s.carryOut(action)
	if err == nil {
		err = s.tellClass(inside)
	}
	if err != nil {
		if isRefusal(err) {
			undo()
			return &Refusal{Cause: err}
		}
		return err
	}
	s.turn.pass(s, action)
	return s.conclude()
}

// conclude hands out what has arrived and runs the checks.
func (s *Stage) conclude() error {
	s.collect()
	s.snapshot = nil
	if s.record != nil {
		if _, err := s.observe(); err != nil {
			return err
		}
		s.record.sort(s)
		s.record.remember(s.program)
	}
	return s.judge()
}

func (s *Stage) observe() (*backend.Snapshot, error) {
	if s.snapshot == nil {
		snapshot, err := s.net.Backend.Snapshot()
		if err != nil {
			return nil, err
		}
		s.snapshot = &snapshot
	}
	return s.snapshot, nil
}

// Stop ends the clients' coroutines.
func (s *Stage) Stop() {
	for i := range s.actors {
		if code := s.actors[i].code; code != nil {
			code.Stop()
		}
	}
}

// Wakeups counts the node events that watchers have taken.
func (s *Stage) Wakeups() int {
	total := 0
	for i := range s.actors {
		total += s.actors[i].wakeups
	}
	return total
}

func (s *Stage) actor(name string) *actor {
	if i := slices.IndexFunc(s.actors, func(a actor) bool { return a.Name == name }); i >= 0 {
		return &s.actors[i]
	}
	return nil
}

// simulator is the backend if it is the simulator in this process, whose members can be controlled.
func (s *Stage) simulator() *local.Backend {
	simulator, _ := s.net.Backend.(*local.Backend)
	return simulator
}

// nameOf returns the name of the client that has or had a session.
func (s *Stage) nameOf(sessionID int64) string {
	if sessionID == 0 {
		return ""
	}
	for _, h := range s.net.Handles() {
		if h.SessionID == sessionID {
			return h.Name
		}
	}
	return s.record.foreignName(sessionID, s.snapshot)
}
