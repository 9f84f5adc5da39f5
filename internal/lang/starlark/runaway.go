package starlark

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A thread runs out of steps at no particular place, and Starlark gives `while True` no position at all.
// So the body of each while loop begins with roundName(), which finds the loop to blame.
const (
	roundName  = "<round>"
	roundSteps = 3 // what that call takes
)

func markRounds(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if loop, ok := node.(*syntax.WhileStmt); ok {
			loop.Body = slices.Insert(loop.Body, 0, syntax.Stmt(&syntax.ExprStmt{X: callTo(roundName, loop.While)}))
		}
		return true
	})
}

// round is a while loop in some call.
type round struct {
	depth int
	at    syntax.Position
}

// noteRound keeps the outermost loop that still goes round in the last tenth of a stretch's steps. Those inside it end.
var noteRound = starlark.NewBuiltin(roundName,
	func(thread *starlark.Thread, _ *starlark.Builtin, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		s := scopeOf(thread)
		if s.deadline += roundSteps; thread.Steps+MaxSteps/10 > s.deadline {
			this := round{thread.CallStackDepth(), thread.CallFrame(1).Pos}
			if known := s.runaway; known.depth == 0 || this.depth < known.depth || this.depth == known.depth && this.at.Col < known.at.Col {
				s.runaway = this
			}
		}
		return starlark.None, nil
	})
