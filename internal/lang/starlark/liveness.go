package starlark

import (
	"math/big"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// liveness works backwards through one function, to find the locals that may yet be read at each site.
// A set of locals is a number with a bit for each, and is never changed.
type liveness struct {
	sites           map[*syntax.CallExpr]*site
	locals          []*resolve.Binding
	onBreak, onNext *big.Int
	exposed         map[syntax.Stmt]*big.Int // what a round of each loop reads before it writes it
}

var nothing = new(big.Int)

func union(a, b *big.Int) *big.Int { return new(big.Int).Or(a, b) }

// withLiveness completes the sites of a file whose names are resolved.
func (m *marks) withLiveness(file *syntax.File) map[position]*site {
	syntax.Walk(file, func(node syntax.Node) bool {
		if fn := functionOf(node); fn != nil {
			l := liveness{sites: m.sites, locals: fn.Locals, exposed: map[syntax.Stmt]*big.Int{}}
			l.block(fn.Body, nothing)
		}
		return true
	})
	sites := make(map[position]*site, len(m.sites))
	for call, s := range m.sites {
		sites[positionOf(call.Lparen)] = s
	}
	return sites
}

func functionOf(node syntax.Node) (fn *resolve.Function) {
	switch node := node.(type) {
	case *syntax.DefStmt:
		fn, _ = node.Function.(*resolve.Function)
	case *syntax.LambdaExpr:
		fn, _ = node.Function.(*resolve.Function)
	}
	return fn
}

func withLocal(live *big.Int, binding any, read uint) *big.Int {
	if b, _ := binding.(*resolve.Binding); b != nil && (b.Scope == resolve.Local || b.Scope == resolve.Cell) && live.Bit(b.Index) != read {
		return new(big.Int).SetBit(live, b.Index, read)
	}
	return live
}

func (l *liveness) block(body []syntax.Stmt, live *big.Int) *big.Int {
	for _, statement := range slices.Backward(body) {
		live = l.statement(statement, live)
	}
	return live
}

func (l *liveness) statement(statement syntax.Stmt, live *big.Int) *big.Int {
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		return l.expression(s.X, live)
	case *syntax.ReturnStmt:
		return l.expression(s.Result, nothing)
	case *syntax.AssignStmt:
		if s.Op == syntax.EQ {
			return l.expression(s.RHS, l.target(s.LHS, live))
		}
		return l.expression(s.RHS, l.expression(s.LHS, live))
	case *syntax.IfStmt:
		return l.expression(s.Cond, union(l.block(s.True, live), l.block(s.False, live)))
	case *syntax.WhileStmt:
		return l.loop(s, live, func(next, after *big.Int) *big.Int { return l.expression(s.Cond, union(l.block(s.Body, next), after)) })
	case *syntax.ForStmt:
		return l.expression(s.X, l.loop(s, live, func(next, after *big.Int) *big.Int { return union(l.target(s.Vars, l.block(s.Body, next)), after) }))
	case *syntax.DefStmt:
		return l.inOrder(defaults(s.Params), capturing(s, l.target(s.Name, live)))
	case *syntax.BranchStmt:
		switch s.Token {
		case syntax.BREAK:
			return l.onBreak
		case syntax.CONTINUE:
			return l.onNext
		}
	}
	return live
}

// loop needs no iteration: what is live at its head is what is live after it, with what one round exposes.
func (l *liveness) loop(loop syntax.Stmt, after *big.Int, round func(next, after *big.Int) *big.Int) *big.Int {
	defer func(onBreak, onNext *big.Int) { l.onBreak, l.onNext = onBreak, onNext }(l.onBreak, l.onNext)
	if l.exposed[loop] == nil {
		l.onBreak, l.onNext = nothing, nothing
		l.exposed[loop] = round(nothing, nothing)
	}
	l.onBreak, l.onNext = after, union(after, l.exposed[loop])
	return round(l.onNext, after)
}

func (l *liveness) target(e syntax.Expr, live *big.Int) *big.Int {
	switch e := e.(type) {
	case *syntax.Ident:
		return withLocal(live, e.Binding, 0)
	case *syntax.ParenExpr, *syntax.TupleExpr, *syntax.ListExpr:
		parts, _ := operands(e)
		for _, part := range slices.Backward(parts) {
			live = l.target(*part, live)
		}
		return live
	default:
		return l.expression(e, live)
	}
}

func (l *liveness) expression(e syntax.Expr, live *big.Int) *big.Int {
	parts, _ := operands(e)
	switch e := e.(type) {
	case *syntax.Ident:
		return withLocal(live, e.Binding, 1)
	case *syntax.CallExpr:
		if s := l.sites[e]; s != nil {
			s.locals, s.live = l.locals, live
		}
	case *syntax.LambdaExpr:
		live = capturing(e, live)
	case *syntax.Comprehension:
		// Its variables are its own, and are set before they are read.
		live = l.inOrder(parts[1:], live)
		for _, clause := range e.Clauses {
			if loop, ok := clause.(*syntax.ForClause); ok {
				live = l.target(loop.Vars, live)
			}
		}
		parts = parts[:1]
	}
	return l.inOrder(parts, live)
}

func (l *liveness) inOrder(parts []*syntax.Expr, live *big.Int) *big.Int {
	for _, part := range slices.Backward(parts) {
		live = l.expression(*part, live)
	}
	return live
}

func capturing(node syntax.Node, live *big.Int) *big.Int {
	for _, binding := range functionOf(node).FreeVars {
		live = withLocal(live, binding, 1)
	}
	return live
}
