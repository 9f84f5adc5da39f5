package show

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// explainedErrors have a sentence of their own.
var explainedErrors = []proto.Code{
	proto.NoNode, proto.NodeExists, proto.BadVersion, proto.NotEmpty, proto.NoChildrenForEphemerals, proto.NoAuth,
	proto.ConnectionLoss, proto.SessionExpired, proto.NotReadOnly,
}

// shortPath keeps a headline to one line.
func shortPath(path string) string {
	if len(path) > 24 {
		_, path = proto.Split(path)
	}
	return shortName(path, maxNameInSentence)
}

const maxNameInSentence = 40

func shortNames(names []string) string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = shortName(name, maxNameInSentence)
	}
	return text.Shorten(joinFew(short), 100)
}

func (v View) callCaption(h *run.Happening) (headline, detail string) {
	request, response := h.Operation.Call.Request, h.Response
	say := func(key string, more ...any) string {
		return v.say(key, append([]any{"client", h.Client, "method", request.Op, "path", shortPath(request.Path)}, more...)...)
	}
	code := response.Failure()
	switch {
	case h.Lost != "":
		return say("did.lost-" + string(h.Lost)), say("detail.lost-" + string(h.Lost))
	case h.Operation.Call.Callback != 0 && h.Kind == run.Called:
		return say("did.async"), v.fateOfReply(h)
	case code != proto.OK:
		switch {
		case request.Op == proto.OpMulti && len(response.Results) > 0:
			detail = say("detail.rolled-back")
		case code == proto.NoNode && request.Op.IsCreate():
			detail = say("detail.no-parent")
		case code == proto.NoNode && request.Watch:
			detail = say("detail.no-watch-left")
		case slices.Contains(explainedErrors, code):
			detail = say("error." + code.String())
		}
		return say("did.failed", "err", code), detail
	}
	if leftWatch(h) {
		detail = say(choose(request.Watch, "detail.watch-set", "detail.watch-stays"))
	}
	watching := choose(request.Watch, "-watch", "")
	switch request.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		if request.Mode.IsEphemeral() {
			detail = say("detail.ephemeral")
		}
		return v.say("did.create", "client", h.Client, "path", shortPath(response.Path)), detail
	case proto.OpGetData:
		data := say(choose(response.Data == nil, "detail.no-data", "detail.data"), "data", shortData(response.Data), "version", response.Stat.Version)
		return say("did.get" + watching), v.then(data, detail)
	case proto.OpSetData:
		return say("did.set", "data", shortData(request.Data)), say("detail.version", "version", response.Stat.Version)
	case proto.OpExists:
		return say(choose(response.Stat == nil, "did.missing", "did.exists") + watching), detail
	case proto.OpGetChildren, proto.OpGetChildren2:
		names := say("detail.children", "count", len(response.Children), "names", shortNames(response.Children))
		return say("did.list" + watching), choose(len(response.Children) == 0, say("detail.no-children"), names)
	case proto.OpDelete:
		return say("did.delete"), ""
	case proto.OpAddWatch:
		return say(choose(request.Recursive, "did.watch-recursive", "did.watch-persistent")), detail
	case proto.OpMulti:
		return say("did.multi", "count", len(request.Ops)), ""
	case proto.OpSync:
		return say("did.sync"), ""
	case proto.OpCloseSession:
		return say("did.close"), say(choose(h.Unsent, "detail.close-offline", "detail.close"))
	default:
		return say("did.call"), v.reply(response)
	}
}

func (v View) reply(response *proto.Response) string {
	return v.say("detail.reply", "reply", text.Shorten(speller(verbatim).reply(response), 100))
}

func (v View) then(first, second string) string {
	if second == "" {
		return first
	}
	return first + v.say("between-sentences") + second
}

func shortData(data []byte) string {
	if data == nil {
		return "null"
	}
	return "“" + text.Shorten(string(data[:min(len(data), 8*maxData)]), 32) + "”"
}

func (v View) localCaption(h *run.Happening) string {
	key := "did.op." + string(h.Operation.Kind)
	switch {
	case isStale(h):
		key = "did.stale"
	case h.Operation.Interrupted:
		key = "did.interrupted"
	case h.TimedOut:
		key = "did.timed-out." + string(h.Operation.Kind)
	}
	return v.say(key, "client", h.Client, "time", seconds(h.Operation.Millis), "name", v.label(h.Operation.Name), "value", text.Shorten(v.localValue(h), 40))
}

// localValue is what an operation has written, or else what it got.
func (v View) localValue(h *run.Happening) string {
	switch kind := h.Operation.Kind; {
	case kind == run.StoreSet || kind == run.StoreAdd:
		return h.Operation.Value.Literal
	case kind == run.StoreGet && spellStored(h.Stored) == "":
		return v.say("unset")
	default:
		return v.localResult(h, verbatim)
	}
}

// momentCaption tells of a call that has stopped between two of its moments, or goes on from there.
func (v View) momentCaption(h *run.Happening, verb trace.Verb) (headline, detail string) {
	if h.Operation.Kind != run.Call {
		if h.TimedOut || h.Operation.Interrupted {
			return v.localCaption(h), ""
		}
		return v.say("did.goes-on", "client", h.Client), ""
	}
	args := []any{"client", h.Client, "method", h.Operation.Call.Request.Op}
	async := h.Operation.Call.Callback != 0
	switch {
	case h.Kind == run.Sent:
		return v.say("did.send", args...), v.say(choose(async, "detail.sent-async", "detail.sent"), args...)
	case h.Kind == run.Served:
		headline, detail = v.callCaption(h)
		return headline, choose(h.Lost != "", detail, v.say(choose(verb == trace.Serve, "detail.served", "detail.delivered"), args...))
	case async:
		return v.say("did.async", args...), v.fateOfReply(h)
	default:
		return v.say("did.returned", args...), v.reply(h.Response)
	}
}

func (v View) fateOfReply(h *run.Happening) string {
	return v.say(choose(h.Operation.Call.Callback == client.Unheard, "detail.unheard", "detail.async"))
}
