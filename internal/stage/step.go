package stage

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func threadOf(action trace.Action) recipe.Thread {
	if action.Event {
		return recipe.Events
	}
	return recipe.App
}

// stepObjection says why a thread of a running client cannot move.
func (s *Stage) stepObjection(a *actor, which recipe.Thread) string {
	thread := a.thread(which)
	switch thread.Phase {
	case recipe.Idle:
		if h := s.handle(a); len(a.tasks) == 0 && (h.Started || h.Cut || !h.Alive()) {
			return "no-event"
		}
	case recipe.Waiting:
		return "waiting"
	case recipe.Done, recipe.Failed:
		return "finished"
	case recipe.Ready:
		if s.blocked(a, thread.Operation) {
			return "waiting"
		}
	}
	return ""
}

// blocked reports whether an operation waits for something outside the client.
func (s *Stage) blocked(a *actor, operation *recipe.Operation) bool {
	return operation.Kind == recipe.StoreWait && !s.store.Has(operation.Name) ||
		operation.Kind == recipe.Acquire && s.findLock(a, operation.Name) >= 0
}

func (s *Stage) findLock(a *actor, name string) int {
	return slices.IndexFunc(s.locks, func(l heldLock) bool { return l.process == a.process() && l.name == name })
}

func (s *Stage) step(a *actor, action trace.Action) error {
	input := recipe.Input{Thread: threadOf(action), Choice: action.Pick}
	thread := a.thread(input.Thread)
	if thread.Phase == recipe.Idle {
		return s.takeTask(a)
	}
	if thread.Operation.Kind == recipe.Call {
		return s.stepCall(a, thread.Operation, input)
	}
	operation := thread.Operation
	var misuse error
	switch operation.Kind {
	case recipe.Enter:
		a.inside, a.entry = append(a.inside, operation.Name), entry{line: thread.Line}
		a.entered++
		if action.Event {
			a.entry.task = a.working
		}
	case recipe.Leave:
		if i := slices.Index(a.inside, operation.Name); i >= 0 {
			a.inside = without(a.inside, i)
		} else {
			misuse = text.M("stage.not-inside", "name", operation.Name)
		}
	case recipe.Acquire:
		s.locks = append(s.locks, heldLock{process: a.process(), name: operation.Name, holder: a.Name})
	case recipe.Release:
		if i := s.findLock(a, operation.Name); i >= 0 && s.locks[i].holder == a.Name {
			s.locks = without(s.locks, i)
		} else {
			misuse = text.M("stage.not-holder", "name", operation.Name)
		}
	case recipe.StoreGet, recipe.StoreSet, recipe.StoreAdd, recipe.StoreWait:
		s.store, input.Stored = s.store.Apply(operation)
	}
	s.record.add(happening{kind: performed, client: a.Name, operation: operation, stored: input.Stored, choice: action.Pick})
	if misuse != nil {
		s.threadFailed(a, thread.Line, misuse)
	}
	return s.resume(a, input)
}

func without[T any](list []T, index int) []T { return slices.Concat(list[:index], list[index+1:]) }

// takeTask gives an idle event thread its next job. Before any, it completes a new handle's handshake.
func (s *Stage) takeTask(a *actor) error {
	if len(a.tasks) == 0 {
		s.record.add(happening{kind: shookHands, client: a.Name})
		return s.net.Start(s.handle(a))
	}
	task := &a.tasks[0]
	a.tasks, a.working = a.tasks[1:], task
	if isNodeEvent(task.Event) {
		a.wakeups++
	}
	s.record.add(happening{kind: took, client: a.Name, task: task})
	return s.resume(a, recipe.Input{Thread: recipe.Events, Task: task})
}

func (s *Stage) stepCall(a *actor, operation *recipe.Operation, input recipe.Input) error {
	response, err := s.call(a, operation)
	if err != nil {
		return err
	}
	if operation.Callback == 0 {
		input.Response = response
	} else {
		s.collect() // events that came before the reply stay ahead of its callback
		a.tasks = append(a.tasks, recipe.Task{Function: operation.Callback, Handle: operation.Handle, Response: new(response)})
	}
	return s.resume(a, input)
}

func (s *Stage) call(a *actor, operation *recipe.Operation) (proto.Response, error) {
	h := s.net.Handle(a.keys[operation.Handle])
	unsent := !h.Alive() || h.Cut || h.Started && !h.Online()
	var lose backend.Loss
	if !unsent && losable(operation) {
		lose = a.lose
	}
	at := s.record.add(happening{kind: called, client: a.Name, operation: operation, lose: lose, unsent: unsent})
	response, err := s.net.Call(h, operation.Request, operation.Watcher, lose)
	if err != nil {
		return response, err
	}
	if lose != "" {
		a.lose = ""
	}
	s.record.answer(at, response, s.program)
	return response, nil
}

func losable(operation *recipe.Operation) bool {
	return operation != nil && operation.Kind == recipe.Call &&
		operation.Request.Op != proto.OpCloseSession && operation.Request.Op != proto.OpAuth
}
