package monitor

import (
	"slices"
	"time"
)

const mostFindings = 50

// A mistake is a kind of finding. It is also the middle of its sentences' keys.
type mistake string

const (
	herd        mistake = "herd"
	lapsedWatch mistake = "watch"
	secondNode  mistake = "second-node"
	expiredCall mistake = "expired-call"
)

var lessons = map[mistake]string{herd: "herd", lapsedWatch: "one-shot-watch", secondNode: "lost-reply", expiredCall: "session-states"}

// A finding stands for every time that one program has made one mistake at one path.
type finding struct {
	mistake mistake
	session *session // nil for a herd
	path    string
	variant string // of its sentence
	args    []any
	at      time.Time
	times   int
}

func (m *Monitor) report(f finding) *finding {
	f.times = 1
	i := slices.IndexFunc(m.findings, func(old *finding) bool {
		return old.mistake == f.mistake && old.path == f.path && (f.session == nil || old.session.lane == f.session.lane)
	})
	if i >= 0 {
		f.times += m.findings[i].times
		*m.findings[i] = f
		return m.findings[i]
	}
	if m.findings = append(m.findings, &f); len(m.findings) > mostFindings {
		m.findings = slices.Delete(m.findings, 0, 1)
	}
	return &f
}

// withdraw takes back one report that later traffic has disproved.
func (m *Monitor) withdraw(f *finding) {
	if f.times--; f.times == 0 {
		m.findings = slices.DeleteFunc(m.findings, func(other *finding) bool { return other == f })
	}
}
