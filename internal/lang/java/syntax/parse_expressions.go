package syntax

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
)

func (p *parser) expression() Expr {
	x := p.conditional()
	op, tokens := p.operator()
	switch op {
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=":
		outer := p.enter()
		x = &Assign{Pos: p.pass(tokens), Op: op[:len(op)-1], Target: x, Value: p.expression()}
		p.leave(outer)
	}
	return x
}

// operator returns the one that begins here and how many tokens it takes, since the scanner leaves each ">" alone.
func (p *parser) operator() (op string, tokens int) {
	op, tokens = p.tok.text, 1
	for op == ">" || op == ">>" || op == ">>>" {
		next := p.peek(tokens)
		if next.pos != p.peek(tokens-1).end || next.text != "=" && (next.text != ">" || op == ">>>") {
			break
		}
		op, tokens = op+next.text, tokens+1
	}
	return op, tokens
}

// pass goes past some tokens, and returns where the first was.
func (p *parser) pass(tokens int) Pos {
	first := p.tok.pos
	for range tokens {
		p.next()
	}
	return first
}

func (p *parser) conditional() Expr {
	outer := p.enter()
	x := p.binary(1)
	if p.is("?") {
		p.link()
		choice := &Conditional{Pos: p.next(), Cond: x, Then: p.expression()}
		p.expect(":")
		choice.Else = p.conditional()
		x = choice
	}
	p.leave(outer)
	return x
}

