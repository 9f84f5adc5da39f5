package syntax

import (
	"github.com/zkplayground/zkplayground/internal/base/text"
)

func (p *parser) block() *Block {
	outer := p.enter()
	block := &Block{Pos: p.expect("{"), Stmts: p.statements()}
	p.refuseOrphan()
	block.End = p.expect("}")
	p.leave(outer)
	return block
}

func (p *parser) refuseOrphan() {
	if p.is("case") || p.is("default") {
		p.failHere(text.M("javac.syntax.orphan", "word", p.tok.text))
	}
}

func (p *parser) atStatementsEnd() bool {
	return p.is("}") || p.is("case") || p.is("default") || p.tok.kind == endOfFile
}

func (p *parser) statements() (list []Stmt) {
	for !p.atStatementsEnd() {
		list = p.blockStatement(list)
	}
	return list
}

// blockStatement appends a statement, a class or the variables of one declaration.
func (p *parser) blockStatement(list []Stmt) []Stmt {
	var header Header
	switch {
	case p.is("final") || p.is("@") || p.is("abstract") || p.is("strictfp") || p.atClass():
		if header = p.modifiers(); p.atClass() {
			return append(list, p.class(header))
		}
		p.allowOnlyFinal(header)
	case !p.atVariable():
		return append(list, p.plainStatement())
	}
	list = p.locals(list, header, p.typeOrVar())
	p.expect(";")
	return list
}

// atVariable reports whether a declaration without modifiers begins here.
func (p *parser) atVariable() bool {
	if p.is("void") && p.peek(1).kind == identifier {
		p.failHere(text.M("javac.syntax.nested-method"))
	}
	if p.tok.kind != identifier && p.tok.kind != primitive || p.is("yield") {
		return false
	}
	end := p.skipType(0, 0)
	if end == noType {
		return p.atBrokenGenericType()
	}
	after := p.peek(end)
	if after.kind == identifier {
		return true
	}
	if p.peek(end-1).kind != identifier && after.text != "." && after.text != "::" && after.text != "[" && after.kind != malformed {
		p.failHere(text.M("javac.syntax.not-statement"))
	}
	return p.tok.kind == primitive && after.text == "["
}

// atBrokenGenericType reports whether what follows is more like "List<String names" than a comparison.
func (p *parser) atBrokenGenericType() bool {
	if p.peek(1).text != "<" {
		return false
	}
	end := p.skipType(2, 1)
	return end == noType && p.peek(2).kind != literal || end != noType && (p.peek(end).kind == identifier || p.peek(end).text == ",")
}

func (p *parser) locals(list []Stmt, header Header, t *Type) []Stmt {
	for more := true; more; {
		local := p.declarator(p.named(header), t)
		more = p.take(",")
		if t.isVar() {
			p.infer(local)
			if more {
				p.fail(t.Pos, text.M("javac.syntax.var-compound"))
			}
		} else {
			p.explicit(t)
		}
		list = append(list, local)
	}
	return list
}

// infer takes away the type of a variable that is declared with "var".
func (p *parser) infer(variable *Variable) {
	if !variable.Type.isVar() {
		p.explicit(variable.Type)
		return
	}
	if _, is := variable.Value.(*Elements); is {
		p.fail(variable.Pos, text.M("javac.syntax.var-elements"))
	}
	variable.Type = nil
}

// statement reads one where no declaration may stand.
func (p *parser) statement() Stmt {
	if p.atStatementsEnd() {
		p.refuseOrphan()
		p.failHere(text.M("javac.syntax.statement-start"))
	}
	statement := p.blockStatement(nil)[0]
	switch statement.(type) {
	case *Variable, *Class:
		p.fail(statement.At(), text.M("javac.syntax.declaration-here"))
	}
	return statement
}

