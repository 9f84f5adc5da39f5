package coursetest

import (
	"strings"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/run/finder"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// edited returns a lesson and one of its recipes, with each old text replaced by the new one that follows it.
func edited(t *testing.T, id, name string, oldNew ...string) (*lesson.Lesson, string) {
	t.Helper()
	l, _ := lesson.Builtin().Lesson(id, text.English)
	require.NotNil(t, l)
	variant, err := l.Variant(name)
	require.NoError(t, err)
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(t, variant.Recipe, oldNew[i])
	}
	return l, strings.NewReplacer(oldNew...).Replace(variant.Recipe)
}

func TestHalfAFixDoesNotWin(t *testing.T) {
	for _, c := range []struct{ lesson, flaw, old, new string }{
		{"order-ids", "a persistent lock", ", mode=EPHEMERAL", ""},
		{"order-ids", "one try", "while zk.create", "if zk.create"},
		{"order-ids", "the minute for the month", "yyyy-MM-dd", "yyyy-mm-dd"},
		{"order-ids", "one process", `process="B"`, `process="A"`},
		{"order-ids", "ids made up", "count + 1)\n\n", "hash(unique_id()) % 1000 + 10)\n\n"},
		{"same-name-lock", "no finally", "release(zk)  #", `outcome == "ok" and release(zk)  #`},
		{"same-name-lock", "no look at the owner", "if is_mine(zk, lock):", "if False:"},
		{"same-name-lock", "waiting at a free lock", "if lock:", "if True:"},
		{"same-name-lock", "no second create", "gone.wait()", "return gone.wait()"},
		{"blocking-lock", "no second list", "woken.wait()", "woken.wait()\n            break"},
		{"blocking-lock", "no retry of the delete", "retry(zk.delete, me)", "zk.delete(me)"},
		{"blocking-lock", "a race for the parent", "retry(zk.create, LOCK)", "retry(zk.create, LOCK).path"},
		{"leader-election", "everyone leads", "state.leader = place == 0", "state.leader = True"},
		{"leader-election", "leading on any event", "        look(zk)\n", "        state.leader = event.type != NONE\n        state.leader or look(zk)\n"},
		{"leader-election", "a node for each look", "state.me or join(zk)", `zk.create(ROOT + "/node-", mode=EPHEMERAL_SEQUENTIAL).path`},
		{"service-registration", "no new session", "connect(on_event)", "pass"},
		{"service-registration", "a node for each connection", " and not mine.paths", ""},
		{"service-registration", "a persistent node", "EPHEMERAL_SEQUENTIAL", "PERSISTENT_SEQUENTIAL"},
		{"service-discovery", "no new session", "connect(on_event)", "pass"},
		{"service-discovery", "a plain watch", "PERSISTENT_RECURSIVE", "PERSISTENT"},
		{"service-discovery", "a provider that never moves", `zk.set_data(me.path, host + ":9999")`, "pass"},
		{"rpc-registry", "any version", "read.stat.version", "-1"},
		{"rpc-registry", "no retry", "lookup(zk) if wrote.err", "None if wrote.err"},
		{"rpc-registry", "no look at stop", `"stop" not in read.data`, "True"},
		{"rpc-registry", "no write", "    wrote = ", "    return used\n    wrote = "},
	} {
		t.Run(c.lesson+" with "+c.flaw, func(t *testing.T) {
			l, source := edited(t, c.lesson, "corrected", c.old, c.new)
			assert.Equal(t, finder.Fails, search(t, l, compile(t, l, source)).Verdict)
		})
	}
}

// These solutions are written another way than their hints suggest, so the hints need a test of their own.
func TestFollowingTheHintsWins(t *testing.T) {
	const create = "me = zk.create(ROOT + \"/node-\",\n            mode=EPHEMERAL_SEQUENTIAL).path\n"
	for id, edits := range map[string][]string{
		"leader-election": {
			"while True:\n        " + create, create + "    while True:\n        woken = latch()\n",
			"watch=on_event", "watch=lambda event: woken.open()", "signal.wait()", "woken.wait()",
			",\n        watcher=on_event", "",
		},
		"blocking-lock": {
			"if not zk.exists(LOCK).stat:\n        zk.create(LOCK).path", "retry(zk.create, LOCK)",
			"zk.delete(", "retry(zk.delete, ", "zk.create(LOCK +", "retry(zk.create, LOCK +", "zk.get_children(", "retry(zk.get_children, ",
			"if zk.exists(ahead, watch=on_event).stat:", "woken = latch()\n        seen = zk.exists(ahead, watch=lambda event: woken.open())\n" +
				"        if not seen.err and seen.stat:",
			"signal.wait()", "woken.wait()",
			"def line_up", "def retry(call, path, **options):\n    while True:\n        result = call(path, **options)\n" +
				"        if result.err != 'ConnectionLoss':\n            return result\n\ndef line_up",
		},
	} {
		t.Run(id, func(t *testing.T) {
			l, source := edited(t, id, "taught", edits...)
			result := search(t, l, compile(t, l, source))
			assert.Equal(t, finder.Holds, result.Verdict, stories(result))
			assert.Less(t, result.States, maxStates)
		})
	}
}

// These solutions claim to survive faults that would make their lesson's search too slow for a browser.
func TestSolutionsSurviveMoreThanTheirLessonTries(t *testing.T) {
	for id, kinds := range map[string][]string{"leader-election": {"cut", "expire"}, "service-discovery": {"cut"}} {
		t.Run(id, func(t *testing.T) {
			l, source := edited(t, id, "corrected")
			// The consumer is on trial here. A provider that is cut off may fail to register.
			lenient := *l
			lenient.Checks = strings.Replace(l.Checks, `at_end("providers", providers_act)`, "", 1)
			result, err := finder.Search(t.Context(), compile(t, &lenient, source),
				finder.Options{Faults: 1, Kinds: kinds, Seed: 1, Budget: 5 * time.Minute})
			require.NoError(t, err)
			assert.Equal(t, finder.Holds, result.Verdict, stories(result))
		})
	}
}
