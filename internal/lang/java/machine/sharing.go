package machine

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/lang/java/compile"
)

// Sharing is told of each use of a place that another thread can reach, and says whether the two could race for it.
// A place stands for a static field, for one field or the monitor of all the objects of a class that one thread has
// made, or for the elements of all such arrays.
type Sharing interface {
	Use(place uint64, thread int, writes bool) (contested bool)
}

// Track has a machine that has yet to run tell of its threads' sharing for life. It leaves out what the code of a
// quiet class does, whose calls must commute.
func (m *Machine) Track(sharing Sharing, quiet string) { m.sharing, m.quiet = sharing, quiet }

// Whatever precedes the start of a second thread precedes all that the others do.
func (m *Machine) tracks() bool { return m.sharing != nil && m.running != nil && len(m.threads) > 1 }

// These stand in the place of a class, whose IDs follow.
const (
	ofStatic  = iota
	ofPermit  // a thread's
	ofLife    // whether a thread has ended
	ofWaiting // what a thread waits in: its own changes count as reads, so that only a look from outside makes a race
	ofCompany // which threads there are, likewise
	ofObjects
)

const (
	monitorSlot = 1<<24 - 1
	// noMaker is the maker of what any thread might have made: a constant, or something in a class's initializer.
	noMaker = 0
)

func placeOf(kind, slot int, maker uint8) uint64 {
	return uint64(kind)<<32 | uint64(slot)<<8 | uint64(maker)
}

func (m *Machine) maker() uint8 {
	if m.sharing == nil || m.running == nil || m.running.initializing > 0 {
		return noMaker
	}
	return uint8(1 + m.running.index%127)
}

// use is given the object that has the place, or Null.
func (m *Machine) use(place uint64, object Value, writes bool) {
	t := m.running
	if m.hushed && place>>32 != ofWaiting || len(t.frames) > 0 && t.frames[len(t.frames)-1].code.Function.Class.Name == m.quiet {
		return
	}
	if class := t.initialized(); (class == nil || !class.IsLibrary()) && m.sharing.Use(place, t.index, writes) {
		m.contest(object)
	}
}

// initialized is the class whose initializer a thread is in, or nil.
func (t *thread) initialized() *compile.Class {
	for i := len(t.frames) - 1; t.initializing > 0 && i >= 0; i-- {
		if t.frames[i].initializes() {
			return t.frames[i].code.Function.Class
		}
	}
	return nil
}

func (m *Machine) useThread(kind, thread int, writes bool) {
	if m.tracks() {
		m.use(placeOf(kind, thread, 0), Null, writes)
	}
}

// useSlot takes any index of an array for 0.
func (m *Machine) useSlot(object Value, slot int, writes bool) {
	if o := m.header(object); m.tracks() && o.shared {
		m.use(placeOf(ofObjects+int(o.class), slot, o.maker), object, writes)
	}
}

// store comes before a write. One that changes nothing, or only a cache, counts as a read.
func (m *Machine) store(object Value, slot int, old, v Value) {
	if m.tracks() && m.header(object).shared {
		m.useSlot(object, slot, old != v && !m.isCache(v))
		m.share(v)
	}
}

func (m *Machine) isCache(v Value) bool {
	if !m.holds(v) || m.header(v).layout != wrappedLayout {
		return false
	}
	_, counts := m.Unwrap(v).(digestible)
	return !counts
}

// share marks all that some values lead to as within the reach of any thread, for good.
func (m *Machine) share(values ...Value) {
	for pending := slices.Clone(values); len(pending) > 0; {
		v := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; m.holds(v) && !m.header(v).shared {
			if m.header(v).shared = true; m.header(v).layout == valueLayout {
				pending = append(pending, m.fields(v)...)
			}
		}
	}
}

// shareWith is called as a thread is started. Its Thread gets a maker of its own, lest all threads seem to share one.
func (m *Machine) shareWith(t *thread) {
	if m.sharing == nil {
		return
	}
	if o := m.header(t.object); !o.shared {
		o.maker = uint8(128 + t.index%128)
	}
	if m.share(t.object); t.index == 1 {
		m.share(m.statics...)
		m.share(m.threads[0].object)
	}
	m.course.acts = true
}

// foresee tells of what an instruction is about to use.
func (m *Machine) foresee(t *thread, f *frame, in *compile.Instruction) {
	r := t.stack[f.base:]
	switch in.Op {
	case compile.GetField:
		m.useSlot(r[in.B], int(in.C), false)
	case compile.Element, compile.ByteElement, compile.CharElement:
		m.useSlot(r[in.B], 0, false)
	case compile.SetField:
		if r[in.B] != Null {
			m.store(r[in.B], int(in.C), m.fields(r[in.B])[in.C], r[in.A])
		}
	case compile.SetElement, compile.SetByteElement, compile.SetCharElement, compile.SetReference:
		if i := uint32(r[in.C]); i < m.header(r[in.B]).length {
			m.store(r[in.B], 0, m.element(r[in.B], int(i)), r[in.A])
		}
	case compile.Enter:
		if held := m.monitor(r[in.A]); held == nil || held.owner != t.index {
			m.useSlot(r[in.A], monitorSlot, true)
		}
	case compile.GetStatic, compile.SetStatic:
		class, writes := f.code.Classes[in.C], in.Op == compile.SetStatic
		if writes {
			m.share(r[in.A])
		}
		if m.isReady(class) { // or else no other thread can get at it yet
			m.use(placeOf(ofStatic, int(in.B), 0), Null, writes && m.statics[in.B] != r[in.A])
		}
	}
}
