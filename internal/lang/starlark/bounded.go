package starlark

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// boundedRange refuses a range that no recipe could finish, before max() or list() is lost in it.
func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Call(thread, starlark.Universe["range"], args, kwargs)
	if err == nil && starlark.Len(numbers) > MaxSteps {
		return nil, passLimit(thread, text.M("recipe.range", "limit", "1,000,000"))
	}
	return numbers, err
}

// Repetition and replace ask for all their memory at once, and Go cannot survive a request for terabytes. Starlark
// has no hook for either, so x * y is compiled as x * factorName(y), and x.replace as replacerName(x).replace.
const (
	factorName   = "<factor>"
	replacerName = "<replacer>"
	maxValue     = 64 << 20
	elementSize  = 16
)

func boundAllocations(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DotExpr:
			if node.Name.Name == "replace" {
				node.X = callTo(replacerName, node.Dot, node.X)
			}
		case *syntax.BinaryExpr:
			if node.Op == syntax.STAR {
				node.Y = callTo(factorName, node.OpPos, node.Y)
			}
		case *syntax.AssignStmt:
			if node.Op == syntax.STAR_EQ {
				node.RHS = callTo(factorName, node.OpPos, node.RHS)
			}
		}
		return true
	})
}

func tooLarge(thread *starlark.Thread) error {
	return passLimit(thread, text.M("recipe.value", "limit", maxValue>>20))
}

// factor is the right side of a multiplication.
type factor struct {
	starlark.Value
	thread *starlark.Thread
}

var newFactor = starlark.NewBuiltin(factorName,
	func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return factor{args[0], thread}, nil
	})

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if repeatedSize(left, f.Value) > maxValue || repeatedSize(f.Value, left) > maxValue {
		return nil, tooLarge(f.thread)
	}
	return starlark.Binary(op, left, f.Value)
}

func repeatedSize(sequence, count starlark.Value) float64 {
	times, ok := count.(starlark.Int)
	size := float64(starlark.Len(sequence))
	switch sequence.(type) {
	case starlark.String, starlark.Bytes:
	case starlark.Tuple, *starlark.List:
		size *= elementSize
	default:
		ok = false
	}
	if !ok {
		return 0
	}
	return size * float64(times.Float())
}

var newReplacer = starlark.NewBuiltin(replacerName,
	func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		if s, ok := args[0].(starlark.String); ok {
			method := starlark.NewBuiltin("replace", boundedReplace).BindReceiver(s)
			return &record{kind: "string", fields: starlark.StringDict{"replace": method}}, nil
		}
		return args[0], nil
	})

func boundedReplace(thread *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var from, to string
	most := -1
	if err := starlark.UnpackPositionalArgs(fn.Name(), args, kwargs, 2, &from, &to, &most); err != nil {
		return nil, err
	}
	s := string(fn.Receiver().(starlark.String))
	count := strings.Count(s, from)
	if most >= 0 {
		count = min(count, most)
	}
	if len(s)+count*(len(to)-len(from)) > maxValue {
		return nil, tooLarge(thread)
	}
	return starlark.String(strings.Replace(s, from, to, count)), nil
}
