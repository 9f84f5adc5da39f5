package compile

import (
	"fmt"
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

// value evaluates an expression and returns its register, which is a local's own or else a new one.
func (c *compiler) value(e typed.Expr) register {
	switch e := e.(type) {
	case *typed.This:
		return 0
	case *typed.Old:
		return c.old
	case *typed.Var:
		r, known := c.locals[e.Local]
		if !known {
			panic(fmt.Errorf("the local %q is not declared in %s, line %d", e.Local.Name, c.Function.Name, e.Line))
		}
		return r
	case *typed.Cast:
		if !e.Checked {
			return c.value(e.X)
		}
	}
	return c.push(e)
}

// push evaluates an expression into a new register.
func (c *compiler) push(e typed.Expr) register {
	r := c.temporary()
	c.into(r, e)
	return r
}

// operand is value for one that has to outlast the evaluation of others.
func (c *compiler) operand(e typed.Expr, later ...typed.Expr) register {
	if _, isThis := e.(*typed.This); isThis || sparesLocals(4, later...) {
		return c.value(e)
	}
	return c.push(e)
}

// sparesLocals reports whether a look of some depth shows that expressions assign to no local.
func sparesLocals(depth int, list ...typed.Expr) bool {
	return !slices.ContainsFunc(list, func(e typed.Expr) bool {
		var parts []typed.Expr
		switch e := e.(type) {
		case nil, *typed.Constant, *typed.This, *typed.Var, *typed.Old:
			return false
		case *typed.Field:
			parts = []typed.Expr{e.X}
		case *typed.Length:
			parts = []typed.Expr{e.X}
		case *typed.Convert:
			parts = []typed.Expr{e.X}
		case *typed.Cast:
			parts = []typed.Expr{e.X}
		case *typed.Index:
			parts = []typed.Expr{e.X, e.Index}
		case *typed.Binary:
			parts = []typed.Expr{e.X, e.Y}
		case *typed.Call:
			parts = append([]typed.Expr{e.X}, e.Args...)
		default:
			return true
		}
		return depth == 0 || !sparesLocals(depth-1, parts...)
	})
}

func (c *compiler) discard(e typed.Expr) {
	defer func(next register) { c.next = next }(c.next)
	switch e := e.(type) {
	case nil:
	case *typed.Assign:
		c.assign(none, e)
	case *typed.Update:
		c.update(none, e)
	default:
		c.value(e)
	}
}

// into evaluates an expression into a register, which may be a local that the expression reads: it is written last.
func (c *compiler) into(to register, e typed.Expr) {
	stack.Spare()
	defer func(next register) { c.next = next }(c.next)
	switch e := e.(type) {
	case *typed.This, *typed.Old, *typed.Var:
		c.move(to, c.value(e))
	case *typed.Constant:
		c.constant(to, e)
	case *typed.Field, *typed.Index:
		c.load(to, c.locate(e, nil))
	case *typed.Length:
		c.emitFor(e, Length, to, c.value(e.X), 0)
	case *typed.ClassLiteral:
		c.emit(Load, to, index(&c.Constants, c.program.classOf(e.Of).Mirror), 0)
	case *typed.Assign:
		c.assign(to, e)
	case *typed.Update:
		c.update(to, e)
	case *typed.Unary:
		c.unary(to, e)
	case *typed.Binary:
		c.binary(to, e)
	case *typed.Concat:
		c.concat(to, e)
	case *typed.Conditional:
		c.either(e.Cond, func() { c.mark(e.Then); c.into(to, e.Then) }, func() { c.mark(e.Else); c.into(to, e.Else) })
	case *typed.Choice:
		c.mark(e)
		c.choose(e.Switch, to)
	case *typed.Convert:
		c.convert(to, e)
	case *typed.Cast:
		c.cast(to, e)
	case *typed.InstanceOf:
		c.instanceOf(to, e)
	case *typed.Call:
		c.call(to, e)
	case *typed.New:
		object := c.temporary()
		c.emit(New, object, 0, c.class(e.Constructor.Owner.Raw()))
		c.construct(nil, object, e.Constructor, e.Hidden, e.Args)
		c.move(to, object)
	case *typed.NewArray:
		c.newArray(to, e)
	case *typed.Lambda:
		c.lambda(to, e)
	case *typed.Let:
		defer c.closeScope(c.openScope())
		c.locals[e.Local] = c.push(e.Value)
		c.announce(e.Local, Local{})
		c.into(to, e.In)
	case *typed.Unsupported:
		c.unsupported(e)
	default:
		panic(fmt.Errorf("an expression is a %T in %s, line %d", e, c.Function.Name, c.line))
	}
}

func (c *compiler) number(to register, n int64) { c.emit(Number, to, int32(n), int32(n>>32)) }

func (c *compiler) constant(to register, e *typed.Constant) {
	switch value := e.Value.(type) {
	case syntax.Text:
		c.emit(Load, to, index(&c.Constants, c.program.literal(value)), 0)
	case float64:
		c.number(to, int64(math.Float64bits(value)))
	case int64:
		c.number(to, value)
	default:
		n, _ := small(e)
		c.number(to, int64(n))
	}
}

// small returns a constant that fits in an instruction.
func small(e typed.Expr) (int32, bool) {
	constant, is := e.(*typed.Constant)
	if !is {
		return 0, false
	}
	switch value := constant.Value.(type) {
	case int64:
		return int32(value), value == int64(int32(value))
	case bool:
		if value {
			return 1, true
		}
		return 0, true
	default:
		return 0, value == nil
	}
}

func (c *compiler) cast(to register, e *typed.Cast) {
	if !e.Checked {
		c.into(to, e.X)
		return
	}
	x := c.value(e.X)
	parts := []types.Type{e.Type}
	if intersection, is := e.Type.(*types.Intersection); is {
		parts = intersection.Parts
	}
	for _, part := range parts {
		c.emit(Cast, x, 0, c.class(part))
	}
	c.move(to, x)
}

func (c *compiler) instanceOf(to register, e *typed.InstanceOf) {
	x := c.value(e.X)
	if e.Bind != nil {
		if _, known := c.locals[e.Bind]; !known {
			c.bound, c.locals[e.Bind] = append(c.bound, e.Bind), x // only to get through the first pass
		}
		c.move(c.locals[e.Bind], x)
	}
	c.emit(InstanceOf, to, x, c.class(e.Of))
}

func (c *compiler) concat(to register, e *typed.Concat) {
	first := c.next
	kinds := make([]types.Basic, len(e.Parts))
	for i, part := range e.Parts {
		kinds[i] = c.pushPart(part)
	}
	c.Joins = append(c.Joins, kinds)
	c.emitRange(nil, Join, to, first, int32(len(c.Joins)-1))
}

// pushPart turns what a Join cannot spell into a string at once, before a later part can change it.
func (c *compiler) pushPart(part typed.Expr) types.Basic {
	r, kind, param := c.push(part), basicOf(part.TypeOf()), "Object"
	if class := types.ClassOf(part.TypeOf()); isFloating(kind) {
		param = kind.String()
	} else if kind != types.Null || class != nil && class.Binary == "java.lang.String" {
		return kind
	}
	valueOf := c.program.source.Class("java.lang.String").Method("valueOf(" + param + ")")
	c.emitRange(nil, CallStatic, r, r, index(&c.Functions, c.program.function(valueOf)))
	c.temporary()
	return types.Null
}

func (c *compiler) call(to register, e *typed.Call) {
	method := e.Method
	if method.Owner.Binary == "java.lang.String" && (method.Name == "length" || method.Name == "charAt") {
		c.readString(to, e)
		return
	}
	first := c.next
	if method.IsStatic() {
		c.discard(e.X)
	} else {
		c.push(e.X)
	}
	for _, arg := range e.Args {
		c.push(arg)
	}
	c.mark(e)
	switch {
	case method.IsStatic():
		c.emitRange(e, CallStatic, to, first, index(&c.Functions, c.program.function(method)))
	case e.Direct || isSealed(method):
		c.emitRange(e, Call, to, first, index(&c.Functions, c.program.function(method)))
	default:
		c.emitRange(e, CallVirtual, to, first, index(&c.Selectors, c.program.selector(method)))
	}
}

func isSealed(m *types.Method) bool {
	return m.Modifiers.Has(syntax.Private|syntax.Final) || m.Owner.Modifiers.Has(syntax.Final) && m.Owner.Kind != syntax.Enum
}

func (c *compiler) readString(to register, e *typed.Call) {
	op, s, at := Length, c.operand(e.X, e.Args...), register(0)
	if len(e.Args) > 0 {
		op, at = CharAt, c.value(e.Args[0])
	}
	c.mark(e)
	c.emitFor(e, op, to, s, at)
}

func (c *compiler) construct(delegate *typed.Delegate, object register, constructor *types.Method, hidden []typed.Init, args []typed.Expr) {
	first := c.next
	for _, init := range hidden {
		c.emit(SetField, c.value(init.Value), object, int32(c.program.slot(init.Field)))
		c.next = first
	}
	if constructor.Owner.Binary == "java.lang.Object" {
		return
	}
	c.move(c.temporary(), object)
	for _, arg := range args {
		c.push(arg)
	}
	if delegate != nil { // javac gives new no line of its own
		c.mark(delegate)
	}
	c.emitRange(nil, Call, first, first, index(&c.Functions, c.program.function(constructor)))
}

func (c *compiler) newArray(to register, e *typed.NewArray) {
	first := c.next
	for _, length := range e.Lengths {
		c.push(length)
	}
	if len(e.Lengths) > 0 {
		c.emitRange(nil, NewArray, to, first, c.class(e.Type))
		return
	}
	c.number(c.temporary(), int64(len(e.Elements)))
	c.emitRange(nil, NewArray, first, first, c.class(e.Type))
	array, at := c.temporary(), c.temporary()
	_, store := elementOps(types.Erase(e.Type).(*types.Array).Elem)
	for i, element := range e.Elements {
		value := c.value(element)
		c.number(at, int64(i))
		c.emit(store, value, array, at)
		c.next = at + 1
	}
	c.move(to, array)
}

func (c *compiler) lambda(to register, e *typed.Lambda) {
	only := c.program.lambda(e)
	if len(only.Class.Fields) == 0 { // a JVM too makes just one, which shows when it is used as a watcher
		c.emit(Load, to, index(&c.Constants, only), 0)
		return
	}
	object := c.temporary()
	c.emit(New, object, 0, index(&c.Classes, only.Class))
	for i, captured := range e.Captures {
		c.emit(SetField, c.value(&typed.Var{Node: e.Node, Local: captured}), object, int32(i))
	}
	if !e.Function.Static {
		c.emit(SetField, 0, object, int32(len(e.Captures)))
	}
	c.move(to, object)
}

func (p *Program) lambda(e *typed.Lambda) *Constant {
	if known := p.lambdas[e]; known != nil {
		return known
	}
	host := p.link(e.Function.Class)
	class := p.lambdaClass(host, e.Function.Name, e.Type)
	class.lambda = p.newFunction(host, e.Function.Name)
	class.lambda.lambda, class.lambda.Hidden = e, class.lambda.Hidden || e.Function.Hidden
	for _, captured := range e.Captures {
		class.Fields = append(class.Fields, Field{Name: captured.Name, Type: captured.Type.String(), Basic: basicOf(captured.Type), Hidden: captured.Name == ""})
	}
	if !e.Function.Static {
		class.Fields = append(class.Fields, Field{Name: "this", Basic: types.Null, Hidden: true})
	}
	p.lambdas[e] = p.constant(Constant{Class: class, Instance: true})
	return p.lambdas[e]
}
