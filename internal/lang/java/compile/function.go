package compile

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// Function is a method, a constructor, a static initializer or a lambda.
type Function struct {
	ID      int
	Name    string
	Class   *Class
	Library bool
	Static  bool
	// Hidden says that a stack trace leaves it out, as it does all of the library that is neither public nor readable.
	Hidden bool
	// Native is what was supplied for a native method.
	Native any

	method *types.Method
	lambda *typed.Lambda
	code   atomic.Pointer[Code]
}

// Code is a function's instructions, with the tables that they refer to. The arguments are its first registers.
type Code struct {
	Function     *Function
	Instructions []Instruction
	Registers    int
	Lines        []int32 // by instruction; 0 where a stack trace shows nothing
	Handlers     []Handler
	Locals       []Local
	Loops        []Loop // the learner's, an outer one before those in it
	Recurses     bool   // see noteRecursion

	Functions []*Function
	Selectors []*Selector
	Classes   []*Class
	Constants []*Constant
	Switches  []Table
	Joins     [][]types.Basic
	Errors    []error

	origins    []syntax.Node        // by instruction, for those that may meet null
	slots      map[*typed.Local]int // where javac would keep the nameless
	liveOnce   sync.Once
	live       []uint64
	printsTime sync.Map // by instruction, a bool
}

// Handler takes what is thrown by the instructions from From up to To. The innermost comes first.
type Handler struct {
	From, To, Target int
	Class            *Class // nil for any
	Register         int
}

// Local is a named variable, which is in scope from instruction From up to To.
type Local struct {
	Field
	Register, From, To int
	// Late says that it is declared without a value, and is zero until it gets one.
	Late bool
	// Bound says that a pattern gives it its value, so that it is in scope only while it is live.
	Bound bool
}

// Loop is the instructions from From up to To.
type Loop struct {
	From, To, Line int
	// Ends says that it has a way out: a condition, or a jump, return or throw in its text.
	Ends bool
}

// Table says where a switch leads. It has sorted Keys, or else Texts.
type Table struct {
	Keys    []int32
	Texts   [][]uint16
	Targets []int32
}

// Code compiles the function if that has not been done. What cannot be compiled becomes a Fail.
func (f *Function) Code() *Code {
	if code := f.code.Load(); code != nil {
		return code
	}
	return f.compile()
}

// Acts reports whether it does more than initialize other classes.
func (c *Code) Acts() bool {
	return slices.ContainsFunc(c.Instructions, func(in Instruction) bool { return in.Op != Initialize && in.Op != ReturnVoid })
}

// Compiled is the Code if that is to hand, which for a native method it never is.
func (f *Function) Compiled() *Code { return f.code.Load() }

// IsReadable reports whether a class of the library is written to be stepped into.
func IsReadable(class string) bool {
	return strings.HasPrefix(class, "org.apache.curator.framework.recipes.")
}

func (p *Program) newFunction(class *Class, name string) *Function {
	f := &Function{ID: len(p.functions), Name: name, Class: class, Library: class.Source.Library, Hidden: class.Source.Library && !IsReadable(class.Name)}
	p.functions = append(p.functions, f)
	return f
}

func (p *Program) function(method *types.Method) *Function {
	if known := p.methods[method]; known != nil {
		return known
	}
	f := p.newFunction(p.link(method.Owner), method.Name)
	f.method, f.Static, p.methods[method] = method, method.IsStatic(), f
	if method.Modifiers.Has(syntax.Public) && method.Owner.Modifiers.Has(syntax.Public) && method.Owner.Package != "playground.internal" {
		f.Hidden = false
	}
	if f.Library && method.Modifiers.Has(syntax.Native) {
		f.Native = p.native(method.Owner.Binary + "." + method.Signature())
	}
	return f
}
