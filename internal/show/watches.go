package show

import (
	"iter"
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func (s scene) watchLines() []frame.Watch {
	var lines []frame.Watch
	add := func(name string, watch proto.Watch, state string) {
		id := name + " " + string(watch.Kind) + " " + watch.Path
		lines = append(lines, frame.Watch{ID: id, Client: name, Path: watch.Path, Kind: string(watch.Kind), State: state})
	}
	for i := range s.Actors() {
		a := &s.Actors()[i]
		for watch, h := range s.watchesOf(a) {
			add(a.Name, watch, choose(h.Online() && !h.Ended, "set", "asleep"))
		}
	}
	for _, session := range s.snapshot.Sessions {
		for _, watch := range session.Watches {
			add(session.Name, watch, "set")
		}
	}
	for i := range s.record.Happenings {
		h := &s.record.Happenings[i]
		for _, watch := range h.Fired {
			add(h.Client, watch, "used")
			last := len(lines) - 1
			if same := slices.IndexFunc(lines, func(l frame.Watch) bool { return l.ID == lines[last].ID }); same < last {
				lines = lines[:last]
				lines[same].State = choose(lines[same].State == "used", "used", "fired")
			}
		}
		if h.Kind == run.Called && leftWatch(h) {
			for j, line := range lines {
				if line.Client == h.Client && line.Path == h.Operation.Call.Request.Path && line.State == "set" {
					lines[j].State = "new"
				}
			}
		}
	}
	return lines
}

func leftWatch(h *run.Happening) bool {
	request := h.Operation.Call.Request
	return (request.Watch || request.Op == proto.OpAddWatch) && h.Response.Failure() == proto.OK
}

// watchesOf gives a watch once, even if two sessions of the client have it: they share one line.
func (s scene) watchesOf(a *run.Actor) iter.Seq2[proto.Watch, *client.Handle] {
	return func(yield func(proto.Watch, *client.Handle) bool) {
		given := map[proto.Watch]bool{}
		for h := range s.HandlesOf(a) {
			for _, watch := range h.Watches() {
				if !given[watch] && !yield(watch, h) {
					return
				}
				given[watch] = true
			}
		}
	}
}
