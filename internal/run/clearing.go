package run

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Java's client says Disconnected only once it has emptied its queue. A handle that is Clearing has said it already,
// so until a watcher has heard that, calls can still fail ahead of it.

// failWithTheRest fails a Clearing handle's calls, and puts their callbacks before the news of the disconnection.
func (r *Run) failWithTheRest(a *Actor, h *client.Handle) {
	news, end := a.disconnectedAt(slices.Index(a.keys[a.born:], h.Key)), len(a.Tasks)
	r.net.FailCalls(h)
	r.collect()
	a.Tasks = slices.Concat(a.Tasks[:news], a.Tasks[end:], a.Tasks[news:end])
}

// endsClearing reports whether a task tells of the disconnection after which its handle is Clearing.
func (r *Run) endsClearing(a *Actor, task int) bool {
	handle := a.Tasks[task].Handle
	return r.HandleOf(a, handle).Clearing && task >= a.disconnectedAt(handle)
}

// disconnectedAt is the index in Tasks from which a handle has nothing but Disconnected.
func (a *Actor) disconnectedAt(handle int) int {
	for i, task := range slices.Backward(a.Tasks) {
		if task.Handle == handle && (task.Response != nil || task.Event != proto.Event{Type: proto.None, State: proto.Disconnected}) {
			return i + 1
		}
	}
	return 0
}
