package starlark

import (
	"maps"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// uses finds the faint variables: those whose values reach only the output, such as a count of tries for a log line.
// Of a faint number or string only the type is part of a state. A variable is a local's *resolve.Binding, or the name
// of a field of the state object.
type uses struct {
	decisive map[any]bool
	sources  map[any][]any // the variables whose values flow into each
	anyField bool          // a field is read by a name that is worked out
	output   map[string]bool
}

func newUses() uses { return uses{decisive: map[any]bool{}, sources: map[any][]any{}} }

func (u *uses) isFaint(variable any) bool {
	if binding, ok := variable.(*resolve.Binding); ok {
		return binding.Scope == resolve.Local && !u.decisive[variable]
	}
	return !u.anyField && !u.decisive[variable]
}

// gather reads a file whose names are resolved. Every mention of a variable is decisive, unless it is harmless and
// only flows into the output or another variable.
func (u *uses) gather(file *syntax.File, output map[string]bool) {
	u.output = output
	syntax.Walk(file, u.visit)
}

func (u *uses) visit(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.Ident:
		u.decisive[node.Binding] = true
		u.anyField = u.anyField || node.Name == "getattr"
	case *syntax.DotExpr:
		u.decisive[node.Name.Name] = true
	case *syntax.AssignStmt:
		return !u.assigns(node)
	case *syntax.CallExpr:
		return !u.calls(node)
	}
	return true
}

func (u *uses) assigns(s *syntax.AssignStmt) (handled bool) {
	target := variableOf(s.LHS)
	if target == nil || s.Op != syntax.EQ && s.Op != syntax.PLUS_EQ && s.Op != syntax.MINUS_EQ {
		return false
	}
	if sources, ok := harmless(s.RHS); ok {
		u.sources[target] = append(u.sources[target], sources...)
	} else {
		syntax.Walk(s.RHS, u.visit)
	}
	return true
}

func (u *uses) calls(call *syntax.CallExpr) (handled bool) {
	parts, _ := operands(call)
	callee := calleeOf(&syntax.CallExpr{Fn: unheld(call.Fn)})
	if callee == "getattr" && len(call.Args) > 1 {
		name, spelledOut := call.Args[1].(*syntax.Literal)
		if !spelledOut {
			return false
		}
		u.decisive[name.Value] = true
	} else if !u.output[callee] {
		return false
	}
	for _, part := range parts[1:] {
		if _, ok := harmless(*part); !ok || callee == "getattr" {
			syntax.Walk(*part, u.visit)
		}
	}
	return true
}

// settle follows the flows, once every file is gathered.
func (u *uses) settle() {
	var mark func(variable any)
	mark = func(variable any) {
		sources := u.sources[variable]
		delete(u.sources, variable)
		for _, source := range sources {
			u.decisive[source] = true
			mark(source)
		}
	}
	for _, variable := range slices.Collect(maps.Keys(u.sources)) {
		if !u.isFaint(variable) {
			mark(variable)
		}
	}
}

// variableOf is nil for an expression that names no local and no field of the state.
func variableOf(e syntax.Expr) any {
	switch e := e.(type) {
	case *syntax.Ident:
		if binding, _ := e.Binding.(*resolve.Binding); binding != nil && binding.Scope == resolve.Local {
			return binding
		}
	case *syntax.DotExpr:
		if name, ok := e.X.(*syntax.Ident); ok && name.Name == "state" && isBuiltIn(name) {
			return e.Name.Name
		}
	}
	return nil
}

func isBuiltIn(name *syntax.Ident) bool {
	binding, _ := name.Binding.(*resolve.Binding)
	return binding != nil && (binding.Scope == resolve.Predeclared || binding.Scope == resolve.Universal)
}

func unheld(e syntax.Expr) syntax.Expr {
	if call, ok := e.(*syntax.CallExpr); ok && calleeOf(call) == holdName {
		return call.Args[1]
	}
	return e
}

// harmless reports whether the types of an expression's variables alone decide if it fails, and its own type.
func harmless(e syntax.Expr) (variables []any, ok bool) {
	e = unheld(e)
	if variable := variableOf(e); variable != nil {
		return []any{variable}, true
	}
	parts, _ := operands(e)
	switch e := e.(type) {
	case *syntax.Literal, *syntax.ParenExpr:
	case *syntax.BinaryExpr:
		if e.Op == syntax.PERCENT && isFormat(e.X) {
			parts = formatted(&e.Y)
		} else if e.Op != syntax.PLUS && e.Op != syntax.MINUS {
			return nil, false
		}
	case *syntax.CallExpr:
		name, _ := unheld(e.Fn).(*syntax.Ident)
		method, _ := unheld(e.Fn).(*syntax.DotExpr)
		if (name == nil || name.Name != "str" || !isBuiltIn(name)) && (method == nil || method.Name.Name != "format" || !isFormat(method.X)) {
			return nil, false
		}
		parts = parts[1:]
	default:
		return nil, false
	}
	for _, part := range parts {
		inner, ok := harmless(*part)
		if !ok {
			return nil, false
		}
		variables = append(variables, inner...)
	}
	return variables, true
}

func isFormat(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && literal.Token == syntax.STRING && !strings.Contains(literal.Raw, "%c")
}

// formatted looks inside the tuple after a %. Anywhere else a tuple would carry the values on whole.
func formatted(e *syntax.Expr) []*syntax.Expr {
	if paren, ok := (*e).(*syntax.ParenExpr); ok {
		if tuple, ok := paren.X.(*syntax.TupleExpr); ok {
			return each(tuple.List)
		}
	}
	return []*syntax.Expr{e}
}
