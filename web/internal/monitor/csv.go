package monitor

import (
	"io"
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/base/sheet"
)

var fates = map[tap.Fate]string{tap.RequestLost: "request-lost", tap.ReplyLost: "reply-lost", tap.Unanswered: "unanswered"}

// WriteLog writes the window as CSV, oldest first. A slow w holds up nothing else.
func (m *Monitor) WriteLog(w io.Writer, filter string) error {
	m.mu.Lock()
	entries := slices.Collect(m.window.backward(filter))
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.program()
	}
	m.mu.Unlock()

	rows := [][]string{{"number", "time", "program", "session", "kind", "what", "path", "arguments", "result", "loss", "milliseconds", "zxid"}}
	for i, e := range slices.Backward(entries) {
		var session, took, zxid string
		if e.session != nil {
			session = sessionID(e.session.id)
		}
		if e.result != "" {
			took, zxid = strconv.FormatFloat(e.took.Seconds()*1000, 'f', 3, 64), choose(e.zxid > 0, sessionID(e.zxid), "")
		}
		rows = append(rows, []string{
			strconv.Itoa(e.number), e.at.UTC().Format("2006-01-02T15:04:05.000Z"), names[i], session,
			string(e.kind), e.what, e.path, e.detail, e.result, fates[e.fate], took, zxid,
		})
	}
	return sheet.Write(w, rows)
}

func (e *entry) program() string {
	if e.session == nil {
		return ""
	}
	return e.session.lane.name
}
