package flow

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/stack"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
	"github.com/zkplayground/zkplayground/internal/lang/java/typed"
)

// exit is a jump on its way to its label. A return has none.
type exit struct {
	state
	pos   syntax.Pos
	label *typed.Label
	way   way
}

type way uint8

const (
	leaving way = iota
	continuing
	yieldingFalse // a yield is two exits, so that a switch can be a condition
)

func (w *walker) jump(pos syntax.Pos, label *typed.Label, way way) {
	w.exits = append(w.exits, exit{w.state, pos, label, way})
	w.stop()
}

func (w *walker) stop() { w.state, w.alive = state{}, false }

// land joins to this place the jumps to a label, which are among the exits from some index on.
func (w *walker) land(since int, label *typed.Label, way way) {
	if label == nil {
		return
	}
	others := slices.DeleteFunc(w.exits[since:], func(e exit) bool {
		arrives := e.label == label && e.way == way
		if arrives {
			w.state, w.alive = w.or(e.state), true
		}
		return arrives
	})
	w.exits = w.exits[:since+len(others)]
}

func (w *walker) statements(list []typed.Stmt) {
	for _, statement := range list {
		w.statement(statement)
	}
}

func (w *walker) statement(statement typed.Stmt) {
	stack.Spare()
	if statement == nil {
		return
	}
	if !w.alive {
		w.blame(reachability, statement.At(), text.M("javac.flow.unreachable"))
		w.alive = true
	}
	switch s := statement.(type) {
	case *typed.Block:
		since := len(w.exits)
		w.statements(s.Stmts)
		w.land(since, s.Label, leaving)
	case *typed.Declare:
		w.declare(s)
	case *typed.Do:
		w.expression(s.X)
	case *typed.If:
		w.branch(s)
	case *typed.Loop:
		w.loop(s)
	case *typed.Break:
		w.jump(s.Pos, s.Label, leaving)
	case *typed.Continue:
		w.jump(s.Pos, s.Label, continuing)
	case *typed.Return:
		w.expression(s.Value)
		w.jump(s.Pos, nil, leaving)
	case *typed.Yield:
		yes, no := w.condition(s.Value)
		w.exits = append(w.exits, exit{yes, s.Pos, s.Label, leaving}, exit{no, s.Pos, s.Label, yieldingFalse})
		w.stop()
	case *typed.Throw:
		w.throw(s)
	case *typed.Assert:
		before := w.state
		yes, no := w.condition(s.Cond)
		w.state = no
		w.expression(s.Failure)
		w.state = before.or(yes)
	case *typed.Monitor:
		w.expression(s.On)
		w.statement(s.Body)
	case *typed.Try:
		w.try(s)
	case *typed.Switch:
		since := len(w.exits)
		w.cases(s, false)
		w.land(since, s.Label, leaving)
	case *typed.Delegate:
		w.delegate(s)
	}
}

func (w *walker) declare(s *typed.Declare) {
	w.declareBlank(s.Local)
	if s.Value != nil {
		w.expression(s.Value)
		w.forget(s.Local)
	}
}

// branch takes both ways to be reachable whatever the condition, so that "if (DEBUG)" is no mistake.
func (w *walker) branch(s *typed.If) {
	yes, no := w.condition(s.Cond)
	w.state = yes
	w.statement(s.Then)
	after, alive := w.state, w.alive
	w.state, w.alive = no, true
	w.statement(s.Else)
	w.state, w.alive = w.or(after), w.alive || alive
}

func isConstant(x typed.Expr, value bool) bool {
	constant, is := x.(*typed.Constant)
	return is && constant.Value == value
}

func (w *walker) loop(s *typed.Loop) {
	exits, stores, declared := len(w.exits), len(w.stores), w.bits
	var out state
	ends := false
	test := func() {
		if s.Cond != nil {
			w.state, out = w.condition(s.Cond)
			ends = w.alive && !isConstant(s.Cond, true)
			w.alive = w.alive && !isConstant(s.Cond, false)
		}
	}
	if !s.BodyFirst {
		test()
	}
	w.statement(s.Body)
	w.land(exits, s.Label, continuing)
	w.expressions(s.Update)
	if s.BodyFirst {
		test()
	}
	for _, store := range w.stores[stores:] {
		if store.bit < declared && w.assigned.has(store.bit) {
			w.assignedAgain(store.target, "javac.flow.assigned-in-loop")
		}
	}
	w.state, w.alive = out, ends
	w.land(exits, s.Label, leaving)
}

// cases leaves the jumps out of the switch among the exits.
func (w *walker) cases(s *typed.Switch, yields bool) {
	w.expression(s.On)
	entry, exhaustive := w.state, false
	var out state
	ends := false
	w.stop()
	for i, clause := range s.Cases {
		w.state, w.alive, exhaustive = w.or(entry), true, exhaustive || len(clause.Keys) == 0
		w.statements(clause.Body)
		if clause.Arrow || i == len(s.Cases)-1 {
			if yields && w.alive {
				w.blame(reachability, endOf(clause, s), text.M("javac.flow.missing-yield"))
			}
			out, ends = out.or(w.state), ends || w.alive
			w.stop()
		}
		for _, statement := range clause.Body { // its variables are in scope in the later cases
			if declared, is := statement.(*typed.Declare); is {
				entry.unassigned = entry.unassigned.with(w.bit(declared.Local))
				if declared.Value != nil {
					entry.assigned = entry.assigned.with(w.bit(declared.Local))
				}
			}
		}
	}
	if w.state, w.alive = out, ends; !exhaustive {
		w.state, w.alive = out.or(entry), true
	}
}

func endOf(clause typed.Case, s *typed.Switch) syntax.Pos {
	if clause.Arrow && len(clause.Body) > 0 {
		if block, is := clause.Body[0].(*typed.Block); is {
			return block.End
		}
	}
	return s.End
}
