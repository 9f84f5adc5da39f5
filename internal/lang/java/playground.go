package java

import (
	"strconv"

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
	"playground.Playground.choose(String[])": func(c *machine.Call) machine.Value {
		operation := &run.Operation{Kind: run.Pick}
		for _, choice := range c.Elements(c.Args[0]) {
			operation.Choices = append(operation.Choices, strconv.Quote(c.String(choice)))
		}
		return c.Suspend(operation)
	},
	"playground.Playground.operate(String,String,String,boolean,boolean,long)": operateStore,
}

// operateStore takes the kind of operation, the key, a value or null, whether that is a number, and a token if it has one.
func operateStore(c *machine.Call) machine.Value {
	operation := &run.Operation{Kind: run.Kind("store." + c.String(c.Args[0])), Name: c.String(c.Args[1])}
	if c.Args[2] != machine.Null {
		written := c.String(c.Args[2])
		operation.Value = &run.Value{Literal: strconv.Quote(written), Text: written, Native: written}
		if number, err := strconv.ParseInt(written, 10, 64); err == nil && c.Args[3].Bool() {
			operation.Value.Literal, operation.Value.Native = written, number
		}
	}
	if c.Args[4].Bool() {
		operation.Token = new(c.Args[5].Long())
	}
	return c.Suspend(operation)
}

// playgroundAnswer is what one of those natives returns. The store's answer is the last value, or null for none or a refusal.
func playgroundAnswer(operation *run.Operation, result run.Result) machine.Native {
	return func(c *machine.Call) machine.Value {
		switch stored := result.Stored; {
		case stored == nil:
			return machine.Int(int32(result.Choice)) //nolint:gosec // an index of an array
		case operation.Value != nil && !stored.Stale:
			return c.Args[2]
		case len(stored.Values) == 0:
			return machine.Null
		default:
			return c.NewString(stored.Values[len(stored.Values)-1].Text)
		}
	}
}
