package stage

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// kind is a sort of happening. An action's happenings are told in this order.
type kind int

const (
	typed kind = iota
	called
	performed
	took
	shookHands
	expired
	notified // an event reached a client's library
	printed
	hinted
	said
	opened
	threw
	checkFailed
)

// happening is one thing that an action led to. Captions, the log, flights and the timeline are all made from these.
type happening struct {
	kind    kind
	client  string
	foreign bool

	operation *recipe.Operation
	response  proto.Response
	lose      backend.Loss
	unsent    bool
	stored    recipe.Stored
	choice    int

	event    proto.Event
	fired    []proto.Watch
	greeting bool // the event of a first handshake, which comes before any call that was waiting for it
	task     *recipe.Task
	key      int // of an expired session

	text    string
	message text.Message
}

// record is what the last action did. Its methods do nothing on nil, for a stage that no one sees.
type record struct {
	action     trace.Action
	happenings []happening
	before     *backend.Snapshot
	commit     *backend.Commit
	changed    bool

	position int
	past     recipe.Past
	zxids    map[int64]bool // all that the recipe may have read in this run
}

// begin starts on a new action, and returns how to take that back.
func (r *record) begin(action trace.Action, before *backend.Snapshot) (undo func()) {
	if r == nil {
		return func() {}
	}
	last := *r
	*r = record{action: action, before: before, position: r.position, past: r.past, zxids: r.zxids}
	return func() { *r = last }
}

func (r *record) add(h happening) int {
	if r == nil {
		return 0
	}
	r.happenings = append(r.happenings, h)
	return len(r.happenings) - 1
}

func (r *record) answer(at int, response proto.Response, program *recipe.Program) {
	if r == nil {
		return
	}
	r.happenings[at].response = response
	for _, part := range append([]proto.Response{response}, response.Results...) {
		if s := part.Stat; s != nil {
			for field, value := range map[string]int64{"czxid": s.Czxid, "mzxid": s.Mzxid, "pzxid": s.Pzxid, "ctime": s.Ctime, "mtime": s.Mtime} {
				if value != 0 && program.Reads(field) {
					r.zxids[value] = true
				}
			}
		}
	}
}

// Outcome implements client.Listener.
func (r *record) Outcome(outcome backend.Outcome) {
	r.commit = cmp.Or(outcome.Commit, r.commit)
	r.changed = r.changed || outcome.Changed
	for _, key := range outcome.Expired {
		r.add(happening{kind: expired, key: key})
	}
	for _, activity := range outcome.Activity {
		h := happening{kind: notified, client: activity.Name, foreign: true}
		switch {
		case activity.Event != nil:
			h.event, h.fired = *activity.Event, r.foreignFired(activity)
		case activity.Entered != "":
			h.kind, h.operation = performed, &recipe.Operation{Kind: recipe.Enter, Name: activity.Entered}
		case activity.Left != "":
			h.kind, h.operation = performed, &recipe.Operation{Kind: recipe.Leave, Name: activity.Left}
		case activity.Request != nil && activity.Response != nil:
			h.kind, h.response = called, *activity.Response
			h.operation, h.response.Op = &recipe.Operation{Kind: recipe.Call, Request: *activity.Request}, activity.Request.Op
		default:
			continue
		}
		r.add(h)
	}
}

func (r *record) foreignFired(activity backend.Activity) (fired []proto.Watch) {
	if session := findSession(r.before, activity.SessionID); session != nil && isNodeEvent(*activity.Event) {
		for _, watch := range session.Watches {
			if client.Matches(watch, *activity.Event) {
				fired = append(fired, watch)
			}
		}
	}
	return fired
}

// Event implements client.Listener.
func (r *record) Event(h *client.Handle, event proto.Event, fired []proto.Watch) {
	r.add(happening{kind: notified, client: h.Name, event: event, fired: fired, greeting: h.Connections == 1 && h.Online() && event.Type == proto.None})
}

// sort puts the happenings in an order that every backend agrees on: ZooKeeper orders events only within a session.
// Other people's come first, in the order they happened.
func (r *record) sort(s *Stage) {
	for i := range r.happenings {
		if h := &r.happenings[i]; h.kind == expired {
			h.client = s.net.Handle(h.key).Name
		}
	}
	calling := r.find(called) != nil
	rank := func(h *happening) int {
		switch {
		case h.foreign:
			return -2
		case h.greeting && calling:
			return -1
		case h.kind == notified || h.kind == printed:
			return int(h.kind)*(recipe.MaxClients+1) + s.position(h.client)
		default:
			return int(h.kind) * (recipe.MaxClients + 1)
		}
	}
	slices.SortStableFunc(r.happenings, func(a, b happening) int { return rank(&a) - rank(&b) })
}

func (r *record) find(k kind) *happening {
	if i := slices.IndexFunc(r.happenings, func(h happening) bool { return h.kind == k }); i >= 0 {
		return &r.happenings[i]
	}
	return nil
}

func (r *record) foreignName(sessionID int64, now *backend.Snapshot) string {
	if r != nil {
		if session := cmp.Or(findSession(now, sessionID), findSession(r.before, sessionID)); session != nil {
			return session.Name
		}
	}
	return ""
}

func findSession(snapshot *backend.Snapshot, id int64) *backend.Session {
	if snapshot != nil {
		if i := slices.IndexFunc(snapshot.Sessions, func(s backend.Session) bool { return s.ID == id }); i >= 0 {
			return &snapshot.Sessions[i]
		}
	}
	return nil
}

// Listen collects what has happened by itself. If nothing has, the stage is as it was and this is no action.
func (s *Stage) Listen() (eventful bool, err error) {
	listen := trace.Action{Verb: trace.Listen}
	undo := s.record.begin(listen, s.snapshot)
	if err = s.carryOut(listen); err != nil || len(s.record.happenings) == 0 && !s.record.changed {
		undo()
		return false, err
	}
	return true, s.conclude()
}
