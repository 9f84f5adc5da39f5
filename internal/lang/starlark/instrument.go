package starlark

import (
	"slices"

	"go.starlark.net/syntax"
)

// marks is what instrument has found in a file.
type marks struct {
	sites    map[*syntax.CallExpr]*site
	output   map[string]bool // log and print, unless the file gives those names another use
	calling  map[syntax.Expr]bool
	operands int
}

// surroundings is what holds at a place in a function.
type surroundings struct {
	site
	function string
	last     bool // nothing follows the statement, and the function returns no value
}

// instrument rewrites a file as sites.go describes, before its names are resolved.
func instrument(file *syntax.File) *marks {
	m := &marks{sites: map[*syntax.CallExpr]*site{}, output: outputNames(file), calling: map[syntax.Expr]bool{}}
	var functions []syntax.Node
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			functions = append(functions, node)
		}
		return true
	})
	for _, node := range functions {
		switch fn := node.(type) {
		case *syntax.DefStmt:
			m.function(fn)
		case *syntax.LambdaExpr:
			m.expression(fn.Body, site{})
		}
	}
	return m
}

func outputNames(file *syntax.File) map[string]bool {
	others := map[string]int{"log": 0, "print": 0}
	syntax.Walk(file, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok {
			others[name.Name]++
		} else if call, ok := node.(*syntax.CallExpr); ok {
			others[calleeOf(call)]--
		}
		return true
	})
	return map[string]bool{"log": others["log"] == 0, "print": others["print"] == 0}
}

// calleeOf is the plain name that a call calls, or "".
func calleeOf(e syntax.Expr) string {
	if call, ok := e.(*syntax.CallExpr); ok {
		if name, ok := call.Fn.(*syntax.Ident); ok {
			return name.Name
		}
	}
	return ""
}

func callTo(name string, at syntax.Position, args ...syntax.Expr) *syntax.CallExpr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}

// contains reports whether any node of a function's own code fits. It goes into loops only if asked to.
func contains(body []syntax.Stmt, intoLoops bool, fits func(syntax.Node) bool) (found bool) {
	for _, statement := range body {
		syntax.Walk(statement, func(node syntax.Node) bool {
			switch node.(type) {
			case nil, *syntax.DefStmt, *syntax.LambdaExpr:
				return false
			case *syntax.ForStmt, *syntax.WhileStmt:
				return intoLoops && !found
			}
			found = found || fits(node)
			return !found
		})
	}
	return found
}

// A function that calls itself may be polling too.
func (m *marks) function(def *syntax.DefStmt) {
	around := surroundings{function: def.Name.Name, last: !contains(def.Body, true, func(node syntax.Node) bool {
		statement, ok := node.(*syntax.ReturnStmt)
		return ok && statement.Result != nil
	})}
	if contains(def.Body, true, func(node syntax.Node) bool { e, ok := node.(syntax.Expr); return ok && calleeOf(e) == def.Name.Name }) {
		around.pollsAt = int(def.Def.Line)
	}
	if def.Body = m.block(def.Body, around); around.pollsAt != 0 {
		def.Body = slices.Insert(def.Body, 0, syntax.Stmt(&syntax.ExprStmt{X: callTo(pollName, def.Def)}))
	}
}

func hasWayOut(loop *syntax.WhileStmt) bool {
	name, _ := loop.Cond.(*syntax.Ident)
	literal, _ := loop.Cond.(*syntax.Literal)
	return (name == nil || name.Name != "True") && (literal == nil || literal.Raw != "1") ||
		contains(loop.Body, true, func(node syntax.Node) bool { _, ok := node.(*syntax.ReturnStmt); return ok }) ||
		contains(loop.Body, false, func(node syntax.Node) bool { b, ok := node.(*syntax.BranchStmt); return ok && b.Token == syntax.BREAK })
}

func (m *marks) block(body []syntax.Stmt, around surroundings) (rewritten []syntax.Stmt) {
	for i, statement := range body {
		here := around
		here.last = around.last && i == len(body)-1
		if loop, ok := statement.(*syntax.WhileStmt); ok && here.pollsAt == 0 && hasWayOut(loop) {
			here.pollsAt = int(loop.While.Line)
			rewritten = append(rewritten, &syntax.ExprStmt{X: callTo(pollName, loop.While)})
		}
		m.statement(statement, here)
		rewritten = append(rewritten, statement)
	}
	return rewritten
}

func (m *marks) statement(statement syntax.Stmt, around surroundings) {
	unreadable := around.site
	unreadable.opaque = true
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		m.result(s.X, around, around.last)
	case *syntax.ReturnStmt:
		if s.Result != nil {
			m.result(s.Result, around, true)
		}
	case *syntax.AssignStmt:
		m.expression(s.LHS, unreadable)
		if _, plainName := s.LHS.(*syntax.Ident); s.Op == syntax.EQ || plainName {
			m.expression(s.RHS, around.site)
		} else {
			m.expression(s.RHS, unreadable)
		}
	case *syntax.IfStmt:
		m.expression(s.Cond, around.site)
		s.True, s.False = m.block(s.True, around), m.block(s.False, around)
	case *syntax.WhileStmt:
		around.last = false
		m.expression(s.Cond, around.site)
		s.Body = m.block(s.Body, around)
	case *syntax.ForStmt:
		around.last = false
		m.expression(s.Vars, unreadable)
		m.expression(s.X, around.site)
		s.X, s.Body = callTo(iterateName, s.For, s.X), m.block(s.Body, around)
	case *syntax.DefStmt:
		for _, value := range defaults(s.Params) {
			m.expression(*value, unreadable)
		}
	}
}

func (m *marks) result(e syntax.Expr, around surroundings, last bool) {
	m.expression(e, around.site)
	if call, ok := e.(*syntax.CallExpr); ok && last && calleeOf(call) == around.function {
		m.sites[call].tail = true
	}
}

func (m *marks) expression(e syntax.Expr, at site) {
	parts, kept := operands(e)
	if call, ok := e.(*syntax.CallExpr); ok {
		m.sites[call] = new(at)
		kept = !m.output[calleeOf(call)]
	}
	lastCalling := -1
	for i, part := range parts {
		if m.calls(*part) {
			lastCalling = i
		}
	}
	_, comprehension := e.(*syntax.Comprehension)
	for i, part := range parts {
		m.expression(*part, at)
		at.opaque = at.opaque || comprehension // past its first iterable, it has a list in the making
		if _, literal := (*part).(*syntax.Literal); kept && i < lastCalling && !literal && !at.opaque {
			m.operands++
			start, _ := (*part).Span()
			*part = callTo(holdName, start, &syntax.Literal{Token: syntax.INT, TokenPos: start, Value: int64(m.operands)}, *part)
			at.pending = &operand{m.operands, at.pending}
		}
	}
}

func (m *marks) calls(e syntax.Expr) bool {
	calling, known := m.calling[e]
	if !known {
		parts, _ := operands(e)
		_, calling = e.(*syntax.CallExpr)
		calling = calling || slices.ContainsFunc(parts, func(part *syntax.Expr) bool { return m.calls(*part) })
		m.calling[e] = calling
	}
	return calling
}
