package maven

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// isLoose reports whether the first class is one that the parser has put around loose code.
func (s *section) isLoose() bool {
	class := s.Classes[0]
	at := s.body.at(class.Pos)
	for ; at+1 < len(s.body) && !s.body[at].isOutermost(";", "{"); at++ {
		if s.body[at].isOutermost("class", "interface", "enum", "record") && s.body[at+1].Text == class.Name {
			return false
		}
	}
	return true
}

// wrap writes out the class that the parser made. The code is what is left without the other classes.
func wrap(class *syntax.Class, code tokens) string {
	var members []string
	var main *syntax.Method
	fields := map[int]*syntax.Variable{}
	for _, member := range class.Members {
		switch member := member.(type) {
		case *syntax.Variable:
			fields[code.at(member.Pos)] = member
		case *syntax.Class:
			members = append(members, declare(member.Modifiers, code.takeDeclaration(member.Pos)))
		case *syntax.Method:
			if member.Name == "main" && member.Pos == class.Pos {
				main = member
			} else {
				members = append(members, declare(member.Modifiers, code.takeDeclaration(member.Pos)))
			}
		}
	}
	members = append(liftFields(code, fields, main), members...)
	if main != nil {
		statements := strings.Trim(code.String(), "\r\n")
		members = append(members, "public static void main(String[] "+main.Params[0].Name+") throws Exception {\n"+indent(statements)+"\n}")
	}
	return "\n\npublic class " + class.Name + " {\n" + indent(strings.Join(members, "\n\n")) + "\n}"
}

// indent moves a text block's lines all alike, which leaves its value as it is.
func indent(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.TrimRight(line, "\r") != "" {
			lines[i] = "    " + line
		}
	}
	return strings.Join(lines, "\n")
}

// declare spells a member, and makes it static if the parser did.
func declare(modifiers syntax.Modifiers, member tokens) string {
	if modifiers.Has(syntax.Static) && !slices.ContainsFunc(member, func(t token) bool { return t.isOutermost("static") }) {
		first := slices.IndexFunc(member, func(t token) bool { return t.Text != "" })
		if member[first].isOutermost("public", "protected", "private") {
			member[first].Text += " static"
		} else {
			member[first].Text = "static " + member[first].Text
		}
	}
	return strings.TrimSpace(member.String())
}

// liftFields takes the variables that have become fields out of the code, and leaves their assignments behind.
func liftFields(code tokens, fields map[int]*syntax.Variable, main *syntax.Method) (declarations []string) {
	isName := map[int]bool{}
	for at := range fields {
		isName[at] = true
	}
	if main != nil {
		for _, statement := range main.Body().Stmts {
			if local, is := statement.(*syntax.Variable); is {
				isName[code.at(local.Pos)] = true
			}
		}
	}
	for at := 0; at < len(code); at++ {
		if !isName[at] {
			continue
		}
		start, end := code.startOf(at), code.after(at, ";")
		var names []int
		for ; at < end; at++ {
			if isName[at] {
				names = append(names, at)
			}
		}
		if at--; slices.ContainsFunc(names, func(name int) bool { return fields[name] != nil }) {
			declarations = append(declarations, lift(code, start, append(names, end), fields)...)
		}
	}
	return declarations
}

// lift splits a declaration such as "int a = f(), b = 2;". Each declarator runs from its name to the comma before the next,
// and the last of the names is the declaration's end.
func lift(code tokens, start int, names []int, fields map[int]*syntax.Variable) (declarations []string) {
	end := names[len(names)-1]
	kind := slices.Clone(code[start:names[0]])
	gap := kind[0].Gap
	kind[0].Gap = ""
	var statements []string
	for i, name := range names[:len(names)-1] {
		declarator, field := code[name:names[i+1]-1], fields[name]
		equals := slices.IndexFunc(declarator, func(t token) bool { return t.Text == "=" })
		switch {
		case field == nil:
			statements = append(statements, slices.Concat(kind, declarator).String()+";")
		case field.Value != nil || equals < 0:
			declarations = append(declarations, declare(field.Modifiers, slices.Concat(kind, declarator))+";")
		default:
			unfinal := slices.DeleteFunc(slices.Concat(kind, declarator[:equals]), func(t token) bool { return t.Text == "final" })
			unfinal[0].Gap = ""
			declarations = append(declarations, declare(field.Modifiers, unfinal)+";")
			value := declarator[equals+1:].String()
			if declarator[equals+1].Text == "{" {
				value = " new " + field.Type.String() + value
			}
			statements = append(statements, field.Name+" ="+value+";")
		}
	}
	code[start:end].take()
	if statements != nil {
		code[start].Gap, code[start].Text = gap, strings.Join(statements, " ")
	}
	return declarations
}
