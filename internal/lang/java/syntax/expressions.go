package syntax

// Expr is one of the types in this file, or a *Switch. A *Type stands before "::" when it cannot be read as a name,
// and an Annotation may be the argument of another.
type Expr interface{ Node }

// Text is a Java string: UTF-16 code units.
type Text []uint16

// The expressions. An operator is held as it is spelt.
type (
	// Literal has a Value that is an int32, int64, float32, float64, uint16 (a char), bool, Text or nil.
	// A minus before 2147483648 or 9223372036854775808L is a part of the literal.
	Literal struct {
		Pos
		Value any
	}
	// Name is a variable, a class or the start of a package's name.
	Name struct {
		Pos
		Name string
	}
	// Select is X.Name.
	Select struct {
		Pos
		X    Expr
		Name string
	}
	// This is this, or Of.this.
	This struct {
		Pos
		Of *Type
	}
	// Super is super or Of.super, and stands only as the X of a Select, a Call or a MethodRef.
	Super struct {
		Pos
		Of *Type
	}
	// ClassLiteral is Of.class.
	ClassLiteral struct {
		Pos
		Of *Type
	}
	// Paren is X in parentheses.
	Paren struct {
		Pos
		X Expr
	}
	// Index is X[Index].
	Index struct {
		Pos
		X, Index Expr
	}
	// Call may lack an X. NameAt is the dot before the name or, without one, the name.
	Call struct {
		Pos
		NameAt   Pos
		X        Expr
		TypeArgs []*Type
		Name     string
		Args     []Expr
	}
	// New makes an object. Outer is the x of x.new Inner(), and Body an anonymous class.
	New struct {
		Pos
		Outer Expr
		Type  *Type
		Args  []Expr
		Body  *Class
	}
	// NewArray has the whole array's Type, and either Lengths or Elements.
	NewArray struct {
		Pos
		Type     *Type
		Lengths  []Expr
		Elements *Elements
	}
	// Elements is an array's contents in braces.
	Elements struct {
		Pos
		List []Expr
	}
	// Unary is + - ! ~ ++ or --.
	Unary struct {
		Pos
		Op      string
		X       Expr
		Postfix bool
	}
	// Binary is X Op Y.
	Binary struct {
		Pos
		Op   string
		X, Y Expr
	}
	// Assign has the Op before its "=", which is empty for a plain assignment.
	Assign struct {
		Pos
		Op            string
		Target, Value Expr
	}
	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Pos
		Cond, Then, Else Expr
	}
	// Cast has several Types if they are joined by "&".
	Cast struct {
		Pos
		Types []*Type
		X     Expr
	}
	// InstanceOf may Bind a variable, which has no Type of its own.
	InstanceOf struct {
		Pos
		X    Expr
		Type *Type
		Bind *Variable
	}
	// Lambda has a Block or a Value.
	Lambda struct {
		Pos
		Params []*Variable
		Block  *Block
		Value  Expr
	}
	// MethodRef is X::Name, and Name may be "new". Its Pos is the start of X.
	MethodRef struct {
		Pos
		X    Expr
		Name string
	}
)
