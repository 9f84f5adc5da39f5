package complete

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

// maxDepth bounds the links of a chain of calls and variables, which may be circular.
const maxDepth = 20

// value is an object of a library class, or the class itself. Its class is nil if that is unknown.
type value struct {
	class   *class
	isClass bool
}

// valueEndingAt works out a chain of names and calls from its last word.
func (w words) valueEndingAt(end, depth int) value {
	name := end
	if w.at(end) == ")" {
		name = w.opener(end, "(", ")") - 1
	}
	switch word := w.at(name); {
	case depth == 0:
		return value{}
	case word == `"` && name == end:
		return value{class: findClass("String")}
	case !isName(word):
		return value{}
	case w.at(name-1) == "new":
		return value{class: findClass(word)}
	case w.at(name-1) == "." && w.at(name-2) != "this":
		return w.valueEndingAt(name-2, depth-1).member(word)
	}
	if declared, is := w.declaration(name, depth-1); is {
		return declared
	}
	return value{findClass(w[name]), true}
}

func (v value) member(name string) value {
	for owner, member := range v.class.members() {
		switch member := member.(type) {
		case *syntax.Class:
			if member.Name == name {
				return value{owner.nested(member), true}
			}
		case *syntax.Constant:
			if member.Name == name {
				return value{class: owner}
			}
		case *syntax.Variable:
			if member.Name == name {
				return value{class: classOf(member.Type)}
			}
		case *syntax.Method:
			if result := classOf(member.Result); member.Name == name && result != nil {
				return value{class: result}
			}
		}
	}
	return value{}
}

// declaration finds that of a variable or a method: the nearest before its use, or else the first after it.
func (w words) declaration(use, depth int) (declared value, found bool) {
	for distance := 1; distance < len(w); distance++ {
		at := use - distance
		if at < 0 {
			at = distance
		}
		if at != use && w[at] == w[use] {
			if declared, found = w.declaredAt(at, depth); found {
				return declared, true
			}
		}
	}
	return value{}, false
}

func (w words) declaredAt(name, depth int) (declared value, found bool) {
	before := name - 1
	if w.at(before) == ">" && w.at(before-1) != "-" {
		before = w.opener(before, "<", ">") - 1
	}
	switch word := w.at(before); {
	case word == "var" && w.at(name+1) == "=":
		return value{class: w.valueEndingAt(name+slices.Index(w[name:], ";")-1, depth).class}, true
	case word == "]" || word == "class" || word == "interface" || word == "enum":
		return value{}, true
	case isCapitalized(word):
		return value{class: findClass(word)}, true
	case w.isArrow(name + 1):
		return w.lambdaParameter(name, 0, 1, depth), true
	}
	last := name
	for w.at(last+1) == "," {
		last += 2
	}
	if w.at(last+1) != ")" || !w.isArrow(last+2) {
		return value{}, false
	}
	start := w.opener(name, "(", ")")
	return w.lambdaParameter(start, (name-start)/2, (last-start+1)/2, depth), true
}

func (w words) isArrow(index int) bool { return w.at(index) == "-" && w.at(index+1) == ">" }

// lambdaParameter looks among the parameters of the call that a lambda stands in for an interface that it fits.
func (w words) lambdaParameter(start, index, count, depth int) value {
	called := w.opener(start, "(", ")") - 1
	owner := findClass(w.at(called))
	if w.at(called-1) == "." {
		owner = w.valueEndingAt(called-2, depth).class
	}
	for _, method := range owner.methods() {
		for _, param := range method.Params {
			taken := classOf(param.Type)
			if method.Name != w.at(called) || taken == nil || taken.Kind != syntax.Interface {
				continue
			}
			if own := taken.methods(); len(own) == 1 && len(own[0].Params) == count {
				return value{class: classOf(own[0].Params[index].Type)}
			}
		}
	}
	return value{}
}
