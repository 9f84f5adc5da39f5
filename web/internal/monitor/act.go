package monitor

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

const (
	namePrefix  = "app-"
	longestName = 24

	nameVerb = "name"
	liftVerb = "resume"
)

// Action is what a person does to a program.
type Action struct {
	// Verb is "name", "resume", or a fault: "pause", "lose-request" or "lose-reply".
	Verb string `json:"verb"`
	// Session is in hexadecimal. A fault is for the session that was on the screen, and never for a later one.
	Session   string `json:"session"`
	Name      string `json:"name,omitzero"`
	Confirmed bool   `json:"confirmed,omitzero"` // a fault needs it
}

// Act returns a text.Message if it refuses.
func (m *Monitor) Act(action Action) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	id, _ := strconv.ParseUint(strings.TrimPrefix(action.Session, "0x"), 16, 64)
	s, fault := m.sessions[int64(id)], tap.Fault(action.Verb)
	switch {
	case s == nil:
		return text.M("programs.refused.gone")
	case action.Verb == nameVerb:
		return m.rename(s.lane, strings.Join(strings.Fields(action.Name), " "))
	case action.Verb == liftVerb:
		m.Tap.Lift(s.id)
	case !slices.Contains(faults, fault):
		return text.M("programs.refused.action")
	case !action.Confirmed:
		return text.M("programs.refused.unconfirmed")
	case !m.Tap.Inject(s.id, fault):
		return text.M("programs.refused.gone")
	}
	return nil
}

var faults = []tap.Fault{tap.Pause, tap.LoseRequest, tap.LoseReply}

// rename takes a name from a program that has ended, which is how a restarted service gets its own back.
func (m *Monitor) rename(l *lane, name string) error {
	_, notNumber := strconv.Atoi(strings.TrimPrefix(name, namePrefix))
	switch {
	case name == l.name:
		return nil
	case name == "" || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return text.M("programs.refused.name", "limit", longestName)
	case strings.HasPrefix(name, namePrefix) && notNumber == nil:
		return text.M("programs.refused.taken", "name", name)
	}
	if i := slices.IndexFunc(m.lanes, func(other *lane) bool { return other.name == name }); i >= 0 {
		if m.lanes[i].session.endedAt(time.Now()).IsZero() {
			return text.M("programs.refused.taken", "name", name)
		}
		m.Tap.Lift(m.lanes[i].session.id)
		m.lanes = slices.Delete(m.lanes, i, i+1)
	}
	l.name, l.named = name, true
	return nil
}

func sessionID(id int64) string { return "0x" + strconv.FormatUint(uint64(id), 16) }
