package monitor

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/base/inert"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	windowSize    = 10_000
	longestDetail = 400
	mostNamed     = 4 // of a list's items
)

type entryKind string

const (
	callEntry  entryKind = "call"
	eventEntry entryKind = "event"
	noteEntry  entryKind = "session"
)

// An entry is a line of the log. It never changes once it is in the window.
type entry struct {
	number  int
	at      time.Time
	session *session // nil for a gap
	kind    entryKind
	what    string // Java's method, an event's type, or the end of a note's key
	path    string
	detail  string // the other arguments
	result  string
	failed  bool
	fate    tap.Fate
	took    time.Duration
	zxid    int64
}

// A window is the newest entries.
type window struct {
	ring  [windowSize]*entry
	total int
}

func (w *window) add(e *entry) {
	w.ring[w.total%windowSize] = e
	w.total++
	if e.number = w.total; e.kind != noteEntry {
		e.session.last = e
	}
}

// backward leaves out the calls and events that have nothing to do with filter.
func (w *window) backward(filter string) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for i := w.total - 1; i >= max(0, w.total-windowSize); i-- {
			if e := w.ring[i%windowSize]; e.matches(filter) && !yield(e) {
				return
			}
		}
	}
}

func (e *entry) matches(filter string) bool {
	return e.kind == noteEntry || strings.Contains(e.path, filter) ||
		e.what == "multi" && strings.Contains(e.detail, filter) || e.what == "create" && !e.failed && strings.Contains(e.result, filter)
}

func (e *entry) spelled() string {
	if e.kind == eventEntry {
		return e.what + " " + e.path
	}
	return e.what + "(" + e.path + choose(e.path != "" && e.detail != "", ", ", "") + e.detail + ")"
}

var otherOps = map[proto.Op]string{16: "reconfig", 102: "sasl"}

func describeCall(s *session, e *tap.Event) *entry {
	req, res := e.Request, e.Response
	call := &entry{
		at: e.At, session: s, kind: callEntry, what: cmp.Or(otherOps[req.Op], req.Op.String()), path: brief(req.Path, longestPath),
		detail: "…", fate: e.Fate, failed: e.Fate != tap.Answered,
	}
	if !e.Partial {
		call.detail = brief(arguments(req), longestDetail)
	}
	if res == nil {
		return call
	}
	call.took, call.zxid, call.result = e.At.Sub(e.Asked), res.Zxid, "OK"
	if code := res.Failure(); code != proto.OK {
		call.result, call.failed = code.String(), true
	} else if !e.Partial {
		call.result = brief(result(res), longestDetail+longestPath)
	}
	return call
}

func arguments(req *proto.Request) string {
	switch {
	case req.Op.IsCreate():
		if len(req.ACL) == 1 && req.ACL[0] == proto.OpenACL[0] {
			return quoted(req.Data) + ", " + req.Mode.String()
		}
		return quoted(req.Data) + ", " + few(req.ACL, proto.ACL.String) + ", " + req.Mode.String()
	case req.Op == proto.OpSetData:
		return quoted(req.Data) + ", " + strconv.Itoa(int(req.Version))
	case req.Op == proto.OpDelete || req.Op == proto.OpCheck:
		return strconv.Itoa(int(req.Version))
	case req.Op == proto.OpSetACL:
		return few(req.ACL, proto.ACL.String) + ", " + strconv.Itoa(int(req.Version))
	case req.Op == proto.OpAuth:
		return req.Scheme + ", " + tap.Hidden
	case req.Op == proto.OpAddWatch:
		return choose(req.Recursive, "PERSISTENT_RECURSIVE", "PERSISTENT")
	case req.Ops != nil:
		return few(req.Ops, func(op proto.Request) string { return op.Op.String() + " " + op.Path })
	case req.Watch:
		return "watch"
	}
	return ""
}

func result(res *proto.Response) string {
	switch op := res.Op; {
	case op.IsCreate():
		return res.Path
	case op == proto.OpGetData:
		return quoted(res.Data) + " v" + strconv.Itoa(int(res.Stat.Version))
	case op == proto.OpGetChildren || op == proto.OpGetChildren2 || op == proto.OpGetEphemerals:
		return few(res.Children, func(name string) string { return name })
	case op == proto.OpGetACL:
		return few(res.ACL, proto.ACL.String)
	case op == proto.OpWhoAmI:
		return few(res.Identities, proto.Identity.String)
	case op == proto.OpGetAllChildrenNumber:
		return strconv.Itoa(int(res.Count))
	case res.Stat != nil:
		return "v" + strconv.Itoa(int(res.Stat.Version))
	case op == proto.OpExists:
		return "null"
	}
	return "OK"
}

func few[T any](items []T, spell func(T) string) string {
	var words []string
	for _, item := range items[:min(len(items), mostNamed)] {
		words = append(words, spell(item))
	}
	if len(items) > mostNamed {
		words = append(words, "+"+strconv.Itoa(len(items)-mostNamed))
	}
	return "[" + strings.Join(words, ", ") + "]"
}

func quoted(data []byte) string {
	if data == nil {
		return "null"
	}
	return `"` + brief(string(data[:min(len(data), longestData+1)]), longestData) + `"`
}

func briefData(data []byte) *string {
	if data == nil {
		return nil
	}
	return new(brief(string(data[:min(len(data), longestData+1)]), longestData))
}

// brief cuts s to about limit bytes, and keeps no longer string alive.
func brief(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	cut := limit
	for cut > limit-utf8.UTFMax && !utf8.RuneStart(s[cut]) {
		cut--
	}
	return s[:cut] + "…"
}

var lineEnds = strings.NewReplacer("\n", `\n`, "\r", `\r`, "\t", `\t`)

// printable is left until something is shown, since few entries ever are and binary data is slow to spell out.
func printable(s string) string { return lineEnds.Replace(inert.String(s)) }

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
