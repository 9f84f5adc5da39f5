package java

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/run"
)

const maxSectionName = 200

// playgroundNatives are those of class Playground.
var playgroundNatives = machine.Natives{
	"playground.Playground.name()": func(c *machine.Call) machine.Value {
		p, _ := c.Host.(*process)
		p.zookeeper.Sight.Note(run.Names)
		return c.NewString(p.name)
	},
	"playground.Playground.pass(boolean,String)": func(c *machine.Call) machine.Value {
		operation := &run.Operation{Kind: run.Leave, Name: text.Shorten(c.String(c.Args[1]), maxSectionName)}
		if c.Args[0].Bool() {
			operation.Kind = run.Enter
		}
		return c.Suspend(operation)
	},
}
