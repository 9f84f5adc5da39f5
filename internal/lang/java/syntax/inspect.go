package syntax

import "github.com/zkplayground/zkplayground/internal/base/stack"

// Inspect visits a node and, if visit returns true, each declaration, statement and expression in it, in the order of
// the source. It leaves out annotations and the types of declarations, and reads a body that was left for later.
func Inspect(node Node, visit func(Node) bool) {
	stack.Spare()
	if node == nil || !visit(node) {
		return
	}
	in := inspector(visit)
	in.declaration(node)
	in.statement(node)
	in.expression(node)
}

type inspector func(Node) bool

func (in inspector) each(nodes ...Node) { inspectAll(in, nodes) }

func inspectAll[T Node](in inspector, nodes []T) {
	for _, node := range nodes {
		Inspect(node, in)
	}
}

// inspectAny skips a nil pointer, which is not a nil Node.
func inspectAny[T any, P interface {
	*T
	Node
}](in inspector, node P) {
	if node != nil {
		Inspect(node, in)
	}
}

func (in inspector) declaration(node Node) {
	switch n := node.(type) {
	case *Class:
		inspectAll(in, n.Components)
		inspectAll(in, n.Constants)
		inspectAll(in, n.Members)
	case *Constant:
		inspectAll(in, n.Args)
		inspectAny(in, n.Body)
	case *Variable:
		in.each(n.Value)
	case *Method:
		inspectAll(in, n.Params)
		if n.Body != nil {
			in.each(n.Body())
		}
	case *Initializer:
		in.each(n.Block)
	}
}

func (in inspector) statement(node Node) {
	switch n := node.(type) {
	case *Block:
		inspectAll(in, n.Stmts)
	case *Do:
		in.each(n.X)
	case *If:
		in.each(n.Cond, n.Then, n.Else)
	case *While:
		if n.BodyFirst {
			in.each(n.Body, n.Cond)
		} else {
			in.each(n.Cond, n.Body)
		}
	case *For:
		inspectAll(in, n.Init)
		in.each(n.Cond)
		inspectAll(in, n.Update)
		in.each(n.Body)
	case *ForEach:
		in.each(n.Var, n.Over, n.Body)
	case *Labeled:
		in.each(n.Body)
	case *Return:
		in.each(n.Value)
	case *Yield:
		in.each(n.Value)
	case *Throw:
		in.each(n.Value)
	case *Assert:
		in.each(n.Cond, n.Message)
	case *Monitor:
		in.each(n.On, n.Body)
	case *Try:
		inspectAll(in, n.Resources)
		in.each(n.Body)
		for _, clause := range n.Catches {
			in.each(clause.Var, clause.Body)
		}
		inspectAny(in, n.Finally)
	case *Switch:
		in.each(n.On)
		for _, clause := range n.Cases {
			inspectAll(in, clause.Keys)
			inspectAll(in, clause.Body)
		}
	case *Delegate:
		in.each(n.Outer)
		inspectAll(in, n.Args)
	}
}

func (in inspector) expression(node Node) {
	switch n := node.(type) {
	case *Select:
		in.each(n.X)
	case *Paren:
		in.each(n.X)
	case *Index:
		in.each(n.X, n.Index)
	case *Call:
		in.each(n.X)
		inspectAll(in, n.Args)
	case *New:
		in.each(n.Outer)
		inspectAll(in, n.Args)
		inspectAny(in, n.Body)
	case *NewArray:
		inspectAll(in, n.Lengths)
		inspectAny(in, n.Elements)
	case *Elements:
		inspectAll(in, n.List)
	case *Unary:
		in.each(n.X)
	case *Binary:
		in.each(n.X, n.Y)
	case *Assign:
		in.each(n.Target, n.Value)
	case *Conditional:
		in.each(n.Cond, n.Then, n.Else)
	case *Cast:
		in.each(n.X)
	case *InstanceOf:
		in.each(n.X)
		inspectAny(in, n.Bind)
	case *Lambda:
		inspectAll(in, n.Params)
		inspectAny(in, n.Block)
		in.each(n.Value)
	case *MethodRef:
		in.each(n.X)
	}
}
