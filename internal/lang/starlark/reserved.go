package starlark

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
)

// declareReserved is reserve() in a setting.
func declareReserved(c call) (starlark.Value, error) {
	if counts, err := c.counts(false); !counts {
		return starlark.None, err
	}
	var name string
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	if object, _, _ := strings.Cut(name, "."); !slices.Contains(predeclaredNames(), object) {
		return nil, text.M("setting.not-reservable", "name", text.Shorten(name, 40))
	}
	c.program.reserved = append(c.program.reserved, name)
	return starlark.None, nil
}

// Reserved lists what a setting keeps for the lesson's own statements, such as "enter" or "state.answers".
func (p *Program) Reserved() []string { return p.reserved }

// CheckReserved refuses an edit that uses a reserved name in a top-level statement that the starting code lacks.
// Layout, comments and the names of local variables may differ. Its errors are of type *run.Mistake.
func CheckReserved(edit, start Source, reserved []string) error {
	if len(reserved) == 0 {
		return nil
	}
	given := map[string]bool{}
	for _, statement := range statementsOf(start) {
		given[shapeOf(statement)] = true
	}
	for _, statement := range statementsOf(edit) {
		for _, name := range reserved {
			if line := lineUsing(statement, name); line > 0 && !given[shapeOf(statement)] {
				return &run.Mistake{File: edit.Name, Line: line, Cause: text.M("setting.reserved-name", "name", name)}
			}
		}
	}
	return nil
}

// statementsOf has none for a source with a mistake, which compiling reports.
func statementsOf(source Source) []syntax.Stmt {
	file, err := dialect.Parse(source.Name, strings.TrimPrefix(source.Text, "\ufeff"), 0)
	if err != nil || resolve.File(file, predeclaredWith(nil).Has, starlark.Universe.Has) != nil {
		return nil
	}
	return file.Stmts
}

func isPredeclared(node syntax.Node, name string) bool {
	ident, is := node.(*syntax.Ident)
	if !is || ident.Name != name {
		return false
	}
	binding, bound := ident.Binding.(*resolve.Binding)
	return bound && binding.Scope == resolve.Predeclared
}

// lineUsing is the first line that uses a name, or 0. To pass an object on is to use each of its members.
func lineUsing(statement syntax.Stmt, name string) (line int) {
	object, member, _ := strings.Cut(name, ".")
	harmless := map[syntax.Node]bool{}
	syntax.Walk(statement, func(node syntax.Node) bool {
		if owner, selected := selection(node); owner != nil && member != "" && selected != member {
			harmless[owner] = true
		}
		if line == 0 && isPredeclared(node, object) && !harmless[node] {
			line = int(syntax.Start(node).Line)
		}
		return line == 0
	})
	return line
}

// selection takes apart owner.member, and getattr or hasattr with a literal.
func selection(node syntax.Node) (owner syntax.Expr, member string) {
	switch node := node.(type) {
	case *syntax.DotExpr:
		return node.X, node.Name.Name
	case *syntax.CallExpr:
		if fn, is := node.Fn.(*syntax.Ident); is && (fn.Name == "getattr" || fn.Name == "hasattr") && len(node.Args) > 1 {
			if literal, is := node.Args[1].(*syntax.Literal); is {
				return node.Args[0], fmt.Sprint(literal.Value)
			}
		}
	}
	return nil, ""
}

func shapeOf(statement syntax.Stmt) string {
	var shape strings.Builder
	syntax.Walk(statement, func(node syntax.Node) bool {
		fmt.Fprintf(&shape, "%T %q;", node, fmt.Sprint(detailOf(node)))
		return true
	})
	return shape.String()
}

// detailOf is what tells a node from others of its type, apart from its children.
func detailOf(node syntax.Node) any {
	switch node := node.(type) {
	case *syntax.Ident:
		if binding, bound := node.Binding.(*resolve.Binding); bound && binding.Scope == resolve.Local {
			return binding.Index
		}
		return node.Name
	case *syntax.Literal:
		return []any{node.Token, node.Value}
	case *syntax.AssignStmt:
		return node.Op
	case *syntax.BinaryExpr:
		return node.Op
	case *syntax.UnaryExpr:
		return node.Op
	case *syntax.BranchStmt:
		return node.Token
	case *syntax.IfStmt:
		return len(node.True)
	}
	return nil
}
