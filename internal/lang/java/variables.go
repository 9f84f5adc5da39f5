package java

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
	"github.com/zkplayground/zkplayground/internal/run"
)

// What is shown of a process is bounded, since every frame of the page holds it.
const (
	maxValue    = 500
	maxFrames   = 20
	maxDepth    = 3
	maxParts    = 24
	maxInspects = 200 // parts, under one list of variables
)

// Variables implements run.Process: the locals of the innermost call of the learner's code.
func (p *process) Variables(thread int) []run.Variable {
	if own := innermostOwn(p.machine.Stack(thread)); own >= 0 {
		return p.inspect(p.machine.Locals(thread, own))
	}
	return nil
}

// Stack implements run.Stacked.
func (p *process) Stack(thread int) (stack []run.StackFrame) {
	for depth, frame := range p.machine.Stack(thread) {
		if frame.Library && !compile.IsReadable(frame.Class) || len(stack) == maxFrames {
			continue
		}
		stack = append(stack, run.StackFrame{
			Function: frame.Class[strings.LastIndexByte(frame.Class, '.')+1:] + "." + frame.Method,
			File:     frame.File, Line: frame.Line, Variables: p.inspect(p.machine.Locals(thread, depth)),
			Library: choose(frame.Library, frame.Class, ""),
		})
	}
	return stack
}

// Fields implements run.Process: the static fields of the learner's classes.
func (p *process) Fields() []run.Variable { return p.inspect(p.machine.Statics()) }

// opening is a variable whose parts are yet to be listed.
type opening struct {
	variable *run.Variable
	object   machine.Value
	within   []machine.Value
}

// inspect opens objects level by level, so that a big one cannot use up the share of those beside it.
func (p *process) inspect(variables []machine.Variable) []run.Variable {
	shown, queue := p.describe(variables, nil, nil)
	for left := maxInspects; len(queue) > 0 && left > 0; queue = queue[1:] {
		next := queue[0]
		parts := p.partsOf(next.object)
		next.variable.Parts, queue = p.describe(parts[:min(len(parts), maxParts)], append(slices.Clip(next.within), next.object), queue)
		if len(parts) > maxParts {
			more := run.Variable{Name: "…"}
			next.variable.Parts = append(next.variable.Parts, more)
		}
		left -= len(next.variable.Parts)
	}
	return shown
}

// describe adds the objects among some variables to the queue. Its result has room for one more.
func (p *process) describe(variables []machine.Variable, within []machine.Value, queue []opening) ([]run.Variable, []opening) {
	if len(variables) == 0 {
		return nil, queue
	}
	shown := make([]run.Variable, len(variables), len(variables)+1)
	for i, variable := range variables {
		shown[i] = run.Variable{Name: variable.Name, Value: p.machine.Describe(variable)}
		if variable.Basic == types.Null && variable.Value != machine.Null && len(within) < maxDepth && !slices.Contains(within, variable.Value) {
			queue = append(queue, opening{&shown[i], variable.Value, within})
		}
	}
	return shown, queue
}

// openRecords are the library's classes whose fields are the real ones.
var openRecords = []string{"org.apache.zookeeper.data.Stat", "org.apache.zookeeper.data.ACL", "org.apache.zookeeper.data.Id"}

// partsOf leaves out the library's fields, which are not the JDK's and would mislead.
func (p *process) partsOf(object machine.Value) []machine.Variable {
	class := p.machine.ClassName(object)
	own, isOwn := p.program.fields[class]
	switch {
	case isOwn:
		return slices.DeleteFunc(p.machine.Fields(object), func(field machine.Variable) bool { return !slices.Contains(own, field.Name) })
	case class != "[B" && strings.HasPrefix(class, "[") || slices.Contains(openRecords, class):
		return p.machine.Fields(object)
	default:
		return p.machine.Contents(object)
	}
}

// ownFields lists, by class, the fields that the learner has declared in it or in a superclass.
func ownFields(classes []*types.Class) map[string][]string {
	fields := map[string][]string{}
	for _, class := range classes {
		for owner := class; owner != nil && !owner.Library; owner = owner.Super() {
			for _, field := range owner.Fields() {
				fields[class.Binary] = append(fields[class.Binary], field.Name)
			}
		}
	}
	return fields
}
