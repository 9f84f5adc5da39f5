package syntax

import (
	"slices"
	"sort"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// looseCode is what a paste has outside any class.
type looseCode struct {
	start, end Pos
	members    []Member
	statements []Stmt
}

func (l *looseCode) found() bool { return l.start.Line != 0 }

func (p *parser) loosePiece(header Header, loose *looseCode) {
	switch {
	case header.Modifiers&^Final != 0 || p.atMethod():
		if p.tok.kind == identifier && p.peek(1).text == "(" { // a constructor, of a class whose name is not given
			p.failHere(text.M("javac.syntax.class-expected"))
		}
		loose.members = p.memberAfter(header, &Class{}, loose.members)
		p.atMost(len(loose.members), MaxMembers, "javac.syntax.many-members")
	case header.Modifiers != 0 || header.Annotations != nil:
		loose.statements = p.locals(loose.statements, header, p.typeOrVar())
		p.expect(";")
	default:
		p.refuseOrphan()
		loose.statements = p.blockStatement(loose.statements)
	}
	loose.end = Pos{p.prevEnd.Line, p.prevEnd.Column - 1}
}

func (p *parser) atMethod() bool {
	if p.is("void") || p.is("<") {
		return true
	}
	end := p.skipType(0, 0)
	if end == noType || p.peek(end).kind != identifier || p.peek(end+1).text != "(" {
		return false
	}
	after := p.peek(p.skipParentheses(end + 1)).text
	return after == "{" || after == "throws"
}

func isMain(member Member) bool {
	method, is := member.(*Method)
	return is && method.Name == "main"
}

func hasMain(class *Class) bool { return slices.ContainsFunc(class.Members, isMain) }

// wrap adds a class for the loose code, if there is any, to its file.
func (p *parser) wrap(loose *looseCode, file *File) *File {
	if !loose.found() {
		return file
	}
	p.countClass()
	class := &Class{Header: Header{Pos: loose.start, Name: "Main", Modifiers: Public}, Members: loose.members}
	for slices.ContainsFunc(file.Classes, func(other *Class) bool { return other.Name == class.Name }) {
		class.Name += "_"
	}
	action := slices.IndexFunc(loose.statements, func(s Stmt) bool { _, is := s.(*Variable); return !is })
	if action < 0 && !hasMain(class) && slices.ContainsFunc(file.Classes, hasMain) {
		// The program is whole without it, so it has strayed out of a class.
		p.fail(loose.start, text.M("javac.syntax.class-expected"))
	}
	nest(file, class, loose.statements)
	switch {
	case action >= 0 && hasMain(class):
		p.fail(loose.statements[action].At(), text.M("javac.syntax.outside-main"))
	case action < 0 && (hasMain(class) || slices.ContainsFunc(loose.members, isAnnotatedMethod)):
		p.declareFields(class, loose.statements)
	case loose.statements != nil:
		p.addMain(class, loose)
	}
	p.atMost(len(class.Members), MaxMembers, "javac.syntax.many-members")
	file.Classes = slices.Insert(file.Classes, 0, class)
	return file
}

// nest moves a file's classes into the class of the loose code, if one is written as a member or uses that code's names.
// They move together, so that they still see each other.
func nest(file *File, class *Class, statements []Stmt) {
	used := map[string]bool{}
	for _, other := range file.Classes {
		noteFreeNames(other, used)
	}
	needed := slices.ContainsFunc(file.Classes, func(other *Class) bool { return other.Modifiers.Has(Static | Private | Protected) })
	for _, member := range class.Members {
		needed = needed || used[declaredName(member)]
	}
	for _, statement := range statements {
		needed = needed || used[declaredName(statement)]
	}
	if !needed {
		return
	}
	for _, other := range file.Classes {
		other.Modifiers |= Static
		class.Members = append(class.Members, other)
	}
	file.Classes = nil
}

// declaredName is that of a variable or, with parentheses, of a method. It is empty for anything else.
func declaredName(node Node) string {
	switch node := node.(type) {
	case *Variable:
		return node.Name
	case *Method:
		return node.Name + "()"
	}
	return ""
}

// isAnnotatedMethod is true of a test, which needs no main.
func isAnnotatedMethod(member Member) bool {
	method, is := member.(*Method)
	return is && slices.ContainsFunc(method.Annotations, func(a Annotation) bool { return a.Name != "Override" })
}

// declareFields puts variables among the members, in the order of the source.
func (p *parser) declareFields(class *Class, variables []Stmt) {
	for _, statement := range variables {
		field := statement.(*Variable)
		if field.Type == nil {
			p.fail(field.Pos, text.M("javac.syntax.var-here"))
		}
		if hasMain(class) {
			field.Modifiers |= Static
		}
		class.Members = append(class.Members, field)
	}
	sort.SliceStable(class.Members, func(i, j int) bool { return class.Members[i].At().Before(class.Members[j].At()) })
}

// addMain makes a method of the statements. The members become static so that it can reach them, and a variable that
// they use becomes a field so that they can reach that.
func (p *parser) addMain(class *Class, loose *looseCode) {
	used := map[string]bool{}
	for _, member := range class.Members {
		noteFreeNames(member, used)
		switch member := member.(type) {
		case *Method:
			member.Modifiers |= Static
		case *Variable:
			member.Modifiers |= Static
		}
	}
	body := &Block{Pos: loose.start, End: loose.end}
	args := "args"
	for _, statement := range loose.statements {
		variable, is := statement.(*Variable)
		if is && variable.Name == args {
			args += "$"
		}
		if is && used[variable.Name] && variable.Type != nil {
			field, assignment := hoist(variable)
			class.Members, statement = append(class.Members, field), assignment
		}
		body.Stmts = append(body.Stmts, statement)
	}
	members, err := ParseMembers(p.file, class, "public static void main(java.lang.String[] "+args+") throws java.lang.Exception;", loose.start)
	if err != nil {
		panic(err)
	}
	main := members[0].(*Method)
	main.Body = func() *Block { return body }
	class.Members = append(class.Members, main)
}

// noteFreeNames adds the names that a member uses and does not declare.
func noteFreeNames(member Member, used map[string]bool) {
	var names []string
	declared := map[string]bool{}
	Inspect(member, func(node Node) bool {
		switch node := node.(type) {
		case *Name:
			names = append(names, node.Name)
		case *Call:
			if node.X == nil {
				names = append(names, node.Name+"()")
			}
		case *Variable, *Method:
			declared[declaredName(node)] = true
		}
		return true
	})
	for _, name := range names {
		used[name] = used[name] || !declared[name]
	}
}

// hoist splits a local into a static field and the statement that gives it its value.
func hoist(local *Variable) (*Variable, Stmt) {
	pos, value := local.Pos, local.Value
	field := &Variable{Header: Header{Pos: pos, Name: local.Name, Modifiers: Static}, Type: local.Type}
	switch given := value.(type) {
	case nil:
		return field, &Block{Pos: pos, End: pos}
	case *Literal: // it may have to stay a constant
		field.Modifiers, field.Value = Static|local.Modifiers, value
		return field, &Block{Pos: pos, End: pos}
	case *Elements:
		if local.Type.Elem != nil {
			value = &NewArray{Pos: given.Pos, Type: local.Type, Elements: given}
		} else {
			return field, local
		}
	}
	return field, &Do{Pos: pos, X: &Assign{Pos: pos, Target: &Name{Pos: pos, Name: local.Name}, Value: value}}
}
