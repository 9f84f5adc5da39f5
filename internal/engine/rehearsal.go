package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	// longestWatcher bounds the steps that a watcher gets for one event of an outage.
	longestWatcher = 20
	// longestEnding bounds what the default schedule adds to a script that no longer fits.
	longestEnding = 200
)

// rehearsal fits the rest of a script to an outage, on the simulator. The outage tells every watcher of a lost
// and a new connection, for which the script has no steps. So it is played twice, with and without the outage:
// the watchers get steps of their own, and a label stays only while the two runs are alike.
type rehearsal struct {
	*playback
	actual, scripted *run.Run
	fitted           trace.Trace
	// prompt has the watchers hear at once, and otherwise only when the script needs their threads.
	prompt bool
	// kept counts the script's actions that were taken before the runs parted.
	kept           int
	parted, broken bool
}

// rehearse returns the trace with what has happened at the run's present.
func (r *playback) rehearse(happened []trace.Action) trace.Trace {
	plain := r.trace
	for i, action := range happened {
		plain = plain.Insert(r.played+i, action)
	}
	if !slices.ContainsFunc(r.trace.Actions[r.played:], func(a trace.Action) bool { return a.Verb != trace.Recovery }) {
		return plain
	}
	var best *rehearsal
	for _, prompt := range []bool{true, false} {
		h := &rehearsal{playback: r, fitted: plain.Prefix(r.played + len(happened)), prompt: prompt}
		if err := h.play(); err != nil {
			return offScript(plain, r.played+len(happened))
		}
		if !h.parted {
			return h.fitted
		}
		if best == nil || h.kept > best.kept {
			best = h
		}
	}
	return best.fitted
}

// offScript takes the labels away from a position on.
func offScript(script trace.Trace, position int) trace.Trace {
	script.Labels = maps.Clone(script.Labels)
	maps.DeleteFunc(script.Labels, func(at int, _ string) bool { return at >= position })
	if !isOffScript(script, position) {
		script.Labels[position] = trace.OffScript
	}
	return script
}

func isOffScript(script trace.Trace, position int) bool {
	for at, label := range script.Labels {
		if label == trace.OffScript && at <= position {
			return true
		}
	}
	return false
}

func (h *rehearsal) play() (err error) {
	if h.scripted, err = h.simulate(h.trace.Actions[:h.played]); err != nil {
		return err
	}
	defer h.scripted.Stop()
	if h.actual, err = h.simulate(h.fitted.Actions); err != nil {
		return err
	}
	defer h.actual.Stop()
	if h.fitted.Actions[len(h.fitted.Actions)-1].Verb == trace.Expire {
		h.part()
	}

	misfit := false
	for position := h.played; position < len(h.trace.Actions) && !h.broken; position++ {
		action := h.trace.Actions[position]
		h.clearWayFor(action)
		if h.scripted.Apply(action) != nil && !h.parted { // the script's own fault, which the learner will be told of
			h.fitted.Actions = append(h.fitted.Actions, h.trace.Actions[position:]...)
			h.fitted = h.fitted.Prefix(min(len(h.fitted.Actions), trace.MaxActions))
			return nil
		}
		if !h.take(action) {
			misfit = true
			h.part()
			continue
		}
		h.compare(position + 1)
	}
	for i := 0; misfit && i < longestEnding; i++ {
		if action, ok := h.actual.Next(); !ok || !h.take(action) {
			break
		}
	}
	if !h.parted && h.scripted.Settled() && !h.actual.Settled() {
		h.settle()
	}
	return nil
}

// settle lets the watchers hear what is left, and moves the last label to the new end.
func (h *rehearsal) settle() {
	end := len(h.fitted.Actions)
	h.hearAll()
	if label, ok := h.fitted.Labels[end]; ok && label != trace.OffScript {
		delete(h.fitted.Labels, end)
		h.fitted.Labels[len(h.fitted.Actions)] = label
	}
	if !h.actual.Settled() || likeness(h.actual) != likeness(h.scripted) {
		h.part()
	}
}

