package monitor

import (
	"slices"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

const mostLines = 100

// View is everything on the page, in the reader's language.
type View struct {
	Frame    frame.Frame `json:"frame"`
	Lines    []Line      `json:"lines,omitempty"` // the newest, oldest first
	Window   string      `json:"window"`          // says how much the log holds
	Findings []Finding   `json:"findings,omitempty"`
	Missed   string      `json:"missed,omitempty"` // says that the copy has fallen behind
}

// Line is a line of the log, with its mark on the timeline.
type Line struct {
	frame.LogLine
	Number int        `json:"number"`
	Time   int64      `json:"time"` // milliseconds since 1970
	Mark   frame.Mark `json:"mark"`
}

// Finding is a mistake that the traffic shows.
type Finding struct {
	Kind   string `json:"kind"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	Lesson string `json:"lesson"` // its id
	Time   int64  `json:"time"`   // of the last time
	Times  int    `json:"times"`
}

// A drawing is one View in the making.
type drawing struct {
	*Monitor
	lang, filter string
	now          time.Time
	standing     map[*session]string // in its first queue
}

// View shows the nodes, calls and findings whose paths contain filter.
func (m *Monitor) View(lang, filter string) View { return m.viewAt(time.Now(), lang, filter) }

func (m *Monitor) viewAt(now time.Time, lang, filter string) View {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, l := range m.lanes {
		m.reportSpentWatches(l.session, now)
	}
	d := &drawing{Monitor: m, lang: lang, filter: filter, now: now, standing: map[*session]string{}}
	view := View{
		Frame: d.frame(), Lines: d.lines(), Findings: d.findingsShown(),
		Window: d.say(choose(m.window.total > windowSize, "programs.window.moving", "programs.window.whole"), "count", m.window.total, "limit", windowSize),
	}
	if m.missed > 0 {
		view.Missed = d.say("programs.missed", "count", m.missed, "seconds", int(now.Sub(m.missedAt).Seconds()))
	}
	return view
}

func (d *drawing) say(key string, args ...any) string { return text.M(key, args...).In(d.lang) }

func (d *drawing) lines() (lines []Line) {
	for e := range d.window.backward(d.filter) {
		if lines = append(lines, d.line(e)); len(lines) == mostLines {
			break
		}
	}
	slices.Reverse(lines)
	return lines
}

var noteTones = map[string]frame.Tone{"disconnected": frame.Warn, "paused": frame.Warn, "missed": frame.Warn, "expired": frame.Bad}

func (d *drawing) line(e *entry) Line {
	line := Line{Number: e.number, Time: e.at.UnixMilli(), Mark: frame.Mark{Client: e.program(), Kind: string(e.kind), Label: e.what, Failed: e.failed}}
	line.LogLine = frame.LogLine{Client: e.program(), Text: shortUUIDs(printable(e.spelled())), Result: shortUUIDs(printable(e.result)), Tone: choose(e.failed, frame.Bad, "")}
	if e.fate != tap.Answered {
		line.Result = d.say("programs.fate."+fates[e.fate], "result", line.Result)
	}
	if e.kind == noteEntry {
		session := ""
		if e.session != nil {
			session = sessionID(e.session.id)
		}
		line.Text, line.Tone = d.say("programs.note."+e.what, "session", session), noteTones[e.what]
		line.Mark.Kind, line.Mark.Label = choose(line.Tone == "", "local", "fault"), d.say("programs.mark."+e.what)
	}
	return line
}

func (d *drawing) findingsShown() (shown []Finding) {
	for _, f := range slices.Backward(d.findings) {
		if !strings.Contains(f.path, d.filter) {
			continue
		}
		key, args := "programs.finding."+string(f.mistake), append([]any{"path", f.path}, f.args...)
		if f.session != nil {
			args = append(args, "name", f.session.lane.name)
		}
		shown = append(shown, Finding{
			Kind: string(f.mistake), Title: d.say(key), Detail: printable(d.say(key+"."+f.variant, args...)),
			Lesson: lessons[f.mistake], Time: f.at.UnixMilli(), Times: f.times,
		})
	}
	return shown
}
