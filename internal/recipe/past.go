package recipe

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Past is what has happened in a run so far. Checks do not get one: the bug finder merges runs that reach
// the same state in different ways.
type Past struct {
	Calls  []PastCall
	Events []PastEvent
}

// PastCall is a call that a client has made, from its recipe or its shell.
type PastCall struct {
	Step     int // the position in the trace
	Client   string
	Request  proto.Request
	Response proto.Response
}

// PastEvent is an event that has reached a client's library, however many watchers it then went to.
type PastEvent struct {
	Step   int
	Client string
	Event  proto.Event
}

func (p *Past) list(name string) (starlark.Value, error) {
	if p == nil {
		return nil, text.M("recipe.past-in-check", "name", name)
	}
	var items []starlark.Value
	if name == "calls" {
		for i := range p.Calls {
			items = append(items, p.Calls[i].value())
		}
	} else {
		for i := range p.Events {
			items = append(items, p.Events[i].value())
		}
	}
	return starlark.NewList(items), nil
}

func (c *PastCall) value() starlark.Value {
	return &record{kind: "call", fields: starlark.StringDict{
		"step": starlark.MakeInt(c.Step), "client": starlark.String(c.Client),
		"method": starlark.String(c.Request.Op.String()), "path": nameOrNone(c.Request.Path),
		"data": textOrNone(c.Request.Data), "watch": starlark.Bool(c.Request.Watch), "result": resultValue(c.Response),
	}}
}

func (e *PastEvent) value() starlark.Value {
	return &record{kind: "event", text: EventText(e.Event), fields: starlark.StringDict{
		"step": starlark.MakeInt(e.Step), "client": starlark.String(e.Client), "path": nameOrNone(e.Event.Path),
		"type": starlark.String(e.Event.Type.String()), "state": starlark.String(e.Event.State.String()),
	}}
}
