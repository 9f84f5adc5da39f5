package zabshow

import (
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/show"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// Step implements show.Run. The timeline has a lane for each server, and a band on it while it serves as leader.
func (r *Run) Step(view show.View) (step frame.Step) {
	s := r.in(view)
	action, events := r.Last()
	for id := range s.leaders().Each {
		step.Inside = append(step.Inside, strconv.Itoa(id))
	}
	if action.Verb != "" {
		step.Action, step.Marks = action.String(), s.marks(action, events)
	}
	step.Log = s.log(action, events)
	return step
}

// longestLog is for a cluster that never comes to rest. An election of seven servers fits.
const longestLog = 300

// log has a line for each message that has arrived, and of a stretch of time only what has changed.
func (s scene) log(action zab.Action, events []zab.Event) (lines []frame.LogLine) {
	remarks := s.remarks(events)
	isStretch := action.Verb == zab.Settle || action.Verb == zab.Wait
	for i, r := range remarks {
		isExplained := i+1 < len(remarks) && remarks[i+1].cause == r.cause
		if isStretch && r.weight < notable || r.weight == bare && isExplained || len(lines) > 0 && lines[len(lines)-1].Text == r.sentence {
			continue
		}
		line := frame.LogLine{Client: strconv.Itoa(r.server), Text: r.sentence}
		if r.weight == failing {
			line.Tone = frame.Bad
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		headline, _, _ := s.caption()
		lines = append(lines, frame.LogLine{Text: headline})
	}
	if len(lines) > longestLog {
		left := frame.LogLine{Text: s.say("left-out", "count", len(lines)-longestLog), Tone: frame.Muted}
		return append([]frame.LogLine{left}, lines[len(lines)-longestLog:]...)
	}
	return lines
}

// marks gives each server one: for the last thing that it met, with a line from each server that it heard.
func (s scene) marks(action zab.Action, events []zab.Event) (marks []frame.Mark) {
	var byServer [zab.MaxServers + 1]frame.Mark
	isStretch := action.Verb == zab.Settle || action.Verb == zab.Wait
	for i := range events {
		e := &events[i]
		mark := &byServer[e.Server]
		switch e.Kind {
		case zab.Delivered:
			if from := strconv.Itoa(e.Peer); !isStretch && !slices.Contains(mark.From, from) {
				mark.From = append(mark.From, from)
			}
			if !isStretch {
				mark.Kind, mark.Label = "message", s.label(&e.Message)
			}
		case zab.Dropped, zab.Held:
			mark.Kind, mark.Label = "fault", s.say("mark."+string(e.Kind), "kind", e.Message.Kind)
		case zab.Stopped, zab.LinkCut:
			mark.Kind, mark.Label = "fault", s.say("mark."+string(e.Kind))
		case zab.Started, zab.Healed, zab.Released, zab.TimedOut:
			if !isStretch {
				mark.Kind, mark.Label = "local", s.say("mark."+string(e.Kind))
			}
		case zab.Asked:
			mark.Kind, mark.Label = "server", choose(e.Request.Verb == zab.Write, zabrun.WriteName(e.Request.Value), string(e.Request.Verb))
		case zab.BeganElection, zab.Decided:
			if mark.Kind != "local" || e.Why != zab.JustStarted {
				mark.Kind, mark.Label = "local", s.say("role."+e.Vote.Role.String())
			}
		case zab.Committed, zab.Applied:
			if isStretch && mark.Kind != "local" {
				mark.Kind, mark.Label = "message", zabrun.WriteName(e.Entries[len(e.Entries)-1].Value)
			}
		default:
		}
	}
	for id, mark := range byServer {
		if mark.Client = strconv.Itoa(id); mark.Kind != "" {
			marks = append(marks, mark)
		}
	}
	return marks
}
