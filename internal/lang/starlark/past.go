package starlark

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

func pastList(p *run.Past, name string) (starlark.Value, error) {
	if p == nil {
		return nil, text.M("recipe.past-in-check", "name", name)
	}
	var items []starlark.Value
	if name == "calls" {
		for i := range p.Calls {
			items = append(items, pastCall(&p.Calls[i]))
		}
	} else {
		for i := range p.Events {
			items = append(items, pastEvent(&p.Events[i]))
		}
	}
	return starlark.NewList(items), nil
}

func pastCall(c *run.PastCall) starlark.Value {
	return &record{kind: "call", fields: starlark.StringDict{
		"step": starlark.MakeInt(c.Step), "client": starlark.String(c.Client),
		"method": starlark.String(c.Request.Op.String()), "path": nameOrNone(c.Request.Path),
		"data": textOrNone(c.Request.Data), "watch": starlark.Bool(c.Request.Watch), "result": resultValue(&c.Response, nil),
	}}
}

func pastEvent(e *run.PastEvent) starlark.Value {
	return &record{kind: "event", text: e.Event.String(), fields: starlark.StringDict{
		"step": starlark.MakeInt(e.Step), "client": starlark.String(e.Client), "path": nameOrNone(e.Event.Path),
		"type": starlark.String(e.Event.Type.String()), "state": starlark.String(e.Event.State.String()),
	}}
}
