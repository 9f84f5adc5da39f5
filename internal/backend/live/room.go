package live

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Rank says what a backend in a room may do.
type Rank int

// Only a teacher may seed, and act on others' sessions.
const (
	Student Rank = iota
	Teacher
)

// RoomBacklog replaces maxBacklog in a room, where one write can be an event for a whole class that is not listening.
const RoomBacklog = 128 << 10

// Room is one sandbox that many backends share in real time. It is safe for concurrent use.
type Room struct{ site *site }

// OpenRoom makes the sandbox.
func OpenRoom(config Config) (*Room, error) {
	s, err := newSite(config)
	if err != nil {
		return nil, err
	}
	s.realTime, s.shared = true, true
	if err := s.openSandbox(); err != nil {
		return nil, err
	}
	return &Room{s}, nil
}

// Join returns a backend that has no session yet, and costs ZooKeeper nothing until it has.
func (r *Room) Join(rank Rank) *Backend { return r.site.join(rank) }

// Path is the chroot with which an outside program takes part.
func (r *Room) Path() string { return r.site.view.prefix }

// Close ends every session and removes the sandbox. From then on the room's backends are lost.
func (r *Room) Close() error { return r.site.close() }

// Detach stops the pings of a room's backend, as closing a laptop does. Its connections and watches stay.
func (b *Backend) Detach() { b.setDetached(true) }

// Attach undoes Detach. Sessions that expired meanwhile are reported by the next Do.
func (b *Backend) Attach() { b.setDetached(false) }

// Announce has the room's other backends hear of an aside, in order with what sessions do.
func (b *Backend) Announce(name string, aside any) {
	b.site.mu.Lock()
	defer b.site.mu.Unlock()
	b.site.activity.add(backend.Activity{Name: name, Aside: aside}, b)
	b.site.changes++
}

func (b *Backend) setDetached(detached bool) {
	b.site.mu.Lock()
	defer b.site.mu.Unlock()
	leaves := detached && !b.detached
	b.detached = detached
	b.site.changes++
	for _, s := range b.site.sessions {
		if s.owner == b {
			if leaves && s.link != nil && s.connected && !s.silent {
				s.link.ping() // the timeout runs from now, and not from a ping that may be a third of it ago
			}
			s.retime()
		}
	}
}

const (
	// activityKept is as much as one outcome reports. A picture could not show more.
	activityKept = 32
	// largestActivity keeps a large call from being sent to a whole class.
	largestActivity = 4 << 10
)

// activityLog is the last things that sessions did.
type activityLog struct {
	entries [activityKept]struct {
		backend.Activity
		by *Backend
	}
	next int
}

func (a *activityLog) add(activity backend.Activity, by *Backend) {
	entry := &a.entries[a.next%activityKept]
	entry.Activity, entry.by = activity, by
	a.next++
}

func (a *activityLog) since(first int, reader *Backend) (others []backend.Activity) {
	for i := max(first, a.next-activityKept); i < a.next; i++ {
		if entry := &a.entries[i%activityKept]; entry.by != reader {
			others = append(others, entry.Activity)
		}
	}
	return others
}

// record, announce and recordCall need site.mu.
func (s *session) record(activity backend.Activity) {
	if !s.site.shared {
		return
	}
	activity.SessionID, activity.Name = s.hello.SessionID, s.name
	s.site.activity.add(activity, s.owner)
	s.site.changes++
}

func (s *session) announce(state proto.State) {
	s.record(backend.Activity{Event: &proto.Event{Type: proto.None, State: state}})
}

func (s *session) recordCall(request *proto.Request, response *proto.Response) {
	if !s.site.shared || request.Watches != nil {
		return
	}
	if firstError(*response) == proto.OK {
		s.site.sign(s.name, response.Zxid, request, response)
	}
	shown, answer := *request, *response
	if request.Op == proto.OpAuth {
		shown.Data = nil // a password
	}
	if len(jute.AppendResponse(jute.AppendRequest(nil, 0, &shown), 0, &answer)) > largestActivity {
		shown = proto.Request{Op: request.Op, Path: text.Shorten(request.Path, 200)}
		answer = proto.Response{Op: response.Op, Err: response.Err, Zxid: response.Zxid, Stat: response.Stat}
	}
	s.record(backend.Activity{Request: &shown, Response: &answer})
}
