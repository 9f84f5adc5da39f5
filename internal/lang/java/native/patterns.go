package native

import (
	"errors"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/native/regex"
)

const (
	// maxPattern bounds a compiled pattern, which the heap does not count.
	maxPattern = 20_000
	// What a character of a pattern costs to compile, and a step to match, in instructions.
	compileCost = 100
	stepCost    = 4
)

func preparePattern(c *machine.Call) machine.Value {
	source := c.Text(c.Field(c.Args[0], "regex"))
	if len(source) > maxPattern {
		return c.Unsupported("Pattern of more than 20,000 characters")
	}
	c.Charge(compileCost * len(source))
	pattern, err := regex.Compile(source, regex.Flags(c.Field(c.Args[0], "flags").Int()))
	if problem, failed := errors.AsType[*regex.Error](err); failed {
		if problem.Unsupported {
			return c.Unsupported("Pattern with " + problem.Description)
		}
		c.SetElement(c.Args[1], 0, intValue(problem.Index))
		return c.NewString(problem.Description)
	}
	names := make([]machine.Value, len(pattern.Names))
	for i, name := range pattern.Names {
		if names[i] = machine.Null; name != "" {
			names[i] = c.NewString(name)
		}
	}
	c.SetField(c.Args[0], "names", c.NewArray("java.lang.String", names...))
	c.SetField(c.Args[0], "program", c.Wrap(pattern))
	return machine.Null
}

func searchPattern(c *machine.Call) machine.Value {
	// A class is tried member by member, so a step of a long pattern may cost more.
	cost := stepCost + c.Len(c.Field(c.Args[0], "regex"))/16
	bounds, err := c.Unwrap(c.Field(c.Args[0], "program")).(*regex.Pattern).Find(regex.Search{
		Text:        c.Text(c.Args[1]),
		Begin:       intArg(c, 2),
		End:         intArg(c, 3),
		From:        intArg(c, 4),
		PreviousEnd: intArg(c, 5),
		Anchoring:   regex.Anchoring(intArg(c, 6)),
		Spend:       func(steps int) { c.Charge(cost * steps) },
	})
	if err != nil {
		return c.Throw("java.lang.StackOverflowError", "")
	}
	for i, bound := range bounds {
		c.SetElement(c.Args[7], i, intValue(bound))
	}
	return machine.Bool(bounds != nil)
}
