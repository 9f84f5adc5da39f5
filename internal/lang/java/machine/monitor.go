package machine

import "slices"

// monitor exists only while it is held.
type monitor struct {
	object  Value
	owner   int
	entries int
}

func (m *Machine) monitor(object Value) *monitor {
	for i := range slices.Backward(m.monitors) {
		if m.monitors[i].object == object {
			return &m.monitors[i]
		}
	}
	return nil
}

// enter reports whether the thread got the monitor. If not, it is Blocked.
func (m *Machine) enter(t *thread, object Value) bool {
	m.fuel -= len(m.monitors) / 4
	switch held := m.monitor(object); {
	case held == nil:
		m.monitors = append(m.monitors, monitor{object, t.index, 1})
	case held.owner == t.index:
		held.entries++
	default:
		m.useThread(ofWaiting, t.index, false)
		t.waiting = waiting{state: Blocked, on: object}
		return false
	}
	return true
}

func (m *Machine) leave(t *thread, object Value) {
	held := m.monitor(object)
	if held.entries--; held.entries > 0 {
		return
	}
	m.release(held)
	m.course.acts = m.course.acts || m.tracks() && m.header(object).shared
	if t.work > slice {
		m.fuel -= len(m.threads) / 4
		if slices.ContainsFunc(m.threads, func(other *thread) bool { return other.state == Blocked && other.on == object }) {
			m.giveWay()
		}
	}
}

// giveWay ends a busy thread's turn at its next loop, lest it be holding the same lock whenever its turn ends.
func (m *Machine) giveWay() {
	m.turnEnds = 0
	m.interruptLoop()
}

func (m *Machine) release(held *monitor) {
	i := len(m.monitors) - 1
	for &m.monitors[i] != held {
		i--
	}
	m.monitors = slices.Delete(m.monitors, i, i+1)
}

func (c *Call) owned(object Value) *monitor {
	held := c.monitor(object)
	if held == nil || held.owner != c.Thread {
		c.Throw("java.lang.IllegalMonitorStateException", "current thread is not owner")
	}
	return held
}

// waitSet lists those that wait on an object, the earliest first.
func (m *Machine) waitSet(object Value) (set []*thread) {
	m.fuel -= len(m.threads) / 2
	for _, t := range m.threads {
		if t.state == Waiting && t.on == object {
			set = append(set, t)
		}
	}
	slices.SortFunc(set, func(a, b *thread) int { return a.place - b.place })
	return set
}

// await returns true to a thread that is notified, and false to one that times out or is interrupted.
func await(c *Call) Value {
	object := c.Args[0]
	held := c.owned(object)
	if c.isInterrupted(c.running) {
		return Bool(false)
	}
	c.asked.Waits = true
	set := c.waitSet(object)
	for place, t := range set {
		t.place = place
	}
	t := c.waitFor(Waiting, object, c.Args[1].Long())
	t.entries, t.place = held.entries, len(set)
	c.release(held)
	return Bool(false)
}

// notify wakes the thread that has waited longest, as HotSpot does, or all.
func (c *Call) notify(all bool) Value {
	c.owned(c.Args[0])
	for i, t := range c.waitSet(c.Args[0]) {
		if i > 0 && !all {
			t.place = i - 1
			continue
		}
		t.answer(Bool(true))
		c.rouse(t)
	}
	return Null
}
