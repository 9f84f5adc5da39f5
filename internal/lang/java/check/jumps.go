package check

import (
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
)

// exit is a statement around this one that a jump can leave or continue.
type exit struct {
	next   *exit
	stmt   syntax.Stmt // a loop, a switch or a *syntax.Labeled
	label  *typed.Label
	used   bool
	choice *branches // set for a switch expression
}

// inside returns the scope of a statement's body, and the label that leads out of it.
func (e *env) inside(s syntax.Stmt) (*env, *typed.Label) {
	body := e.inner()
	body.exits = &exit{next: e.exits, stmt: s, label: &typed.Label{}}
	return body, body.exits.label
}

func (x *exit) isNamed(name string) bool {
	labeled, is := x.stmt.(*syntax.Labeled)
	return is && labeled.Label == name
}

func isLoop(s syntax.Stmt) bool {
	switch s.(type) {
	case *syntax.While, *syntax.For, *syntax.ForEach:
		return true
	}
	return false
}

func (e *env) labeled(s *syntax.Labeled) typed.Stmt {
	for x := e.exits; x != nil; x = x.next {
		if x.isNamed(s.Label) {
			e.fail(s, "typing.duplicate-label", "name", s.Label)
		}
	}
	body, label := e.inside(s)
	built := sequence(s, body.statement(s.Body))
	if label.Name = s.Label; body.exits.used {
		built.Label = label
	}
	return built
}

func (e *env) jump(s *syntax.Jump) typed.Stmt {
	var loop *exit // the last one passed
	for x := e.exits; x != nil; x = x.next {
		_, isLabel := x.stmt.(*syntax.Labeled)
		if isLoop(x.stmt) {
			loop = x
		}
		switch {
		case x.choice != nil:
			e.fail(s, "typing.leaves-switch")
		case s.Label != "" && !x.isNamed(s.Label), s.Label == "" && (isLabel || s.Continue && loop != x):
		case !s.Continue:
			x.used = true
			return &typed.Break{Pos: s.Pos, Label: x.label}
		case loop != nil && loop.stmt == unlabeled(x.stmt):
			return &typed.Continue{Pos: s.Pos, Label: loop.label}
		default:
			e.fail(s, "typing.no-label", "name", s.Label)
		}
	}
	switch {
	case s.Label != "":
		e.fail(s, "typing.no-label", "name", s.Label)
	case s.Continue:
		e.fail(s, "typing.continue-outside")
	}
	e.fail(s, "typing.break-outside")
	return nil
}

func unlabeled(s syntax.Stmt) syntax.Stmt {
	if labeled, is := s.(*syntax.Labeled); is {
		return unlabeled(labeled.Body)
	}
	return s
}

func (e *env) yield(s *syntax.Yield) typed.Stmt {
	for x := e.exits; x != nil; x = x.next {
		if x.choice != nil {
			built, value := &typed.Yield{Pos: s.Pos, Label: x.label}, e.operand(s.Value)
			x.choice.results = append(x.choice.results, result{value, &built.Value})
			return built
		}
	}
	e.fail(s, "typing.yield-outside")
	return nil
}
