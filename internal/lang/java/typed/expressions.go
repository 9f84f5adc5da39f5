package typed

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// Expr is a pointer to one of the types in this file.
type Expr interface {
	At() syntax.Pos
	TypeOf() types.Type
}

// Node is what every expression has. Its Type may have arguments and variables: types.Erase gives the run-time one.
type Node struct {
	syntax.Pos
	Type types.Type
}

// TypeOf is the static type.
func (n Node) TypeOf() types.Type { return n.Type }

// The expressions. A static member's X, if it has one, is evaluated and dropped.
type (
	// Constant has a Value that is an int64 for any whole number or char, a float64 for a float or a double, a bool,
	// a syntax.Text or nil. Every constant expression is folded to one.
	Constant struct {
		Node
		Value any
	}
	// This is the object whose method runs, or in which a lambda was made.
	This struct{ Node }
	// Var reads a local. In a lambda it may be one of the Captures.
	Var struct {
		Node
		Local *Local
	}
	// Field reads a field. Bare says that it was named as f or this.f, which is what definite assignment follows.
	Field struct {
		Node
		X     Expr
		Field *types.Field
		Bare  bool
	}
	// Index reads an array's element.
	Index struct {
		Node
		X, Index Expr
	}
	// Length is an array's.
	Length struct {
		Node
		X Expr
	}
	// ClassLiteral is the Class object of an erased type.
	ClassLiteral struct {
		Node
		Of types.Type
	}
	// Assign stores in a *Var, a *Field or an *Index.
	Assign struct {
		Node
		Target, Value Expr
	}
	// Update is +=, ++ and their like. It evaluates the parts of Target once and reads it, which gives the Old in
	// Value, and stores Value. Its own value is the old one if it is Postfix.
	Update struct {
		Node
		Target, Value Expr
		Postfix       bool
	}
	// Old is what the innermost Update around it has read.
	Old struct{ Node }
	// Unary is -, ! or ~ on an int, a long, a float, a double or a boolean.
	Unary struct {
		Node
		Op string
		X  Expr
	}
	// Binary has operands that are both int, long, float, double, boolean or references. A shift's Y is an int.
	Binary struct {
		Node
		Op   string
		X, Y Expr
	}
	// Concat joins what String.valueOf makes of its Parts, which are of any type, each as soon as it is evaluated.
	// A char[] counts as an Object, and a toString that returns null as "null".
	Concat struct {
		Node
		Parts []Expr
	}
	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Node
		Cond, Then, Else Expr
	}
	// Choice is a switch expression. Its Switch has a default, and is left only by a Yield to its Label.
	Choice struct {
		Node
		Switch *Switch
	}
	// Convert turns one primitive type into another.
	Convert struct {
		Node
		X Expr
	}
	// Cast gives a reference another type. If it is Checked, that may throw a ClassCastException.
	Cast struct {
		Node
		X       Expr
		Checked bool
		// Implicit says that no one wrote it: it restores what erasure took from a field or a result.
		Implicit bool
	}
	// InstanceOf may Bind the value to a local, which has no Declare.
	InstanceOf struct {
		Node
		X    Expr
		Of   types.Type
		Bind *Local
	}
	// Call runs the very Method if it is static or Direct, and otherwise what the class of X dispatches it to.
	// An array's clone is Object's.
	Call struct {
		Node
		X      Expr
		Method *types.Method
		Args   []Expr
		Direct bool
		Throws []types.Type // the method's, with its type arguments filled in
	}
	// New makes an object of its Constructor's class, gives Hidden fields their values and runs the constructor.
	New struct {
		Node
		Constructor *types.Method
		Hidden      []Init
		Args        []Expr
		Throws      []types.Type
	}
	// NewArray has Lengths for some dimensions, or else Elements.
	NewArray struct {
		Node
		Lengths  []Expr
		Elements []Expr
	}
	// Lambda makes an object of its Type's interface, whose abstract method runs Function. It copies its Captures, and
	// This unless the Function is Static. The Function casts its own parameters where erasure calls for it.
	Lambda struct {
		Node
		Function *Function
		Captures []*Local
	}
	// Let gives a Local a Value, and then evaluates In.
	Let struct {
		Node
		Local     *Local
		Value, In Expr
	}
	// Unsupported evaluates its Operands and ends the run with its Cause. Its Type may be any, and it may stand
	// wherever an expression can, even as a Target.
	Unsupported struct {
		Node
		Operands []Expr
		Cause    error
	}
)
