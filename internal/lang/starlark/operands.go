package starlark

import (
	"slices"

	"go.starlark.net/syntax"
)

// operands lists the parts of an expression in the order in which they are worked out,
// and says whether each is kept on the interpreter's stack while the next is.
func operands(e syntax.Expr) (parts []*syntax.Expr, kept bool) {
	switch e := e.(type) {
	case *syntax.BinaryExpr:
		return []*syntax.Expr{&e.X, &e.Y}, e.Op != syntax.AND && e.Op != syntax.OR
	case *syntax.CallExpr:
		return arguments(e), true
	case *syntax.Comprehension:
		return clauses(e), false
	case *syntax.CondExpr:
		return []*syntax.Expr{&e.Cond, &e.True, &e.False}, false
	case *syntax.DictEntry:
		return []*syntax.Expr{&e.Key, &e.Value}, true
	case *syntax.DictExpr:
		for _, entry := range e.List {
			pair, _ := operands(entry)
			parts = append(parts, pair...)
		}
		return parts, true
	case *syntax.DotExpr:
		return []*syntax.Expr{&e.X}, false
	case *syntax.IndexExpr:
		return []*syntax.Expr{&e.X, &e.Y}, true
	case *syntax.LambdaExpr:
		return defaults(e.Params), true
	case *syntax.ListExpr:
		return each(e.List), true
	case *syntax.ParenExpr:
		return []*syntax.Expr{&e.X}, false
	case *syntax.SliceExpr:
		return slices.DeleteFunc([]*syntax.Expr{&e.X, &e.Lo, &e.Hi, &e.Step}, func(part *syntax.Expr) bool { return *part == nil }), true
	case *syntax.TupleExpr:
		return each(e.List), true
	case *syntax.UnaryExpr:
		return []*syntax.Expr{&e.X}, false
	default:
		return nil, false
	}
}

func each(list []syntax.Expr) []*syntax.Expr {
	parts := make([]*syntax.Expr, len(list))
	for i := range list {
		parts[i] = &list[i]
	}
	return parts
}

// arguments puts *args and **kwargs last, as the compiler does.
func arguments(call *syntax.CallExpr) []*syntax.Expr {
	parts := []*syntax.Expr{&call.Fn}
	var spread []*syntax.Expr
	for i, argument := range call.Args {
		named, _ := argument.(*syntax.BinaryExpr)
		starred, _ := argument.(*syntax.UnaryExpr)
		switch {
		case named != nil && named.Op == syntax.EQ:
			parts = append(parts, &named.Y)
		case starred != nil && (starred.Op == syntax.STAR || starred.Op == syntax.STARSTAR):
			spread = append(spread, &starred.X)
		default:
			parts = append(parts, &call.Args[i])
		}
	}
	return append(parts, spread...)
}

func clauses(e *syntax.Comprehension) (parts []*syntax.Expr) {
	for _, clause := range e.Clauses {
		switch clause := clause.(type) {
		case *syntax.ForClause:
			parts = append(parts, &clause.X, &clause.Vars)
		case *syntax.IfClause:
			parts = append(parts, &clause.Cond)
		}
	}
	return append(parts, &e.Body)
}

func defaults(params []syntax.Expr) (parts []*syntax.Expr) {
	for _, param := range params {
		if given, ok := param.(*syntax.BinaryExpr); ok {
			parts = append(parts, &given.Y)
		}
	}
	return parts
}