func (p *parser) plainStatement() (statement Stmt) {
	if p.is("{") {
		return p.block()
	}
	outer := p.enter()
	switch pos := p.tok.pos; p.tok.text {
	case ";":
		statement = &Block{Pos: p.next(), End: pos}
	case "if":
		branch := &If{Pos: p.next(), Cond: p.condition(), Then: p.statement()}
		if statement = branch; p.take("else") {
			branch.Else = p.statement()
		}
	case "while":
		statement = &While{Pos: p.next(), Cond: p.condition(), Body: p.statement()}
	case "for":
		statement = p.forLoop()
	case "try":
		statement = p.try()
	case "switch":
		statement = p.switchOn(false)
	case "synchronized":
		statement = &Monitor{Pos: p.next(), On: p.condition(), Body: p.block()}
	case "else":
		p.failHere(text.M("javac.syntax.without", "word", "else", "needed", "if"))
	case "catch", "finally":
		p.failHere(text.M("javac.syntax.without", "word", p.tok.text, "needed", "try"))
	default:
		if label := p.tok.text; p.tok.kind == identifier && p.peek(1).text == ":" {
			statement = &Labeled{Pos: p.pass(2), Label: label, Body: p.statement()}
		} else {
			statement = p.simpleStatement()
			p.expectSemicolon()
		}
	}
	p.leave(outer)
	return statement
}

// expectSemicolon names it even at the end of the file, where loose statements may well stop.
func (p *parser) expectSemicolon() {
	if p.depth == 1 && !p.is(";") {
		p.fail(p.prevEnd, text.M("javac.syntax.expected", "what", "';'"))
	}
	p.expect(";")
}

// simpleStatement reads one that ends with a semicolon, up to that.
func (p *parser) simpleStatement() Stmt {
	pos := p.tok.pos
	switch word := p.tok.text; {
	case p.take("do"):
		loop := &While{Pos: pos, Body: p.statement(), BodyFirst: true}
		p.expect("while")
		loop.Cond = p.condition()
		return loop
	case p.take("break") || p.take("continue"):
		jump := &Jump{Pos: pos, Continue: word == "continue"}
		if p.tok.kind == identifier {
			jump.Label = p.name()
		}
		return jump
	case p.take("return"):
		if p.is(";") {
			return &Return{Pos: pos}
		}
		return &Return{Pos: pos, Value: p.expression()}
	case p.take("throw"):
		return &Throw{Pos: pos, Value: p.expression()}
	case p.take("assert"):
		assertion := &Assert{Pos: pos, Cond: p.expression()}
		if p.take(":") {
			assertion.Message = p.expression()
		}
		return assertion
	case word == "yield" && p.atYield():
		return &Yield{Pos: p.next(), Value: p.expression()}
	case (word == "this" || word == "super") && p.peek(1).text == "(":
		return p.delegate(nil)
	}
	x := p.expression()
	if p.take(".") {
		return p.delegate(x)
	}
	return &Do{Pos: pos, X: p.effective(x)}
}

func (p *parser) delegate(outer Expr) Stmt {
	super := p.is("super")
	if outer != nil && !super {
		p.failHere(text.M("javac.syntax.expression-start"))
	}
	p.next()
	return &Delegate{Pos: p.here(), Super: super, Outer: outer, Args: p.arguments()}
}

// atYield tells the statement from a variable of that name.
func (p *parser) atYield() bool {
	switch next := p.peek(1); next.text {
	case "++", "--":
		return p.peek(2).text != ";"
	case "(":
		if p.peek(2).text == ")" && p.peek(3).text != "->" {
			p.failHere(text.M("javac.syntax.yield-call"))
		}
		return true
	case "+", "-", "!", "~", ";":
		return true
	default:
		return next.kind != operator
	}
}

// effective refuses an expression that cannot be a statement.
func (p *parser) effective(x Expr) Expr {
	switch x := x.(type) {
	case *Assign, *Call, *New:
		return x
	case *Unary:
		if x.Op == "++" || x.Op == "--" {
			return x
		}
	}
	p.fail(x.At(), text.M("javac.syntax.not-statement"))
	return nil
}

func (p *parser) condition() Expr {
	p.expect("(")
	x := p.expression()
	p.expect(")")
	return x
}

