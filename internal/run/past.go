package run

import (
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Past is what has happened in a run so far. Checks do not get one: a search merges runs that reach the same state
// in different ways.
type Past struct {
	Calls   []PastCall
	Events  []PastEvent
	Actions []trace.Action
}

// PastCall is a call that a client has made, from its program or its shell.
type PastCall struct {
	Step     int // the position in the trace
	Client   string
	Request  proto.Request
	Response proto.Response
}

// PastEvent is an event that has reached a client's library, however many watchers it then went to.
type PastEvent struct {
	Step   int
	Client string
	Event  proto.Event
}

func (p *Past) add(position int, action trace.Action, happenings []Happening, setting *Setting) {
	if !setting.ReadsPast {
		return
	}
	if action.Verb != "" {
		p.Actions = append(p.Actions, action)
	}
	for i := range happenings {
		switch h := &happenings[i]; h.Kind {
		case Called, Served:
			p.Calls = append(p.Calls, PastCall{Step: position, Client: h.Client, Request: h.Operation.Call.Request, Response: *h.Response})
		case Notified:
			p.Events = append(p.Events, PastEvent{Step: position, Client: h.Client, Event: h.Event})
		}
	}
}
