package zabshow

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

func (s scene) promises() (promises []frame.Promise) {
	requests := s.Requests()
	for _, r := range requests[max(0, len(requests)-widestLog):] {
		promise := frame.Promise{Call: s.say("call."+string(r.Verb), "write", zabrun.WriteName(r.Value), "server", r.Server)}
		promise.Outcome, promise.Tone = s.outcomeOf(r)
		promises = append(promises, promise)
	}
	return promises
}

func (s scene) outcomeOf(r zab.Request) (string, frame.Tone) {
	fate := s.FateOf(r.Value)
	switch {
	case r.Outcome == zab.Waiting || r.Outcome == zab.Refused:
		return s.say("outcome." + string(r.Outcome)), frame.Muted
	case r.Outcome == zab.ConnectionLoss && r.Verb == zab.Write:
		if fate == zabrun.Gone && s.isOnADisk(r.Value) { // calling it gone would foretell the next election
			fate = zabrun.Open
		}
		return s.say("outcome.unknown." + string(fate)), frame.Warn
	case r.Outcome == zab.ConnectionLoss:
		return s.say("outcome.connection-loss"), frame.Warn
	case r.Verb == zab.Write && fate == zabrun.Gone:
		return s.say("outcome.broken"), frame.Bad
	case r.Verb == zab.Write:
		return s.say("outcome.acknowledged", "zxid", zabrun.ZxidName(r.Entries[0].Zxid)), frame.Good
	}
	saw := choose(len(r.Entries) == 0, s.say("nothing"), s.writes(r.Entries))
	if r.Missed != 0 {
		return s.say("outcome.stale", "missed", zabrun.WriteName(r.Missed)), frame.Warn
	}
	return s.say("outcome.saw", "saw", saw), ""
}

func (s scene) isOnADisk(value int) bool {
	for id := range s.Settings().All().Each {
		if slices.ContainsFunc(s.Server(id).Log, func(entry zab.Entry) bool { return entry.Value == value }) {
			return true
		}
	}
	return false
}

// callAt is nil unless the client waits for the server, or has just had its answer.
func (s scene) callAt(id int) *frame.Cell {
	_, events := s.Last()
	for _, r := range slices.Backward(s.Requests()) {
		isNews := func(e zab.Event) bool { return e.Kind == zab.Answered && e.Request.Number == r.Number }
		if r.Server != id || r.Outcome != zab.Waiting && !slices.ContainsFunc(events, isNews) {
			continue
		}
		call := choose(r.Verb == zab.Write, zabrun.WriteName(r.Value), string(r.Verb))
		tone := map[zab.Outcome]frame.Tone{zab.OK: frame.Good, zab.ConnectionLoss: frame.Warn, zab.Refused: frame.Warn}[r.Outcome]
		return &frame.Cell{Text: s.say("at-server."+string(r.Outcome), "call", call), Tone: tone}
	}
	return nil
}
