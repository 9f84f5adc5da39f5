package java

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// maxCauses also ends a circle of them.
const maxCauses = 16

// givesUp reports whether an exception, or the one behind it, is how the program says that a wait has timed out.
func (p *process) givesUp(thrown machine.Value) bool {
	for range maxCauses {
		if cause := p.machine.Cause(thrown); cause != machine.Null {
			thrown = cause
		}
	}
	origin := p.machine.Origin(thrown)
	return strings.Contains(simpleName(p.machine.ClassName(thrown)), "Timeout") ||
		len(origin) > 0 && !origin[0].Library && p.program.surrenders[place{origin[0].File, origin[0].Line}]
}

// noteSurrenders finds the exceptions that a method throws on the result of a wait with a timeout.
func (p *Program) noteSurrenders(file string, method *syntax.Method) {
	var results []string // the variables that hold one
	isResult := func(node syntax.Node) bool {
		name, is := node.(*syntax.Name)
		return isTimedWait(node) || is && slices.Contains(results, name.Name)
	}
	syntax.Inspect(method, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Variable:
			if isTimedWait(node.Value) {
				results = append(results, node.Name)
			}
		case *syntax.Assign:
			if name, is := node.Target.(*syntax.Name); is && isTimedWait(node.Value) {
				results = append(results, name.Name)
			}
		case *syntax.If:
			if not, is := node.Cond.(*syntax.Unary); is && not.Op == "!" && isResult(not.X) {
				p.noteThrow(file, node.Then)
			} else if isResult(node.Cond) {
				p.noteThrow(file, node.Else)
			}
		}
		return true
	})
}

func (p *Program) noteThrow(file string, branch syntax.Stmt) {
	if block, is := branch.(*syntax.Block); is && len(block.Stmts) > 0 {
		branch = block.Stmts[len(block.Stmts)-1]
	}
	if throw, is := branch.(*syntax.Throw); is {
		if made, is := throw.Value.(*syntax.New); is && made.Type.Name != "AssertionError" {
			p.surrenders[place{file, int(made.Line)}] = true
		}
	}
}

// timedWaits are the methods that answer false when their time is up.
var timedWaits = []string{"await", "awaitTermination", "acquire", "tryAcquire", "tryLock", "blockUntilConnected", "waitUntilConnected"}

func isTimedWait(node syntax.Node) bool {
	call, is := node.(*syntax.Call)
	return is && len(call.Args) > 0 && slices.Contains(timedWaits, call.Name)
}
