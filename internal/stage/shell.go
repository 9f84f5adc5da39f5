package stage

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/shell"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// shellSession lends a client's session to its shell.
type shellSession struct {
	stage *Stage
	actor *actor
	hint  *text.Message
	err   error
}

func (a *actor) console() *shell.Shell {
	if a.shell == nil {
		a.shell = shell.New("localhost:2181")
	}
	return a.shell
}

func (s *Stage) prompt(a *actor) string { return a.console().Prompt(&shellSession{stage: s, actor: a}) }

func (s *Stage) runShell(a *actor, line string) error {
	session := &shellSession{stage: s, actor: a}
	s.record.add(happening{kind: typed, client: a.Name, text: s.prompt(a) + line})
	result := a.console().Run(session, line)
	if session.err != nil {
		if !isRefusal(session.err) {
			return session.err
		}
		// Part of the command may have run, so the action counts.
		session.hint = new(text.M("stage.shell-refused", "cause", session.err))
	}
	s.collect()
	if result.Output != "" {
		s.record.add(happening{kind: printed, client: a.Name, text: result.Output})
	}
	for _, hint := range []*text.Message{result.Hint, session.hint} {
		if hint != nil {
			s.record.add(happening{kind: hinted, client: a.Name, message: *hint})
		}
	}
	return nil
}

func (s *Stage) printEvent(a *actor, event proto.Event) {
	if output := a.console().Event(event); output != "" {
		s.record.add(happening{kind: printed, client: a.Name, text: output})
	}
}

func (c *shellSession) Call(request proto.Request) proto.Response {
	if c.err == nil {
		var response proto.Response
		operation := &recipe.Operation{Kind: recipe.Call, Request: request, Handle: len(c.actor.keys) - 1, Watcher: shellWatcher}
		if response, c.err = c.stage.call(c.actor, operation); c.err == nil {
			return response
		}
	}
	return proto.Response{Op: request.Op, Err: proto.ConnectionLoss}
}

func (c *shellSession) State() string { return string(c.stage.handle(c.actor).State) }

func (c *shellSession) Close() { c.Call(proto.Request{Op: proto.OpCloseSession}) }

func (c *shellSession) Connect() {
	if c.actor.index != noRecipe {
		c.hint = new(text.M("stage.shell-connect", "client", c.actor.Name))
		return
	}
	if c.stage.handle(c.actor).Alive() {
		c.Close()
	}
	if c.err == nil {
		c.err = c.stage.net.Start(c.stage.open(c.actor, shellWatcher))
	}
}
