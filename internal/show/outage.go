package show

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// An outage is told from its action alone, and not from the members, so that it reads the same on every backend.

func isOutage(action trace.Action) bool {
	return action.Verb == trace.Outage || action.Verb == trace.Recovery
}

// outageKind is the end of the keys for an outage or a recovery.
func outageKind(action trace.Action) string {
	switch {
	case action.Role != "":
		return string(action.Verb) + "-" + action.Role
	case action.Only != "":
		return "connection"
	default:
		return string(action.Verb)
	}
}

func (v View) ofOutage(key string, args ...any) string {
	return text.M("outage."+key, args...).In(v.Lang)
}

func (v View) describeOutage(action trace.Action) string {
	return v.ofOutage("did."+outageKind(action), "member", memberList(action.Members))
}

func (v View) outageMark(action trace.Action) frame.Mark {
	label := v.ofOutage("mark."+outageKind(action), "member", memberList(action.Members))
	return frame.Mark{Kind: "server", Label: label, Failed: action.Verb == trace.Outage}
}

func (s scene) outageCaption(view View) (headline, detail string) {
	action := s.record.Action
	headline = view.describeOutage(action)
	if action.Verb == trace.Outage {
		return headline, s.whoIsTold(view, proto.Disconnected)
	}
	// An election is over in a moment, so its end must tell of its cause too.
	switch began, _ := s.Outage(); {
	case began.Role == trace.Leader && action.Role == trace.Leader && began.Members != action.Members:
		headline = view.ofOutage("did.failover", "old", memberList(began.Members), "member", memberList(action.Members))
	case began.Role == trace.Follower:
		headline = view.ofOutage("did.moved", "member", memberList(began.Members))
	case began.Only != "":
		headline = view.ofOutage("did.mended")
	}
	return headline, strings.TrimSpace(s.whoIsTold(view, proto.Expired) + " " + s.whoIsTold(view, proto.SyncConnected))
}

func (s scene) whoIsTold(view View, state proto.State) string {
	var names nameList
	for _, h := range s.record.Happenings {
		if h.Kind == run.Notified && h.Event.Type == proto.None && h.Event.State == state && !slices.Contains(names, h.Client) {
			names = append(names, h.Client)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return view.ofOutage("told."+state.String(), "count", len(names), "clients", names)
}

// withoutControls is for a run that holds still.
func withoutControls(f *frame.Frame) {
	f.Controls = nil
	for i := range f.Members {
		f.Members[i].Controls = nil
	}
	for i := range f.Clients {
		f.Clients[i].Controls = nil
		for t := range f.Clients[i].Threads {
			f.Clients[i].Threads[t].Step = ""
		}
	}
}
