package coursetest

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/test/zktest"
)

func TestTheMainPathTakesAboutTwoHours(t *testing.T) {
	minutes := 0
	for _, l := range course().Lessons(text.English) {
		assert.Positive(t, l.Minutes, l.ID)
		if !l.Side {
			minutes += l.Minutes
		}
	}
	assert.InDelta(t, 120, minutes, 15)
}

var (
	zkCliBlock  = regexp.MustCompile(`(?s)<code class="language-zkcli">(.*?)</code>`)
	zkCliPrompt = regexp.MustCompile(`(?m)^(\d*)>(.*)\n`)
)

func zkCliSession(l *lesson.Lesson) (session string) {
	for _, block := range zkCliBlock.FindAllStringSubmatch(string(l.Practice), -1) {
		session += html.UnescapeString(block[1])
	}
	return session
}

func TestPracticeReadsTheSameInTheRealShell(t *testing.T) {
	for _, l := range course().Lessons(text.English) {
		if session := zkCliSession(l); session != "" {
			t.Run(l.ID, func(t *testing.T) {
				chinese, _ := course().Lesson(l.ID, text.Chinese)
				assert.Equal(t, session, zkCliSession(chinese))
				typeSession(t, zktest.Start(t, zktest.Config{}).Addr(), session)
			})
		}
	}
}

func typeSession(t *testing.T, addr, session string) {
	t.Helper()
	windows, seen := map[string]*zktest.CLI{}, map[string]int{}
	outputs := zkCliPrompt.Split(session, -1)
	require.Empty(t, outputs[0], "a session starts with a prompt")
	for i, prompt := range zkCliPrompt.FindAllStringSubmatch(session, -1) {
		name, command := prompt[1], strings.TrimSpace(prompt[2])
		if windows[name] == nil {
			windows[name] = zktest.OpenCLI(t, addr)
			seen[name] = len(windows[name].Lines())
		}
		windows[name].Type(t, command)
		shown := regexp.QuoteMeta(strings.Join(strings.FieldsFunc(outputs[i+1], func(r rune) bool { return r == '\n' }), "\n"))
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(shown, `\.\.\.`, `(?s:.*)`) + "$")
		var lines []string
		require.EventuallyWithT(t, func(t *assert.CollectT) { // an event is printed by another thread
			lines = windows[name].Lines()
			assert.Regexp(t, pattern, eventZxid.ReplaceAllString(strings.Join(lines[seen[name]:], "\n"), ""))
		}, 20*time.Second, 20*time.Millisecond, prompt[0])
		seen[name] = len(lines)
	}
}

// eventZxid ends an event's line from ZooKeeper 3.9 on.
var eventZxid = regexp.MustCompile(`(?m) zxid: -?\d+$`)
