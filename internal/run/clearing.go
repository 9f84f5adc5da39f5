package run

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Java's client says Disconnected, or gives its session up, only once it has emptied its queue. A handle that is Clearing
// has said it already, so until a watcher has heard that news, calls can still fail ahead of it.

// failWithTheRest fails a Clearing handle's calls, and puts their callbacks before the news.
func (r *Run) failWithTheRest(a *Actor, h *client.Handle) {
	handle := slices.Index(a.keys[a.born:], h.Key)
	news := a.newsAt(handle, h)
	r.net.FailCalls(h)
	r.collect()
	isCallback := func(task Task) bool { return task.Handle == handle && task.Response != nil }
	callbacks := slices.DeleteFunc(slices.Clone(a.Tasks[news:]), func(task Task) bool { return !isCallback(task) })
	a.Tasks = slices.Concat(a.Tasks[:news], callbacks, slices.DeleteFunc(slices.Clone(a.Tasks[news:]), isCallback))
}

// hasCallsToClear reports whether failWithTheRest would change anything. A dead handle has answered its calls already.
func (a *Actor) hasCallsToClear(h *client.Handle) bool {
	handle := slices.Index(a.keys[a.born:], h.Key)
	return h.Clearing && (len(h.Calls()) > 0 ||
		slices.ContainsFunc(a.Tasks[a.newsAt(handle, h):], func(task Task) bool { return task.Handle == handle && task.Response != nil }))
}

// endsClearing reports whether a task tells the news after which its handle is Clearing.
func (r *Run) endsClearing(a *Actor, task int) bool {
	handle := a.Tasks[task].Handle
	h := r.HandleOf(a, handle)
	return h.Clearing && task >= a.newsAt(handle, h)
}

// newsAt is the index in Tasks of a dead handle's Expired, or from which a live one has nothing but Disconnected.
func (a *Actor) newsAt(handle int, h *client.Handle) int {
	if !h.Alive() {
		if i := slices.IndexFunc(a.Tasks, func(task Task) bool { return task.Handle == handle && task.Event.State == proto.Expired }); i >= 0 {
			return i
		}
		return len(a.Tasks)
	}
	for i, task := range slices.Backward(a.Tasks) {
		if task.Handle == handle && (task.Response != nil || task.Event != proto.Event{Type: proto.None, State: proto.Disconnected}) {
			return i + 1
		}
	}
	return 0
}