func (h *rehearsal) take(action trace.Action) bool {
	if h.broken || len(h.fitted.Actions) == trace.MaxActions {
		return false
	}
	err := h.actual.Apply(action)
	if h.broken = err != nil && !run.Refused(err); err == nil || h.broken { // the learner will be told of a mistake
		h.fitted.Actions = append(h.fitted.Actions, action)
	}
	h.engine.report(Progress{Phase: "replay"})
	return err == nil
}

func (h *rehearsal) part() {
	if !h.parted {
		h.parted, h.fitted = true, offScript(h.fitted, len(h.fitted.Actions))
	}
}

// compare looks at the runs wherever the script has something to say, and at its end.
func (h *rehearsal) compare(position int) {
	label, labelled := h.trace.Labels[position]
	switch {
	case h.parted:
	case label == trace.OffScript:
		h.part()
	case !labelled && position < len(h.trace.Actions):
		h.kept++
	case likeness(h.actual) != likeness(h.scripted) || headline(h.actual) != headline(h.scripted):
		h.part()
	case labelled:
		h.fitted.Labels[len(h.fitted.Actions)] = label
	}
}

func (h *rehearsal) clearWayFor(action trace.Action) {
	if h.prompt {
		h.hearAll()
	} else if a := h.actual.Actor(action.Client); a != nil && action.Event {
		if thread := h.actual.ThreadOf(a, action); thread >= 0 {
			h.hear(a, thread)
		}
	}
}

func (h *rehearsal) hearAll() {
	for i := range h.actual.Actors() {
		a := &h.actual.Actors()[i]
		for thread := range a.Threads() {
			h.hear(a, thread)
		}
	}
}

// hear has a thread handle the events at the head of its queue that only the outage has brought.
func (h *rehearsal) hear(a *run.Actor, thread int) {
	for h.actual.CanMove(a, thread, trace.Step) && h.isExtra(a, thread) {
		for range longestWatcher {
			if !h.take(h.actual.OnThread(trace.Step, a, thread)) {
				return
			}
			if !h.actual.CanMove(a, thread, trace.Step) || a.Threads()[thread].Phase == run.Idle {
				break
			}
		}
	}
}

func (h *rehearsal) isExtra(a *run.Actor, thread int) bool {
	task := a.NextTask(thread)
	if task == nil || task.Response != nil || task.Event.Type != proto.None {
		return false
	}
	if task.Outage > h.scripted.Outages() {
		return true
	}
	// A client that was paused hears of the outage only when it goes on.
	twin := h.scripted.Actor(a.Name)
	return twin != nil && !slices.ContainsFunc(twin.Tasks, func(t run.Task) bool { return t.Response == nil && t.Event == task.Event })
}

func headline(r *run.Run) string {
	shown, _ := show.Frame(r, show.View{}) // a mistake in a fact shows when the trace is played
	return shown.Headline
}

// likeness is all that a narration could speak of, without what the last action alone has put into the picture.
func likeness(r *run.Run) string {
	shown, _ := show.Frame(r, show.View{})
	var b strings.Builder
	for _, node := range shown.Nodes {
		if !node.Absent {
			fmt.Fprintln(&b, node.Path, node.Owner, node.Data != nil)
			if node.Data != nil {
				fmt.Fprintln(&b, *node.Data)
			}
		}
	}
	for _, watch := range shown.Watches {
		if watch.State != "used" {
			fmt.Fprintln(&b, watch.Client, watch.Path, watch.Kind)
		}
	}
	for _, card := range shown.Clients {
		fmt.Fprintln(&b, card.Name, card.Down, card.Inside, card.Timeout > 0)
		for _, thread := range card.Threads {
			if thread.Line > 0 || thread.Status == "failed" { // a library may start threads of its own on a reconnection
				fmt.Fprintln(&b, thread.Kind, thread.File, thread.Line, thread.Status == "failed")
			}
		}
	}
	for _, failure := range r.Failures() {
		fmt.Fprintln(&b, failure.Check)
	}
	fmt.Fprintln(&b, shown.Facts, shown.Panels)
	return b.String()
}