func (p *parser) forLoop() Stmt {
	loop := &For{Pos: p.next()}
	p.expect("(")
	switch {
	case p.is(";"):
	case p.is("final") || p.is("@") || p.atVariable():
		loop.Init = p.locals(nil, p.variableModifiers(), p.typeOrVar())
		if variable := loop.Init[0].(*Variable); len(loop.Init) == 1 && variable.Value == nil && p.take(":") {
			each := &ForEach{Pos: loop.Pos, Var: variable, Over: p.expression()}
			p.expect(")")
			each.Body = p.statement()
			return each
		}
	case p.tok.kind == identifier && p.peek(1).text == ":":
		p.failHere(text.M("javac.syntax.for-variable"))
	default:
		loop.Init = separated(p, ",", func() Stmt {
			pos := p.tok.pos
			return &Do{Pos: pos, X: p.effective(p.expression())}
		})
	}
	if p.expect(";"); !p.is(";") {
		loop.Cond = p.expression()
	}
	if p.expect(";"); !p.is(")") {
		loop.Update = separated(p, ",", func() Expr { return p.effective(p.expression()) })
	}
	p.expect(")")
	loop.Body = p.statement()
	return loop
}

func (p *parser) try() Stmt {
	try := &Try{Pos: p.next()}
	if p.take("(") {
		for more := true; more; more = p.take(";") && !p.is(")") {
			try.Resources = append(try.Resources, p.resource())
			p.link() // each is lowered to a try around the next
		}
		p.expect(")")
	}
	try.Body = p.block()
	for p.is("catch") {
		clause := Catch{Pos: p.next()}
		p.expect("(")
		header := p.variableModifiers()
		clause.Types = separated(p, "|", p.typ)
		clause.Var = &Variable{Header: p.named(header)}
		p.expect(")")
		clause.Body = p.block()
		try.Catches = append(try.Catches, clause)
		for range clause.Types { // like else-ifs, they are tried in turn
			p.link()
		}
	}
	if p.take("finally") {
		try.Finally = p.block()
	}
	if try.Resources == nil && try.Catches == nil && try.Finally == nil {
		p.fail(try.Pos, text.M("javac.syntax.bare-try"))
	}
	return try
}

func (p *parser) resource() Node {
	if p.is("final") || p.is("@") || p.atVariable() {
		header, t := p.variableModifiers(), p.typeOrVar()
		variable := p.declarator(p.named(header), t)
		if variable.Value == nil {
			p.failHere(text.M("javac.syntax.expected", "what", "'='"))
		}
		p.infer(variable)
		return variable
	}
	x := p.expression()
	switch x.(type) {
	case *Name, *Select, *This:
	default:
		p.fail(x.At(), text.M("javac.syntax.resource"))
	}
	return x
}

func (p *parser) switchOn(yields bool) *Switch {
	choice := &Switch{Pos: p.next(), On: p.condition()}
	p.expect("{")
	for !p.is("}") {
		clause := Case{Pos: p.tok.pos}
		if p.take("case") {
			clause.Keys = separated(p, ",", p.key)
		} else if !p.take("default") {
			p.failHere(text.M("javac.syntax.case-expected"))
		}
		if clause.Arrow = p.take("->"); !clause.Arrow && !p.take(":") {
			p.missingEither(":", "->")
		}
		if len(choice.Cases) > 0 && choice.Cases[0].Arrow != clause.Arrow {
			p.fail(clause.Pos, text.M("javac.syntax.mixed-cases"))
		}
		if clause.Arrow {
			clause.Body = []Stmt{p.afterArrow(yields)}
		} else {
			clause.Body = p.statements()
		}
		choice.Cases = append(choice.Cases, clause)
	}
	choice.End = p.next()
	return choice
}

func (p *parser) key() Expr {
	if end := p.skipType(0, 0); end != noType && p.peek(end).kind == identifier && p.peek(end).pos.Line == p.tok.pos.Line {
		p.failHere(text.M("javac.syntax.pattern"))
	}
	outer := p.inKey
	p.inKey = true
	key := p.conditional()
	p.inKey = outer
	return key
}

func (p *parser) afterArrow(yields bool) Stmt {
	if pos := p.tok.pos; yields && !p.is("{") && !p.is("throw") {
		result := &Yield{Pos: pos, Value: p.expression()}
		p.expect(";")
		return result
	}
	statement := p.statement()
	switch statement.(type) {
	case *Block, *Do, *Throw:
	default:
		p.fail(statement.At(), text.M("javac.syntax.after-arrow"))
	}
	return statement
}
