package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/recipe"
)

// Failure is a check that has failed, with why in plain words.
type Failure struct {
	Check string
	Why   text.Message
}

// Failures lists each check that has failed so far, the earliest first.
func (s *Stage) Failures() []Failure { return s.failures }

// Failed reports whether a check has failed so far.
func (s *Stage) Failed(check string) bool {
	return slices.ContainsFunc(s.failures, func(f Failure) bool { return f.Check == check })
}

// Settled reports whether no thread can move and no fault is still to play out.
func (s *Stage) Settled() bool { return s.settled }

func (s *Stage) fail(check string, why text.Message) {
	if !s.Failed(check) {
		s.failures = append(s.failures, Failure{Check: check, Why: why})
		s.record.add(happening{kind: checkFailed, text: check, message: why})
	}
}

func (s *Stage) threadFailed(a *actor, line int, cause error) {
	s.record.add(happening{kind: threw, client: a.Name, message: text.M("stage.at-line", "line", line, "cause", cause)})
	s.fail(recipe.NoError, text.M("stage.why.error", "client", a.Name, "line", line, "cause", cause))
}

func (s *Stage) judge() error {
	s.checkExclusive()
	s.settled = s.atRest()
	if s.settled && !s.program.MayWait {
		s.checkProgress()
	}
	var world *recipe.World
	for _, check := range s.program.Checks {
		if check.AtEnd && !s.settled || s.Failed(check.Name) {
			continue
		}
		var err error
		if world == nil {
			if world, err = s.world(); err != nil {
				return err
			}
		}
		failed, message, err := check.Failed(world)
		if err != nil {
			return err
		}
		if failed {
			s.fail(check.Name, text.M(ownCheck, "message", message))
		}
	}
	return nil
}

// ownCheck is the key of a failure whose message is the recipe's.
const ownCheck = "stage.why.own"

func (s *Stage) checkExclusive() {
	if class := s.class(); class != nil {
		if class.Overlap != nil {
			s.fail(recipe.Exclusive, explainClassOverlap(class.Overlap))
		}
		return
	}
	for i := range s.actors {
		for _, section := range s.actors[i].inside {
			if names := s.inside(section); len(names) > 1 {
				s.fail(recipe.Exclusive, s.explainOverlap(section, names))
			}
		}
	}
}

func (s *Stage) inside(section string) []string {
	var names []string
	for i := range s.actors {
		if slices.Contains(s.actors[i].inside, section) {
			names = append(names, s.actors[i].Name)
		}
	}
	return names
}

func (s *Stage) atRest() bool {
	for i := range s.actors {
		if a := &s.actors[i]; s.canStep(a, recipe.App) || s.canStep(a, recipe.Events) {
			return false
		}
	}
	for _, h := range s.net.Handles() {
		if h.Paused || h.Alive() && h.State != client.Connected || !h.Alive() && h.HasSession() {
			return false
		}
	}
	for _, member := range s.members() {
		if member.Held {
			return false
		}
	}
	return !s.hasCompany()
}

// hasCompany reports whether someone else's client is on the tree, and so might yet move.
func (s *Stage) hasCompany() bool {
	if s.record == nil {
		return false
	}
	for _, session := range s.snapshot.Sessions {
		if session.Key == 0 {
			return true
		}
	}
	return s.class() != nil
}

func (s *Stage) checkProgress() {
	var waits sentences
	for i := range s.actors {
		a := &s.actors[i]
		for _, which := range threads {
			if thread := a.thread(which); thread.Operation != nil {
				waits = append(waits, s.explainWait(a, thread))
			}
		}
	}
	if len(waits) > 0 {
		s.fail(recipe.Progress, text.M("stage.why.stuck", "waits", waits))
	}
}

func (s *Stage) world() (*recipe.World, error) {
	snapshot, err := s.observe()
	if err != nil {
		return nil, err
	}
	world := &recipe.World{Snapshot: *snapshot, Store: s.store, Owner: s.nameOf}
	world.Memo, _ = s.starter.(*recipe.Memo)
	world.Clients = make([]recipe.ClientView, 0, len(s.actors))
	for i := range s.actors {
		a := &s.actors[i]
		if a.index == noRecipe {
			continue // a lesson's checks are about the recipe's clients, not a learner's shell
		}
		h := s.handle(a)
		view := recipe.ClientView{
			Name: a.Name, Alive: a.down == "", Done: a.code.Status().Threads[recipe.App].Phase == recipe.Done,
			Paused: h.Paused, HasSession: h.HasSession(), SessionID: h.SessionID, Entered: a.entered, Wakeups: a.wakeups,
			Process: a.process(), Sessions: s.sessionsOf(a.Name), Inside: a.inside,
		}
		if view.Alive && (h.SessionID != 0 || !h.Alive()) {
			view.Connection = h.Told.String()
		}
		if view.Alive && h.Online() {
			view.Member = h.Member
		}
		if view.State, err = a.code.State(); err != nil {
			return nil, err
		}
		world.Clients = append(world.Clients, view)
	}
	return world, nil
}

func (s *Stage) sessionsOf(name string) (count int) {
	for _, h := range s.net.Handles() {
		if h.Name == name && h.SessionID != 0 {
			count++
		}
	}
	return count
}
