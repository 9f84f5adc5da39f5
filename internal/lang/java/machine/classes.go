package machine

import "github.com/zkplayground/zkplayground/internal/lang/java/compile"

// readiness is how far a class's initialization has come. While it runs, that is underway plus the thread's index.
type readiness int32

const (
	unready readiness = iota
	ready
	failed
	underway
)

// initializer is the thread that is at it, or -1.
func (r readiness) initializer() int { return max(-1, int(r-underway)) }

func (m *Machine) isReady(class *compile.Class) bool {
	return class.ID < len(m.readiness) && m.readiness[class.ID] == ready
}

// initialize reports whether a thread may use a class now. If not, it throws, or else it runs its instruction again
// once the class is ready.
func (m *Machine) initialize(t *thread, class *compile.Class) bool {
	m.meet(class)
	m.readiness = grown(m.readiness, class.ID)
	state := &m.readiness[class.ID]
	f := &t.frames[len(t.frames)-1]
	switch {
	case *state == ready || state.initializer() == t.index:
		return true
	case class.Initializer == nil:
		*state = ready
		return true
	case *state == failed:
		m.raise(exception{"java.lang.NoClassDefFoundError", "Could not initialize class " + class.Name})
	case *state != unready:
		t.waiting = waiting{state: Blocked, class: class}
	default:
		f.again = true
		if m.descend(t, class.Initializer, int(f.base)+f.code.Registers) {
			if !class.IsLibrary() && class.Initializer.Code().Acts() {
				m.Outside() // another thread might have been the one to run it
			}
			t.initializing++
			m.statics = grown(m.statics, class.FirstStatic+len(class.Statics))
			*state, t.frames[len(t.frames)-1].special = underway+readiness(t.index), true
		}
		return false
	}
	f.again = true
	return false
}

func (f *frame) initializes() bool { return f.code.Function == f.code.Function.Class.Initializer }

// abandon marks a class whose initializer has thrown, and returns what its user gets.
func (m *Machine) abandon(class *compile.Class, thrown Value) Value {
	m.readiness[class.ID] = failed
	if m.Is(thrown, "java.lang.Error") {
		return thrown
	}
	wrapper := m.throwable(m.running, exception{class: "java.lang.ExceptionInInitializerError"})
	*m.own(wrapper, throwableClass, "cause"), *m.own(wrapper, throwableClass, "causeIsSet") = thrown, Bool(true)
	return wrapper
}
