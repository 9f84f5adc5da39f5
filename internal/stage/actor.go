package stage

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/shell"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// actor is a client's process. Its slices are only ever replaced or appended to, so a copy may share them.
type actor struct {
	*recipe.Client
	index int           // in Program.Clients, or noRecipe
	life  int           // how often it has restarted
	code  recipe.Runner // nil without a recipe
	keys  []int         // of this life's handles
	tasks []recipe.Task
	down  trace.Verb // Crash or Close, if it is
	lose  backend.Loss

	inside  []string
	entered int
	wakeups int

	// These are only ever shown.
	said    string
	entry   entry
	working *recipe.Task // on the event thread
	shell   *shell.Shell
}

// entry is how a client came into its critical section.
type entry struct {
	line int
	task *recipe.Task
}

const noRecipe = -1

// shellWatcher prints events as they come, as zkCli's does.
const shellWatcher client.Watcher = -1

func (s *Stage) handle(a *actor) *client.Handle { return s.net.Handle(a.keys[len(a.keys)-1]) }

func (a *actor) thread(which recipe.Thread) recipe.ThreadStatus {
	if a.code == nil || a.down != "" {
		return recipe.ThreadStatus{Phase: recipe.Done}
	}
	return a.code.Status().Threads[which]
}

func (a *actor) process() string {
	if a.Process == "" {
		return a.Name
	}
	return a.Process
}

// start begins a life: a new handle and, if there is one, the recipe from the top.
func (s *Stage) start(a *actor) error {
	var watcher client.Watcher
	if a.HasWatcher {
		watcher = recipe.FirstWatcher
	}
	a.keys = nil
	h := s.open(a, watcher)
	if a.Connected {
		if err := s.net.Start(h); err != nil {
			return err
		}
	}
	if a.index == noRecipe {
		h.Default = shellWatcher
		return nil
	}
	code, err := s.starter.Start(a.index, a.life, viewOf(h))
	if err != nil {
		return err
	}
	s.ran(a, code)
	return nil
}

func (s *Stage) open(a *actor, watcher client.Watcher) *client.Handle {
	options := client.Options{Name: a.Name, Timeout: a.Timeout, Default: watcher, ReadOnly: a.ReadOnly}
	if s.simulator() != nil {
		options.Members = a.Members
	}
	h := s.net.Open(options)
	if len(a.keys) > 0 && s.handle(a).Cut {
		s.handle(a).Cut, h.Cut = false, true
	}
	a.keys = append(a.keys, h.Key)
	return h
}

func viewOf(h *client.Handle) recipe.HandleView {
	return recipe.HandleView{State: h.State, SessionID: h.SessionID, Timeout: h.Granted}
}

// resume runs a thread's code up to its next operation.
func (s *Stage) resume(a *actor, input recipe.Input) error {
	input.Handle = viewOf(s.handle(a))
	code, err := a.code.Resume(input)
	if err != nil {
		return err
	}
	s.ran(a, code)
	return nil
}

// ran takes note of what a stretch of code did.
func (s *Stage) ran(a *actor, code recipe.Runner) {
	a.code = code
	status := code.Status()
	for _, line := range status.Said {
		a.said = line
		s.record.add(happening{kind: said, client: a.Name, text: line})
	}
	if status.Opened {
		s.open(a, status.Watcher)
		s.record.add(happening{kind: opened, client: a.Name})
	}
	if status.Failure != nil {
		s.threadFailed(a, status.Failure.Line, status.Failure.Cause)
	}
}

// collect moves what has reached the handles into the event threads' queues.
func (s *Stage) collect() {
	for i := range s.actors {
		a := &s.actors[i]
		for index, key := range a.keys {
			for _, delivery := range s.net.Handle(key).Drain() {
				switch {
				case a.down != "":
				case delivery.Watcher == shellWatcher:
					s.printEvent(a, delivery.Event)
				default:
					a.tasks = append(a.tasks, recipe.Task{Function: delivery.Watcher, Handle: index, Event: delivery.Event})
				}
			}
		}
	}
}

// oldestSession is the session that "expire" means: one left by a crash comes before the present one.
func (s *Stage) oldestSession(name string) *client.Handle {
	for _, h := range s.net.Handles() {
		if h.Name == name && h.HasSession() {
			return h
		}
	}
	return nil
}

func isNodeEvent(event proto.Event) bool {
	return event.Type >= proto.NodeCreated && event.Type <= proto.NodeChildrenChanged
}
