package tap

import "time"

// Fault is something done to one session's connection. ZooKeeper is never told anything.
type Fault string

// A loss takes the next call that is no heartbeat, and the connection with it, since TCP loses nothing by itself.
const (
	Pause       Fault = "pause" // holds all bytes in both directions, on the session's later connections too
	LoseRequest Fault = "lose-request"
	LoseReply   Fault = "lose-reply"
)

// LongestFault keeps a page that was closed from leaving a program paused, or a loss in wait.
const LongestFault = 5 * time.Minute

type injected struct {
	fault Fault
	over  chan struct{}
	timer *time.Timer
}

// Inject replaces the session's fault. It reports false unless the session has a connection through the tap.
func (t *Tap) Inject(session int64, fault Fault) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.bySession[session]; c == nil || c.over {
		return false
	}
	if f := t.faults[session]; f != nil && f.fault == fault {
		return true
	}
	t.lift(session)
	f := &injected{fault: fault, over: make(chan struct{})}
	f.timer = time.AfterFunc(LongestFault, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.faults[session] == f {
			t.lift(session)
		}
	})
	if t.faults[session] = f; fault == Pause {
		t.enqueue(record{kind: sessionPaused, at: time.Now(), session: session}, nil)
	}
	return true
}

// Lift ends a pause, or calls off a loss.
func (t *Tap) Lift(session int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lift(session)
}

// Abandon is Lift for a session that its program has given up: what a pause has held is thrown away.
func (t *Tap) Abandon(session int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.bySession[session]; c != nil && t.pauseOf(session) != nil {
		c.sever()
	}
	t.lift(session)
}

// FaultOf returns the fault that is in force or in wait, or "".
func (t *Tap) FaultOf(session int64) Fault {
	t.mu.Lock()
	defer t.mu.Unlock()
	if f := t.faults[session]; f != nil {
		return f.fault
	}
	return ""
}

// The methods below need the lock.

func (t *Tap) lift(session int64) {
	if f := t.faults[session]; f != nil {
		delete(t.faults, session)
		f.timer.Stop()
		close(f.over)
		if f.fault == Pause {
			t.enqueue(record{kind: sessionResumed, at: time.Now(), session: session}, nil)
		}
	}
}

func (t *Tap) pauseOf(session int64) <-chan struct{} {
	if f := t.faults[session]; f != nil && f.fault == Pause {
		return f.over
	}
	return nil
}

// spend reports whether this loss was in wait, which it then no longer is.
func (t *Tap) spend(session int64, loss Fault) bool {
	f := t.faults[session]
	if f == nil || f.fault != loss {
		return false
	}
	t.lift(session)
	return true
}
