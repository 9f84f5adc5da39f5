package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/engine"
)

const counter = `
def count(zk):
    for i in range(3):
        zk.set_data("/n", zk.name + str(i))
    while zk.name == "B":
        pass
node("/n")
client("A", count)
client("B", count)`

// server stands for the proxy: it counts sandboxes, and lets a test act behind the engine's back.
type server struct {
	*local.Backend
	opened, closed, commands int
	happen                   *backend.Command
	lost                     bool
}

func (s *server) dial(string) (backend.Backend, error) {
	s.Backend, s.lost = local.New(local.Options{}), false
	s.opened++
	return s, nil
}

func (s *server) Do(command backend.Command) (backend.Outcome, error) {
	s.commands++
	if s.lost {
		return backend.Outcome{}, backend.Lost(errors.New("the socket was dropped"))
	}
	if command.Kind == backend.Poll && s.happen != nil {
		command, s.happen = *s.happen, nil
	}
	return s.Backend.Do(command)
}

func (s *server) Close() error {
	s.closed++
	return nil
}

func open(t *testing.T, e *engine.Engine, socket, trace string, position int) engine.Reply {
	t.Helper()
	t.Cleanup(e.Close)
	return e.Handle(engine.Request{
		Op: "open", Setup: engine.Setup{Recipe: counter, Socket: socket}, Trace: strings.ReplaceAll(trace, ";", "\n"), Position: position,
	})
}

func data(reply engine.Reply) string { return *reply.View.Frame.Nodes[1].Data }

func TestANameThatATraceCannotHoldIsRefused(t *testing.T) {
	e := &engine.Engine{}
	open(t, e, "", "", 0)
	for _, name := range []string{"client 1", "a#b"} {
		reply := e.Handle(engine.Request{Op: "act", Action: "add " + name})
		require.NotNil(t, reply.Problem, name)
		assert.Contains(t, reply.Problem.Message, `"`+name+`" cannot name a client`)
		assert.Len(t, reply.View.Frame.Clients, 2)
	}
}

func TestActingInThePastStartsANewFuture(t *testing.T) {
	e := &engine.Engine{}
	reply := open(t, e, "", "step A;@first;step A;step A;@last", 99)
	assert.Equal(t, []any{3, "last", "A2", 4}, []any{reply.View.Position, reply.View.Label, data(reply), len(reply.View.Steps)})

	reply = e.Handle(engine.Request{Op: "seek", Position: 1})
	assert.Equal(t, []any{"first", "A0", 3, ""}, []any{reply.View.Label, data(reply), reply.View.Length, reply.View.Trace})

	reply = e.Handle(engine.Request{Op: "act", Action: "heal A"})
	assert.Equal(t, &engine.Problem{Source: "action", Message: "client A is not cut off"}, reply.Problem)
	assert.Equal(t, 3, reply.View.Length, "a refused action keeps the future")

	reply = e.Handle(engine.Request{Op: "act", Action: "step B"})
	assert.Equal(t, "zk-trace 1\nstep A\n@first\nstep B\n", reply.View.Trace)
	assert.Equal(t, []any{2, "B0", 2, "step B"}, []any{reply.View.Position, data(reply), reply.View.StepsFrom, reply.View.Steps[0].Action})

	reply = e.Handle(engine.Request{Op: "step"})
	assert.Equal(t, "A1", data(reply), "past the end, the default schedule moves")
}

func TestARunThatStopsShortShowsHowFarItGot(t *testing.T) {
	t.Run("a trace that no longer fits", func(t *testing.T) {
		reply := open(t, &engine.Engine{}, "", "step A;;step C;step A", 3)
		assert.Equal(t, []any{"trace", 3}, []any{reply.Problem.Source, reply.Problem.Line})
		assert.Equal(t, []int{1, 3}, []int{reply.View.Position, reply.View.Length})
	})
	t.Run("a recipe that runs away", func(t *testing.T) {
		e := &engine.Engine{}
		reply := open(t, e, "", "step B;step B;step B", 3)
		assert.Equal(t, "recipe", reply.Problem.Source)
		assert.Contains(t, reply.Problem.Message, "endless loop")
		assert.Equal(t, []any{2, "B1"}, []any{reply.View.Position, data(reply)})
		assert.Equal(t, "A0", data(e.Handle(engine.Request{Op: "act", Action: "step A"})))
	})
}

func TestOnAServer(t *testing.T) {
	s := &server{}
	e := &engine.Engine{Dial: s.dial}
	open(t, e, "ws", "step A;step A;step A", 2)

	t.Run("going back shows recorded frames", func(t *testing.T) {
		before := s.commands
		assert.Equal(t, "A0", data(e.Handle(engine.Request{Op: "seek", Position: 1})))
		assert.Equal(t, "A1", data(e.Handle(engine.Request{Op: "step"})))
		assert.Equal(t, before, s.commands)
	})
	t.Run("what happens by itself joins the trace, whose future stays", func(t *testing.T) {
		assert.Equal(t, engine.Reply{}, e.Handle(engine.Request{Op: "poll"}))
		s.happen = &backend.Command{Kind: backend.Expire, Session: 2}
		reply := e.Handle(engine.Request{Op: "poll"})
		assert.Equal(t, "zk-trace 1\nstep A\nstep A\nlisten\nstep A\n", reply.View.Trace)
		assert.Equal(t, "Client B's session expired.", reply.View.Frame.Headline)
		assert.Equal(t, "A2", data(e.Handle(engine.Request{Op: "step"})))
	})
	t.Run("acting in the past replays into a fresh sandbox", func(t *testing.T) {
		e.Handle(engine.Request{Op: "seek", Position: 1})
		assert.Equal(t, "B0", data(e.Handle(engine.Request{Op: "act", Action: "step B"})))
		assert.Equal(t, []int{2, 1}, []int{s.opened, s.closed})
	})
	t.Run("a lost server is named, and the next action finds a new one", func(t *testing.T) {
		s.lost = true
		reply := e.Handle(engine.Request{Op: "act", Action: "step A"})
		assert.Equal(t, &engine.Problem{Source: "backend", Message: "the socket was dropped"}, reply.Problem)
		assert.Equal(t, "A1", data(e.Handle(engine.Request{Op: "act", Action: "step A"})))
	})
}

func TestRequestsThatLeaveTheRunAlone(t *testing.T) {
	e := &engine.Engine{}
	open(t, e, "", "", 0)
	assert.Equal(t, []string{"/n"}, e.Handle(engine.Request{Op: "complete", Line: "get /"}).Completions)

	var reply engine.Reply
	require.NoError(t, json.Unmarshal(e.HandleJSON([]byte(`{"op":"lint","setup":{"lang":"zh","recipe":"\nnod('/a')"}}`)), &reply))
	assert.Equal(t, &engine.Problem{Source: "recipe", Message: "nod 没有定义，你是想写 node 吗？", Line: 2, Column: 1}, reply.Problem)

	stuck := engine.Setup{Recipe: "def f(zk):\n  sleep()\n  latch().wait()\nclient('A', f)"}
	verdict := e.Handle(engine.Request{Op: "search", Setup: stuck, Search: engine.Search{Budget: 60_000}}).Verdict
	assert.Equal(t, []string{"fails", "progress", "zk-trace 1\nstep A\n"}, []string{verdict.Result, verdict.Check, verdict.Trace})
	assert.Equal(t, "A0", data(e.Handle(engine.Request{Op: "step"})))
}
