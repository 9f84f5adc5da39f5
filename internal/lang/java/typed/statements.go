package typed

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// Stmt is a pointer to one of the types in this file.
type Stmt interface{ At() syntax.Pos }

// The statements.
type (
	// Block is a scope. It has a Label if something breaks out of it.
	Block struct {
		syntax.Pos
		Label *Label
		Stmts []Stmt
		End   syntax.Pos
	}
	// Declare brings a local into scope, perhaps with a Value.
	Declare struct {
		syntax.Pos
		Local *Local
		Value Expr
	}
	// Do drops the value of X.
	Do struct {
		syntax.Pos
		X Expr
	}
	// If may lack an Else.
	If struct {
		syntax.Pos
		Cond       Expr
		Then, Else Stmt
	}
	// Loop is every loop. It may lack a Cond, and a Continue leads to its Update.
	Loop struct {
		syntax.Pos
		Label     *Label
		Cond      Expr
		Update    []Expr
		Body      Stmt
		BodyFirst bool
	}
	// Break leaves a Block, a Loop or a Switch.
	Break struct {
		syntax.Pos
		Label *Label
	}
	// Continue goes on with a Loop.
	Continue struct {
		syntax.Pos
		Label *Label
	}
	// Return may lack a Value.
	Return struct {
		syntax.Pos
		Value Expr
	}
	// Yield leaves a Choice with a value.
	Yield struct {
		syntax.Pos
		Label *Label
		Value Expr
	}
	// Throw throws a NullPointerException in place of null.
	Throw struct {
		syntax.Pos
		Value Expr
	}
	// Assert throws its Failure if assertions are on and Cond is false.
	Assert struct {
		syntax.Pos
		Cond, Failure Expr
	}
	// Monitor is a synchronized block. A synchronized method's Body is one too.
	Monitor struct {
		syntax.Pos
		On   Expr
		Body *Block
	}
	// Try may lack Catches or a Finally.
	Try struct {
		syntax.Pos
		Body    *Block
		Catches []Catch
		Finally *Block
	}
	// Catch takes any of its Types. One that is types.Unknown takes nothing.
	Catch struct {
		syntax.Pos
		Local *Local
		Types []types.Type
		Body  *Block
	}
	// Switch is On an int or a String; an enum has become its ordinal. Cases fall through, but for arrows.
	Switch struct {
		syntax.Pos
		Label *Label
		On    Expr
		Cases []Case
		End   syntax.Pos
	}
	// Case is the default if it has no Keys.
	Case struct {
		syntax.Pos
		Keys []*Constant
		Body []Stmt
		// Arrow says that the end of Body leaves the Switch.
		Arrow bool
	}
	// Delegate gives Hidden fields their values and then runs another constructor on This.
	Delegate struct {
		syntax.Pos
		Constructor *types.Method
		Hidden      []Init
		Args        []Expr
	}
)

// Init is a value that a field gets before any constructor has run.
type Init struct {
	Field *types.Field
	Value Expr
}
