package starlark

import (
	"math/big"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A suspended thread is its frames, and each frame is at a call: a site. The interpreter shows a frame's locals, but
// neither its loops' iterators nor the operands that it has worked out and not yet used. So the source is rewritten
// to pass these through built-ins that note them in the thread:
//
//	for x in names:              for x in <iterate>(names):
//	seen.append(read(zk))        <hold>(1, seen.append)(read(zk))
//	while busy(zk): ...          <poll>(); while busy(zk): ...
const (
	holdName    = "<hold>"
	iterateName = "<iterate>"
	pollName    = "<poll>"
)

type position struct{ line, column int32 }

func positionOf(p syntax.Position) position { return position{p.Line, p.Col} }

// site is what is known of a frame that is suspended in a call.
type site struct {
	pending *operand
	opaque  bool // something that it holds cannot be read
	tail    bool // the call is a function's last act, and calls that function
	pollsAt int  // the line of the function's outermost loop around it that has a way out

	locals []*resolve.Binding
	live   *big.Int // the locals that may be read again, by index
}

// operand is a list of numbers given to holdName.
type operand struct {
	number int
	before *operand
}

// slot is where a thread keeps an operand.
type slot struct{ depth, number int }

// siteAt returns nil for a frame that is no Starlark function's.
func (t *thread) siteAt(depth int) *site {
	frame := t.starlark.DebugFrame(depth)
	if _, ok := frame.Callable().(*starlark.Function); !ok {
		return nil
	}
	return t.process.program.sites[positionOf(frame.Position())]
}

// pollsAt finds the outermost polling loop, among the frames from a depth outwards.
func (t *thread) pollsAt(innermost int) int {
	for depth := t.starlark.CallStackDepth() - 1; depth >= innermost; depth-- {
		if s := t.siteAt(depth); s != nil && s.pollsAt != 0 {
			return s.pollsAt
		}
	}
	return 0
}

// hook makes one of the built-ins above. Its steps do not count against the recipe.
func hook(name string, fn func(t *thread, args starlark.Tuple) starlark.Value) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(caller *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		s := scopeOf(caller)
		if s.deadline += 3; s.thread != nil {
			return fn(s.thread, args), nil
		}
		if len(args) == 0 {
			return starlark.None, nil
		}
		return args[len(args)-1], nil
	})
}

var holder = hook(holdName, func(t *thread, args starlark.Tuple) starlark.Value {
	number, _ := starlark.AsInt32(args[0])
	if t.operands == nil {
		t.operands = map[slot]starlark.Value{}
	}
	t.operands[slot{t.starlark.CallStackDepth() - 1, number}] = args[1]
	return args[1]
})

var poller = hook(pollName, func(t *thread, _ starlark.Tuple) starlark.Value {
	if status := t.process.status; !status.Repolled {
		status.Repolled = t.pollsAt(2) == 0
	}
	return starlark.None
})

var iterator = hook(iterateName, func(t *thread, args starlark.Tuple) starlark.Value {
	if over, ok := args[0].(starlark.Iterable); ok {
		return &cursor{Value: over, thread: t}
	}
	return args[0]
})

// cursor is a for loop's place in what it ranges over, which cannot change meanwhile.
type cursor struct {
	starlark.Value
	thread *thread
	inner  starlark.Iterator
	taken  int
}

func (c *cursor) Iterate() starlark.Iterator {
	c.inner, c.thread.cursors = starlark.Iterate(c.Value), append(c.thread.cursors, c)
	return c
}

func (c *cursor) Next(item *starlark.Value) bool {
	c.taken++
	return c.inner.Next(item)
}

func (c *cursor) Done() {
	c.inner.Done()
	c.thread.cursors = c.thread.cursors[:len(c.thread.cursors)-1]
}
