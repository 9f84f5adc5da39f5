package show

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// maxFlights bounds the messages of one frame, which a busy shared tree or `ls -R` could make without end.
const maxFlights = 120

// flights are the messages that the last action has brought all the way.
func (s scene) flights() []frame.Flight {
	var flights, replies []frame.Flight
	for i := range s.record.Happenings {
		switch h := &s.record.Happenings[i]; {
		case len(flights) > maxFlights:
		case h.Kind == run.Called || h.Kind == run.Served:
			request := frame.Flight{Kind: "request", Client: h.Client, Path: pathOf(h), Label: h.Response.Op.String()}
			request.Lost = h.Unsent || h.Lost == backend.LoseRequest
			flights = append(flights, request)
			if !request.Lost && (s.record.Action.Verb != trace.Serve || h.Lost != "") {
				replies = append(replies, replyFlight(h, request.Path))
			}
		case h.Kind == run.Notified && h.Event.Type != proto.None:
			flights = append(flights, frame.Flight{Kind: "event", Client: h.Client, Path: h.Event.Path, Label: h.Event.Type.String()})
		}
	}
	return append(flights, replies...)
}

func pathOf(h *run.Happening) string {
	request := &h.Operation.Call.Request
	switch {
	case h.Response.Op.IsCreate() && h.Response.Err == proto.OK:
		return h.Response.Path
	case len(request.Ops) > 0:
		return request.Ops[0].Path
	default:
		return request.Path
	}
}

func replyFlight(h *run.Happening, path string) frame.Flight {
	reply := frame.Flight{Kind: "reply", Client: h.Client, Path: path, Label: h.Response.Op.String(), Lost: h.Lost == backend.LoseReply}
	if !reply.Lost {
		reply.Label, reply.Failed = replyLabel(h.Response), h.Response.Failure() != proto.OK
	}
	return reply
}

func replyLabel(response *proto.Response) string {
	switch code := response.Failure(); {
	case code != proto.OK:
		return code.String()
	case response.Op == proto.OpGetData:
		return text.Shorten(speller(verbatim).data(response.Data), 16)
	case response.Op == proto.OpExists || response.Op == proto.OpSetData:
		return spellVersion(response.Stat)
	default:
		return "OK"
	}
}

// inTransit lists what is between a client and the server: requests not yet carried out, and what it has yet to read.
func (s scene) inTransit(a *run.Actor) (messages []frame.Flight) {
	for h := range s.HandlesOf(a) {
		for _, call := range h.Calls()[h.Served():] {
			messages = append(messages, frame.Flight{Kind: "request", Client: a.Name, Path: call.Request.Path, Label: call.Request.Op.String()})
		}
		for _, arrived := range h.Inbox() {
			if arrived.Response != nil {
				messages = append(messages, frame.Flight{Kind: "reply", Client: a.Name, Label: replyLabel(arrived.Response), Failed: arrived.Response.Failure() != proto.OK})
			} else if !arrived.Dropped {
				messages = append(messages, frame.Flight{Kind: "event", Client: a.Name, Path: arrived.Event.Path, Label: arrived.Event.Type.String()})
			}
		}
	}
	return messages[:min(len(messages), maxItems)]
}
