package stage

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Step is the lasting record of the last action.
func (s *Stage) Step(view View) frame.Step {
	r := s.record
	step := frame.Step{Action: r.action.String()}
	if mark, ok := view.actionMark(r.action); ok {
		step.Marks = append(step.Marks, mark)
		step.Log = append(step.Log, frame.LogLine{Client: r.action.Client, Text: view.Describe(r.action), Tone: frame.Warn})
	}
	for i := range r.happenings {
		h := &r.happenings[i]
		if line, ok := view.logLine(h, verbatim); ok {
			step.Log = append(step.Log, line)
		}
		if mark, ok := view.mark(h); ok && r.action.Verb != "" {
			step.Marks = append(step.Marks, mark)
		}
		switch h.kind {
		case typed:
			step.Shell = append(step.Shell, frame.ShellText{Client: h.client, Kind: "command", Text: h.text})
		case printed:
			step.Shell = append(step.Shell, frame.ShellText{Client: h.client, Kind: "output", Text: h.text})
		case hinted:
			step.Shell = append(step.Shell, frame.ShellText{Client: h.client, Kind: "hint", Text: h.message.In(view.Lang)})
		}
	}
	for i := range s.actors {
		if len(s.actors[i].inside) > 0 {
			step.Inside = append(step.Inside, s.actors[i].Name)
		}
	}
	return step
}

func (v View) logLine(h *happening, spell speller) (frame.LogLine, bool) {
	line := frame.LogLine{Client: h.client}
	switch h.kind {
	case called:
		line.Text, line.Result = spell.call(h.operation), spell.reply(h.response)
		if h.lose != "" {
			line.Result += " " + v.say("log.lost-"+string(h.lose))
		}
		if recipe.Failure(h.response) != proto.OK {
			line.Tone = frame.Bad
		}
	case performed:
		line.Text, line.Result = spell.operation(h.operation), v.localResult(h, spell)
	case took:
		line.Text = spell.task(h.task)
	case shookHands:
		line.Text = v.say("log.handshake")
	case expired:
		line.Text, line.Tone = v.say("log.expired"), frame.Bad
	case notified:
		line.Text, line.Tone = v.say("log.event", "event", spell(recipe.EventText(h.event))), frame.Muted
	case said:
		line.Text, line.Tone = v.say("log.said", "text", spell(v.label(h.text))), frame.Good
	case opened:
		line.Text = "new ZooKeeper(hosts, timeout, watcher)"
	case threw:
		line.Text, line.Tone = v.say("log.threw", "cause", spell(h.message.In(v.Lang))), frame.Bad
	case checkFailed:
		line.Text, line.Tone = v.say("log.failed", "check", v.CheckTitle(h.text)), frame.Bad
	default:
		return line, false
	}
	return line, true
}

func (v View) localResult(h *happening, spell speller) string {
	switch {
	case h.stored.Stale:
		return "StaleToken"
	case h.operation.Kind == recipe.Pick:
		return spell(h.operation.Choices[h.choice])
	case h.operation.Kind == recipe.Doze:
		return v.say("log.dozes")
	case h.operation.Kind == recipe.Wake:
		return v.say("log.wakes")
	default:
		return spell(h.stored.Text())
	}
}

// actionMark is the timeline's mark for a fault or the passing of time.
func (v View) actionMark(action trace.Action) (frame.Mark, bool) {
	switch action.Verb {
	case "", trace.Step, trace.Shell, trace.Listen, trace.Expire:
		return frame.Mark{}, false
	case trace.Wait:
		return frame.Mark{Kind: "server", Label: "+" + trace.Duration(action.Millis)}, true
	}
	label := v.say("control." + string(action.Verb))
	if action.Client == "" {
		return frame.Mark{Kind: "server", Label: strings.TrimSpace(label + " " + memberList(action.Members))}, true
	}
	recovers := action.Verb == trace.Heal || action.Verb == trace.Resume || action.Verb == trace.Restart || action.Verb == trace.Add
	return frame.Mark{Client: action.Client, Kind: choose(recovers, "local", "fault"), Label: label}, true
}

func (v View) mark(h *happening) (frame.Mark, bool) {
	mark := frame.Mark{Client: h.client, Kind: "local"}
	switch h.kind {
	case called:
		mark.Label, mark.Failed = h.operation.Request.Op.String(), recipe.Failure(h.response) != proto.OK
		if !h.unsent && h.lose != backend.LoseRequest {
			mark.Kind = "call"
		}
	case performed:
		mark.Label, mark.Failed = strings.TrimPrefix(string(h.operation.Kind), "monitor."), h.stored.Stale
		if h.operation.Kind == recipe.Await {
			mark.Label = "wake"
		}
	case took:
		mark.Label = choose(h.task.Response == nil, "watcher", "callback")
	case shookHands:
		mark.Kind, mark.Label = "call", "connect"
	case expired:
		return frame.Mark{Kind: "server", Label: v.say("mark.expired", "client", h.client), Failed: true}, true
	case notified:
		mark.Kind, mark.Label = "event", h.event.Type.String()
		if h.event.Type == proto.None {
			return mark, false
		}
	default:
		return mark, false
	}
	return mark, true
}

func memberList(members trace.Members) string {
	return strings.TrimSpace(trace.Action{Members: members}.String())
}
