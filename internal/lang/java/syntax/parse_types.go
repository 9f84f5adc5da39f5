package syntax

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// String spells the type as source.
func (t *Type) String() string {
	switch {
	case t.Elem != nil:
		return t.Elem.String() + "[]"
	case t.Extends != nil:
		return "? extends " + t.Extends.String()
	case t.Super != nil:
		return "? super " + t.Super.String()
	}
	name := t.Name
	if t.Qualifier != nil {
		name = t.Qualifier.String() + "." + name
	}
	if t.Args == nil && !t.Diamond {
		return name
	}
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = arg.String()
	}
	return name + "<" + strings.Join(args, ", ") + ">"
}

func (t *Type) isVar() bool { return t.Name == "var" && t.Qualifier == nil && t.Args == nil }

// typ reads a type that is not "var".
func (p *parser) typ() *Type { return p.explicit(p.typeOrVar()) }

func (p *parser) explicit(t *Type) *Type {
	elem := t
	for elem.Elem != nil {
		elem = elem.Elem
	}
	if elem.isVar() {
		p.fail(elem.Pos, text.M("javac.syntax.var-here"))
	}
	return t
}

func (p *parser) typeOrVar() *Type {
	outer := p.enter()
	t := p.brackets(p.elementType(false))
	p.leave(outer)
	return t
}

func (p *parser) elementType(diamond bool) *Type {
	p.annotations()
	t := &Type{Pos: p.tok.pos, Name: p.tok.text}
	switch {
	case p.tok.kind == primitive:
		p.next()
		return t
	case p.is("void"):
		p.failHere(text.M("javac.syntax.void-here"))
	case p.tok.kind != identifier:
		p.failHere(text.M("javac.syntax.type-start"))
	}
	p.next()
	for {
		if p.is("<") && diamond && p.peek(1).text == ">" {
			p.next()
			p.next()
			t.Diamond = true
		} else if p.is("<") {
			t.Args = p.typeArguments()
		}
		if !p.is(".") || p.peek(1).text == "class" {
			return t
		}
		p.link()
		t = &Type{Pos: p.next(), Qualifier: t}
		p.annotations()
		t.Name = p.name()
	}
}

// brackets makes an array of a type for each pair that follows.
func (p *parser) brackets(t *Type) *Type {
	outer := p.enter()
	for {
		if p.is("@") && p.peek(p.skipAnnotations(0)).text == "[" {
			p.annotations()
		}
		if !p.is("[") {
			p.leave(outer)
			return t
		}
		p.link()
		t = &Type{Pos: p.next(), Elem: t}
		p.expect("]")
	}
}

func (p *parser) typeArguments() []*Type {
	p.expect("<")
	args := separated(p, ",", p.typeArgument)
	if !p.take(">") {
		p.missingEither(">", ",")
	}
	return args
}

func (p *parser) typeArgument() *Type {
	p.annotations()
	if !p.is("?") {
		return p.typ()
	}
	wildcard := &Type{Pos: p.next(), Name: "?"}
	if p.take("extends") {
		wildcard.Extends = p.typ()
	} else if p.take("super") {
		wildcard.Super = p.typ()
	}
	return wildcard
}

func (p *parser) typeParams() []TypeParam {
	if !p.take("<") {
		return nil
	}
	params := separated(p, ",", func() TypeParam {
		p.annotations()
		param := TypeParam{Pos: p.tok.pos}
		if param.Name = p.typeName(); p.take("extends") {
			param.Bounds = separated(p, "&", p.typ)
		}
		return param
	})
	p.expect(">")
	return params
}

// typeName reads the name of a type that is being declared.
func (p *parser) typeName() string {
	switch p.tok.text {
	case "var", "yield", "record", "sealed", "permits":
		p.failHere(text.M("javac.syntax.restricted-name", "name", p.tok.text))
	}
	return p.name()
}

// A type and an expression can begin alike, so these look ahead. Each takes the distance of a token and returns that of
// the token after what it has skipped, or noType.
const noType = -1

// maxTypeNesting keeps a long list of comparisons from being searched again and again for a closing ">".
const maxTypeNesting = 32

func (p *parser) skipType(n, nesting int) int {
	n = p.skipAnnotations(n)
	if p.peek(n).kind == primitive {
		return p.skipBrackets(n + 1)
	}
	for p.peek(n).kind == identifier {
		if n++; p.peek(n).text == "<" {
			if n = p.skipTypeArguments(n, nesting+1); n == noType {
				break
			}
		}
		if p.peek(n).text != "." || p.peek(n+1).kind != identifier && p.peek(n+1).text != "@" {
			return p.skipBrackets(n)
		}
		n = p.skipAnnotations(n + 1)
	}
	return noType
}

func (p *parser) skipBrackets(n int) int {
	for {
		open := p.skipAnnotations(n)
		if p.peek(open).text != "[" || p.peek(open+1).text != "]" {
			return n
		}
		n = open + 2
	}
}

func (p *parser) skipTypeArguments(n, nesting int) int {
	for nesting <= maxTypeNesting {
		n = p.skipAnnotations(n + 1)
		if p.peek(n).text != "?" {
			n = p.skipType(n, nesting)
		} else if n++; p.peek(n).text == "extends" || p.peek(n).text == "super" {
			n = p.skipType(n+1, nesting)
		}
		if n != noType && p.peek(n).text == ">" {
			return n + 1
		}
		if n == noType || p.peek(n).text != "," {
			break
		}
	}
	return noType
}

func (p *parser) skipAnnotations(n int) int {
	for p.peek(n).text == "@" && p.peek(n+1).kind == identifier {
		for n += 2; p.peek(n).text == "."; {
			n += 2
		}
		if p.peek(n).text == "(" {
			n = p.skipParentheses(n)
		}
	}
	return n
}

func (p *parser) skipParentheses(n int) int {
	for open := 0; p.peek(n).kind != endOfFile && open <= MaxDepth; n++ {
		switch p.peek(n).text {
		case "(":
			open++
		case ")":
			if open--; open == 0 {
				return n + 1
			}
		}
	}
	return n
}
