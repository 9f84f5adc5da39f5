package syntax

// Stmt is one of the types in this file, or a *Variable or a *Class. The empty statement is an empty *Block.
type Stmt interface{ Node }

// The statements.
type (
	// Block is statements in braces. End is the closing one.
	Block struct {
		Pos
		Stmts []Stmt
		End   Pos
	}
	// Do is an expression as a statement.
	Do struct {
		Pos
		X Expr
	}
	// If may lack an Else.
	If struct {
		Pos
		Cond       Expr
		Then, Else Stmt
	}
	// While is also do-while, which is BodyFirst.
	While struct {
		Pos
		Cond      Expr
		Body      Stmt
		BodyFirst bool
	}
	// For may lack a Cond.
	For struct {
		Pos
		Init   []Stmt
		Cond   Expr
		Update []Expr
		Body   Stmt
	}
	// ForEach goes through an array or an Iterable.
	ForEach struct {
		Pos
		Var  *Variable
		Over Expr
		Body Stmt
	}
	// Labeled names a statement.
	Labeled struct {
		Pos
		Label string
		Body  Stmt
	}
	// Jump is break or continue.
	Jump struct {
		Pos
		Continue bool
		Label    string
	}
	// Return may lack a Value.
	Return struct {
		Pos
		Value Expr
	}
	// Yield gives a switch expression its value.
	Yield struct {
		Pos
		Value Expr
	}
	// Throw throws.
	Throw struct {
		Pos
		Value Expr
	}
	// Assert may lack a Message.
	Assert struct {
		Pos
		Cond, Message Expr
	}
	// Monitor is a synchronized block.
	Monitor struct {
		Pos
		On   Expr
		Body *Block
	}
	// Try has Resources that are each a *Variable or an Expr.
	Try struct {
		Pos
		Resources []Node
		Body      *Block
		Catches   []Catch
		Finally   *Block
	}
	// Catch has a Var without a Type.
	Catch struct {
		Pos
		Var   *Variable
		Types []*Type
		Body  *Block
	}
	// Switch is a statement or an expression. End is its closing brace.
	Switch struct {
		Pos
		On    Expr
		Cases []Case
		End   Pos
	}
	// Case is the default if it has no Keys. After an Arrow the Body is one statement; a bare expression there is a
	// *Yield in a switch expression, and a *Do otherwise.
	Case struct {
		Pos
		Keys  []Expr
		Arrow bool
		Body  []Stmt
	}
	// Delegate is this(...) or super(...). Outer is the x of x.super(...).
	Delegate struct {
		Pos
		Super bool
		Outer Expr
		Args  []Expr
	}
)
