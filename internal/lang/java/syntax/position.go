// Package syntax reads Java source into a tree. Nothing changes a tree once package derive has completed it.
package syntax

import (
	"github.com/zkplayground/zkplayground/internal/run"
)

// Pos is a place in a file. Both count from 1, and Column counts characters.
// A node's Pos is where javac points when it reports that node: an operator, a selection's dot, a call's parenthesis,
// a declaration's name, and otherwise the first token.
type Pos struct{ Line, Column int32 }

// At lets a node that embeds a Pos tell where it is.
func (p Pos) At() Pos { return p }

// Node is any part of a tree.
type Node interface{ At() Pos }

// Mistake places an error in a file.
func (p Pos) Mistake(file string, cause error) *run.Mistake {
	return &run.Mistake{File: file, Line: int(p.Line), Column: int(p.Column), Cause: cause}
}

// Before reports whether p comes earlier in the file.
func (p Pos) Before(other Pos) bool {
	return p.Line < other.Line || p.Line == other.Line && p.Column < other.Column
}
