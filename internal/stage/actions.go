package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// commands gives the backend's command for each action that concerns no client.
var commands = map[trace.Verb]backend.Kind{
	trace.Wait: backend.Advance, trace.Listen: backend.Poll, trace.Stop: backend.StopMember,
	trace.Start: backend.StartMember, trace.Partition: backend.Partition, trace.Mend: backend.Mend,
	trace.Hold: backend.Hold, trace.Release: backend.Release,
}

func (s *Stage) carryOut(action trace.Action) error {
	if action.Client == "" {
		_, err := s.net.Do(backend.Command{Kind: commands[action.Verb], Millis: action.Millis, Members: action.Members.IDs()})
		return err
	}
	a := s.actor(action.Client)
	if a == nil {
		if foreign := s.foreignSession(action.Client); foreign != nil {
			return s.disturb(foreign, action.Verb)
		}
		var err error
		if a, err = s.add(action.Client); err != nil {
			return err
		}
	}
	h := s.handle(a)
	switch action.Verb {
	case trace.Step:
		return s.step(a, action)
	case trace.Shell:
		return s.runShell(a, action.Command)
	case trace.Close, trace.Crash:
		return s.end(a, action.Verb)
	case trace.Restart:
		a.down, a.said, a.shell = "", "", nil
		a.life++
		return s.start(a)
	case trace.Cut:
		return s.net.Cut(h)
	case trace.Heal:
		return s.net.Heal(h)
	case trace.Pause:
		return s.net.Pause(h)
	case trace.Resume:
		return s.net.Resume(h)
	case trace.Expire:
		_, err := s.net.Do(backend.Command{Kind: backend.Expire, Session: s.oldestSession(a.Name).Key})
		return err
	case trace.LoseRequest:
		a.lose = backend.LoseRequest
	case trace.LoseReply:
		a.lose = backend.LoseReply
	}
	return nil
}

// shellTimeout is zkCli's.
const shellTimeout = 30_000

func (s *Stage) add(name string) (*actor, error) {
	a := actor{Client: &recipe.Client{Name: name, Timeout: shellTimeout, Connected: true}, index: noRecipe}
	if err := s.start(&a); err != nil {
		return nil, err
	}
	s.actors = append(s.actors, a)
	return &s.actors[len(s.actors)-1], nil
}

// end stops a client's process, with or without a goodbye to the server.
func (s *Stage) end(a *actor, how trace.Verb) error {
	h := s.handle(a)
	if how == trace.Close {
		if err := s.net.Close(h); err != nil {
			return err
		}
	}
	if a.code != nil {
		a.code.Stop()
	}
	a.down, a.tasks, a.inside, a.lose, a.working = how, nil, nil, "", nil
	s.locks = slices.DeleteFunc(slices.Clone(s.locks), func(l heldLock) bool { return l.holder == a.Name })
	return s.net.Kill(h)
}

// foreignSession finds someone else's session on a shared tree.
func (s *Stage) foreignSession(name string) *backend.Session {
	if s.snapshot == nil {
		return nil
	}
	for i, session := range s.snapshot.Sessions {
		if session.Key == 0 && session.Name == name {
			return &s.snapshot.Sessions[i]
		}
	}
	return nil
}

func (s *Stage) disturb(foreign *backend.Session, verb trace.Verb) error {
	kind := backend.Drop
	if verb == trace.Expire {
		kind = backend.Expire
	}
	_, err := s.net.Do(backend.Command{Kind: kind, Foreign: foreign.ID})
	return err
}
