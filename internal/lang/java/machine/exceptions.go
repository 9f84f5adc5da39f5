package machine

import (
	"fmt"
	"path"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
	"github.com/zkplayground/zkplayground/internal/lang/java/types"
)

const (
	threadClass          = "java.lang.Thread"
	throwableClass       = "java.lang.Throwable"
	nullPointer          = "java.lang.NullPointerException"
	indexOutOfBounds     = "java.lang.ArrayIndexOutOfBoundsException"
	arrayStore           = "java.lang.ArrayStoreException"
	negativeSize         = "java.lang.NegativeArraySizeException"
	illegalArgument      = "java.lang.IllegalArgumentException"
	interruptedException = "java.lang.InterruptedException"
)

// exception is one that Go throws.
type exception struct{ class, message string }

// raise has the running thread throw.
func (m *Machine) raise(e exception) { m.running.thrown = m.throwable(m.running, e) }

func (m *Machine) raiseNull(f *frame) { m.raise(exception{nullPointer, f.code.WhyNull(f.at())}) }

func (m *Machine) throwable(t *thread, e exception) Value {
	m.fuel -= throwCost
	object, calls, message := m.New(e.class), m.capture(t, nil), Null
	if e.message != "" {
		message = m.NewString(e.message)
	}
	*m.own(object, throwableClass, "calls"), *m.own(object, throwableClass, "detailMessage") = calls, message
	return object
}

// unwind leaves frames up to a handler. A thread's first frame catches everything but a fault in the library.
func (m *Machine) unwind(t *thread, thrown Value) {
	for len(t.frames) > 0 {
		f := &t.frames[len(t.frames)-1]
		m.fuel -= 2 + len(f.code.Handlers)
		for _, h := range f.code.Handlers {
			if h.From <= f.at() && f.at() < h.To && (h.Class == nil || m.classOf(thrown).Is(h.Class)) {
				t.stack[int(f.base)+h.Register], f.pc, f.again = thrown, int32(h.Target), false
				return
			}
		}
		if done := t.pop(); done.initializes() {
			thrown = m.abandon(done.code.Function.Class, thrown)
		}
	}
	panic(fmt.Errorf("%s: %s", m.ClassName(thrown), m.Describe(Variable{Value: thrown})))
}

// mostCalls is as many as HotSpot keeps in a stack trace.
const mostCalls = 1024

// capture returns a long[] with the function and the line of each call, the innermost first.
// It leaves out the calls by which an exception of a class is being made.
func (m *Machine) capture(t *thread, making *compile.Class) Value {
	calls := make([]Value, 0, min(len(t.frames), mostCalls))
	m.fuel -= throwCost
	for i := len(t.frames) - 1; i >= 0 && len(calls) < mostCalls; i-- {
		f := &t.frames[i]
		function := f.code.Function
		m.fuel -= 5
		if making != nil && making.Is(function.Class) && (function.Name == "<init>" || function.Name == "fillInStackTrace") {
			continue
		}
		if making = nil; f.shown() {
			calls = append(calls, Value(function.ID)<<32|Value(f.code.Lines[f.at()]))
		}
	}
	array := m.array(m.class("long[]"), len(calls))
	copy(m.fields(array), calls)
	return array
}

// Origin is the Stack at which a Throwable was made.
func (m *Machine) Origin(throwable Value) []Frame {
	return m.captured(*m.own(throwable, throwableClass, "calls"))
}

// Cause is a Throwable's, or Null.
func (m *Machine) Cause(throwable Value) Value { return *m.own(throwable, throwableClass, "cause") }

func (m *Machine) captured(calls Value) (stack []Frame) {
	if calls != Null {
		functions := m.program.code.Functions()
		for _, call := range m.fields(calls) {
			stack = append(stack, describeFrame(functions[call>>32], int(call.Int())))
		}
	}
	return stack
}

// elements gives the library's calls no line, since the JDK's would be others.
func (m *Machine) elements(calls Value) Value {
	var elements []Value
	for _, f := range m.captured(calls) {
		element := m.New("java.lang.StackTraceElement")
		if f.Library {
			f.Line = -1
			if inJDK(f.Class) {
				m.SetField(element, "module", m.NewString("java.base"))
			}
		}
		m.SetField(element, "declaringClass", m.NewString(f.Class))
		m.SetField(element, "method", m.NewString(f.Method))
		m.SetField(element, "file", m.NewString(path.Base(f.File)))
		m.SetField(element, "line", Value(f.Line))
		elements = append(elements, element)
	}
	return m.NewArray("java.lang.StackTraceElement", elements...)
}

func inJDK(class string) bool { return strings.HasPrefix(class, "java.") }

func badCast(from, to *compile.Class) exception {
	home := func(class *compile.Class) string {
		for class.Elem != nil {
			class = class.Elem
		}
		if inJDK(class.Name) || class.Basic != types.Null {
			return "module java.base of loader 'bootstrap'"
		}
		return "unnamed module of loader 'app'"
	}
	homes := fmt.Sprintf("%s is in %s; %s is in %s", from.Name, home(from), to.Name, home(to))
	if home(from) == home(to) {
		homes = fmt.Sprintf("%s and %s are in %s", from.Name, to.Name, home(to))
	}
	return exception{"java.lang.ClassCastException", fmt.Sprintf("class %s cannot be cast to class %s (%s)", from.Name, to.Name, homes)}
}
