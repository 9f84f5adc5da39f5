package check

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// lambdaShape tells from a body's syntax alone whether it suits a method with a result, and one without.
func lambdaShape(x *syntax.Lambda) (mayReturn, mayNotReturn bool) {
	if x.Block == nil {
		return true, isStatement(x.Value)
	}
	var withValue, without bool
	syntax.Inspect(x.Block, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Return:
			withValue, without = withValue || n.Value != nil, without || n.Value == nil
		case *syntax.Lambda, *syntax.Class:
			return false
		}
		return true
	})
	return !without && (withValue || !completes(x.Block)), !withValue
}

func isStatement(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Call, *syntax.New, *syntax.Assign:
		return true
	case *syntax.Unary:
		return x.Op == "++" || x.Op == "--"
	}
	return false
}

// completes reports whether a statement can end other than by a jump. Package flow knows better, but needs the types
// that this helps to find. The only constant that it sees is the word true.
func completes(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.Return, *syntax.Throw, *syntax.Jump, *syntax.Yield:
		return false
	case *syntax.Block:
		return allComplete(s.Stmts)
	case *syntax.If:
		return s.Else == nil || completes(s.Then) || completes(s.Else)
	case *syntax.While:
		return !isAlways(s.Cond) || breaksOut(s.Body, "")
	case *syntax.For:
		return !isAlways(s.Cond) || breaksOut(s.Body, "")
	case *syntax.Labeled:
		return completes(s.Body) || breaksOut(s.Body, s.Label)
	case *syntax.Monitor:
		return completes(s.Body)
	case *syntax.Try:
		return (s.Finally == nil || completes(s.Finally)) &&
			(completes(s.Body) || slices.ContainsFunc(s.Catches, func(c syntax.Catch) bool { return completes(c.Body) }))
	case *syntax.Switch:
		return switchCompletes(s)
	}
	return true
}

func allComplete(list []syntax.Stmt) bool { return len(list) == 0 || completes(list[len(list)-1]) }

func switchCompletes(s *syntax.Switch) bool {
	hasDefault := false
	for i, c := range s.Cases {
		hasDefault = hasDefault || len(c.Keys) == 0
		if (c.Arrow || i == len(s.Cases)-1) && allComplete(c.Body) || breaksOut(&syntax.Block{Stmts: c.Body}, "") {
			return true
		}
	}
	return !hasDefault
}

func isAlways(cond syntax.Expr) bool {
	word, isLiteral := unparen(cond).(*syntax.Literal)
	return cond == nil || isLiteral && word.Value == true
}

func unparen(x syntax.Expr) syntax.Expr {
	for {
		paren, is := x.(*syntax.Paren)
		if !is {
			return x
		}
		x = paren.X
	}
}

// breaksOut reports whether the body of a loop, or of a statement with a label, has a break that leaves it.
func breaksOut(body syntax.Stmt, label string) (does bool) {
	syntax.Inspect(body, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Jump:
			does = does || !n.Continue && n.Label == label
		case *syntax.While, *syntax.For, *syntax.ForEach, *syntax.Switch:
			return label != ""
		case *syntax.Lambda, *syntax.Class:
			return false
		}
		return !does
	})
	return does
}