func precedence(op string) int {
	switch op {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=", "instanceof":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

func (p *parser) binary(weakest int) Expr {
	x := p.unary()
	for {
		op, tokens := p.operator()
		strength := precedence(op)
		if strength < weakest {
			return x
		}
		p.link()
		if op == "instanceof" {
			x = p.instanceOf(x)
			continue
		}
		outer := p.enter()
		x = &Binary{Pos: p.pass(tokens), Op: op, X: x, Y: p.binary(strength + 1)}
		p.leave(outer)
	}
}

func (p *parser) instanceOf(x Expr) Expr {
	test := &InstanceOf{Pos: p.next(), X: x}
	header := p.variableModifiers()
	if test.Type = p.typ(); p.tok.kind == identifier {
		test.Bind = &Variable{Header: p.named(header)}
	}
	return test
}

func (p *parser) unary() (x Expr) {
	outer := p.enter()
	switch op := p.tok.text; op {
	case "+", "-", "!", "~", "++", "--":
		pos := p.next()
		if least, is := p.tok.value.(negatedOnly); is && op == "-" {
			p.next()
			x = &Literal{Pos: pos, Value: least.negated}
		} else {
			x = &Unary{Pos: pos, Op: op, X: p.unary()}
		}
	case "(":
		x = p.parenthesized()
	default:
		x = p.suffixes(p.primary())
	}
	p.leave(outer)
	return x
}

// parenthesized reads a lambda, a cast or an expression in parentheses.
func (p *parser) parenthesized() Expr {
	end := p.skipType(1, 0)
	if !p.inKey && p.atLambdaParams(end) {
		return p.lambda(p.here(), p.lambdaParams())
	}
	if p.atCast(end) {
		cast := &Cast{Pos: p.next(), Types: separated(p, "&", p.typ)}
		p.expect(")")
		cast.X = p.unary()
		return cast
	}
	paren := &Paren{Pos: p.next(), X: p.expression()}
	p.expect(")")
	return p.suffixes(paren)
}

// atLambdaParams and atCast are told where the type after the parenthesis ends.
func (p *parser) atLambdaParams(end int) bool {
	if end == noType {
		return p.peek(1).text == ")" || p.peek(p.skipAnnotations(1)).text == "final"
	}
	switch after := p.peek(end); after.text {
	case ",":
		return end == 2 && p.peek(p.skipParentheses(0)).text == "->"
	case ")":
		return end == 2 && p.peek(3).text == "->"
	default:
		follower := p.peek(end + 1).text
		return after.text == "..." || after.kind == identifier && (follower == "," || follower == ")" || follower == "[")
	}
}

func (p *parser) atCast(end int) bool {
	for end != noType && p.peek(end).text == "&" {
		end = p.skipType(end+1, 0)
	}
	if end == noType || p.peek(end).text != ")" {
		return false
	}
	if p.peek(end-1).kind != identifier {
		return true
	}
	switch after := p.peek(end + 1); after.text {
	case "(", "!", "~", "this", "super", "new", "switch", "void":
		return true
	default:
		return after.kind == identifier || after.kind == literal || after.kind == primitive
	}
}

func (p *parser) lambdaParams() []*Variable {
	if after := p.peek(2).text; p.peek(1).kind != identifier || after != "," && after != ")" {
		return p.parameters(true)
	}
	p.next()
	params := separated(p, ",", p.bareParam)
	p.expect(")")
	return params
}

func (p *parser) bareParam() *Variable { return &Variable{Header: p.named(Header{})} }

func (p *parser) lambda(start Pos, params []*Variable) Expr {
	lambda := &Lambda{Pos: start, Params: params}
	if p.expect("->"); p.is("{") {
		lambda.Block = p.block()
	} else {
		lambda.Value = p.expression()
	}
	return lambda
}

func (p *parser) primary() Expr {
	switch p.tok.kind {
	case literal:
		value := p.tok.value
		if least, is := value.(negatedOnly); is {
			p.failHere(tooLarge(least.digits))
		}
		return &Literal{Pos: p.next(), Value: value}
	case identifier:
		return p.startingWithName()
	case primitive:
		return p.afterType(p.typ())
	}
	switch p.tok.text {
	case "this":
		return &This{Pos: p.next()}
	case "super":
		return p.super(&Super{Pos: p.next()})
	case "new":
		return p.creation(nil)
	case "switch":
		return p.switchOn(true)
	case "void":
		if p.peek(1).text == "." {
			return p.afterType(&Type{Pos: p.next(), Name: "void"})
		}
	}
	p.failHere(text.M("javac.syntax.expression-start"))
	return nil
}

func (p *parser) startingWithName() Expr {
	name := p.tok.text
	switch p.peek(1).text {
	case "->":
		if !p.inKey {
			return p.lambda(p.here(), []*Variable{p.bareParam()})
		}
	case "(":
		at := p.next()
		return &Call{Pos: p.here(), NameAt: at, Name: name, Args: p.arguments()}
	}
	return &Name{Pos: p.next(), Name: name}
}

func (p *parser) super(x *Super) Expr {
	if !p.is(".") && !p.is("::") && !p.is("(") {
		p.missing("'.'")
	}
	if next := p.peek(1); p.is(".") && next.kind != identifier && next.text != "<" {
		p.next()
		p.name()
	}
	return x
}

// afterType reads what makes an expression of a type. It leaves a "::" for suffixes.
func (p *parser) afterType(t *Type) Expr {
	if p.is("::") {
		return t
	}
	if !p.is(".") {
		p.failHere(text.M("javac.syntax.expected", "what", "'.class'"))
	}
	literal := &ClassLiteral{Pos: p.next(), Of: t}
	p.expect("class")
	return literal
}

// asType reads a name or a chain of them as a type. It is nil for any other expression.
func asType(x Expr) *Type {
	switch x := x.(type) {
	case *Name:
		return &Type{Pos: x.Pos, Name: x.Name}
	case *Select:
		if qualifier := asType(x.X); qualifier != nil {
			return &Type{Pos: x.Pos, Name: x.Name, Qualifier: qualifier}
		}
	}
	return nil
}

func (p *parser) suffixes(x Expr) Expr {
	for {
		switch op := p.tok.text; op {
		case ".":
			if p.peek(1).text == "super" && p.peek(2).text == "(" {
				return x // it is the Outer of a Delegate
			}
			x = p.selection(x)
		case "[":
			x = p.index(x)
		case "::":
			x = p.methodRef(x)
		case "++", "--":
			x = &Unary{Pos: p.next(), Op: op, X: x, Postfix: true}
		case "(":
			switch x.(type) {
			case *This, *Super:
				p.failHere(text.M("javac.syntax.delegate"))
			}
			return x
		case "<":
			generic := p.genericType(x)
			if generic == nil {
				return x
			}
			x = generic
		default:
			return x
		}
		p.link()
	}
}

// genericType reads the rest of a type such as List<String> before a "::". It is nil if the "<" is a comparison.
func (p *parser) genericType(x Expr) *Type {
	end := p.skipTypeArguments(0, 1)
	if end == noType || p.peek(p.skipBrackets(end)).text != "::" {
		return nil
	}
	t := asType(x)
	if t == nil {
		return nil
	}
	t.Args = p.typeArguments()
	return p.brackets(t)
}

func (p *parser) index(x Expr) Expr {
	if p.peek(1).text == "]" {
		if t := asType(x); t != nil {
			return p.afterType(p.brackets(t))
		}
	}
	index := &Index{Pos: p.next(), X: x, Index: p.expression()}
	p.expect("]")
	return index
}

func (p *parser) methodRef(x Expr) Expr {
	ref := &MethodRef{Pos: Start(x), X: x, Name: "new"}
	if p.next(); p.is("<") {
		p.typeArguments()
	}
	if !p.take("new") {
		ref.Name = p.name()
	}
	return ref
}

func (p *parser) selection(x Expr) Expr {
	dot := p.next()
	if p.is("new") {
		return p.creation(x)
	}
	if p.tok.kind == keyword {
		switch t := asType(x); {
		case t == nil:
		case p.take("class"):
			return &ClassLiteral{Pos: dot, Of: t}
		case p.take("this"):
			return &This{Pos: dot, Of: t}
		case p.take("super"):
			return p.super(&Super{Pos: dot, Of: t})
		}
	}
	var typeArgs []*Type
	if p.is("<") {
		typeArgs = p.typeArguments()
	}
	name := p.name()
	if typeArgs == nil && !p.is("(") {
		return &Select{Pos: dot, X: x, Name: name}
	}
	return &Call{Pos: p.here(), NameAt: dot, X: x, TypeArgs: typeArgs, Name: name, Args: p.arguments()}
}

func (p *parser) arguments() (args []Expr) {
	if p.expect("("); !p.is(")") {
		args = separated(p, ",", p.expression)
	}
	if !p.take(")") {
		p.missingEither(")", ",")
	}
	return args
}

func (p *parser) creation(outer Expr) Expr {
	pos := p.next()
	if p.is("<") {
		p.typeArguments()
	}
	if p.annotations(); p.tok.kind != primitive && p.tok.kind != identifier {
		p.name()
	}
	isPrimitive := p.tok.kind == primitive
	t := p.explicit(p.elementType(true))
	if p.annotations(); outer == nil && (isPrimitive || p.is("[")) {
		return p.arrayCreation(pos, t)
	}
	if !p.is("(") {
		p.failHere(text.M("javac.syntax.either-expected", "one", "'('", "other", "'['"))
	}
	object := &New{Pos: pos, Outer: outer, Type: t, Args: p.arguments()}
	if p.is("{") {
		object.Body = p.anonymousClass()
	}
	return object
}

func (p *parser) arrayCreation(pos Pos, elem *Type) Expr {
	array := &NewArray{Pos: pos, Type: elem}
	if !p.is("[") {
		p.missing("'['")
	}
	if elem.Diamond {
		p.failHere(text.M("javac.syntax.diamond-array"))
	}
	for p.is("[") && p.peek(1).text != "]" {
		p.link()
		array.Type = &Type{Pos: p.next(), Elem: array.Type}
		array.Lengths = append(array.Lengths, p.expression())
		p.expect("]")
	}
	array.Type = p.brackets(array.Type)
	switch {
	case array.Lengths != nil && p.is("{"):
		p.failHere(text.M("javac.syntax.length-and-elements"))
	case p.is("{"):
		array.Elements = p.elements(p.initialValue)
	case array.Lengths == nil:
		p.failHere(text.M("javac.syntax.array-length"))
	}
	return array
}

func (p *parser) initialValue() Expr {
	if p.is("{") {
		return p.elements(p.initialValue)
	}
	return p.expression()
}

func (p *parser) elements(element func() Expr) *Elements {
	outer := p.enter()
	elements := &Elements{Pos: p.next()}
	for more := !p.take(","); more && !p.is("}"); more = p.take(",") {
		elements.List = append(elements.List, element())
	}
	p.expect("}")
	p.leave(outer)
	return elements
}
