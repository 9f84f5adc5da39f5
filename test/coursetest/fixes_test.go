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
		{"sequential-lock", "no second list", "woken.wait()", "woken.wait()\n            break"},
		{"blocking-lock", "a second node after a lost reply", "if mine.paths:", "if False:"},
		{"blocking-lock", "no retry of the delete", "retry(zk.delete, me)", "zk.delete(me)"},
		{"blocking-lock", "a race for the parent", "retry(zk.create, LOCK)", "retry(zk.create, LOCK).path"},
		{"leader-election", "everyone leads", "state.leader = place == 0", "state.leader = True"},
		{"leader-election", "leading on any event", "        look(zk)\n", "        state.leader = event.type != NONE\n        state.leader or look(zk)\n"},
		{"leader-election", "a node for each look", "state.me or join(zk)", `zk.create(ROOT + "/node-", mode=EPHEMERAL_SEQUENTIAL).path`},
		{"one-shot-watch", "a first read on the other thread", "state.seen = []\n", "state.seen = []\n    read(zk)\n"},
		{"one-shot-watch", "no watch on a missing node", `zk.exists("/c", watch=on_event)`, `zk.exists("/c")`},
		{"one-shot-watch", "no second look", "if not got.stat:", "if True:"},
		{"recursive-watch", "no new session", "connect(on_event)", "pass"},
		{"recursive-watch", "no load after a reconnect", "== SYNC_CONNECTED:", "== SYNC_CONNECTED and not state.copy:"},
		{"recursive-watch", "no removal", "state.copy.pop(path, None)", "pass"},
		{"recursive-watch", "a writer that closes early", `retry(zk.delete, "/w/a")`, "zk.close()"},
		{"fencing", "one token for all", "token=state.ticket", "token=1"},
		{"fencing", "a look at the lock in place of a token", "saved = store.set(\"report\", zk.name,\n        token=state.ticket)",
			"if retry(zk.get_data, me).err:\n        return\n    saved = store.set(\"report\", zk.name)"},
		{"fencing", "no retry of the list", `retry(zk.get_children, "/locks")`, `zk.get_children("/locks")`},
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
		"fencing": {"zk.name)", "zk.name, token=state.ticket)"},
		"one-shot-watch": {
			"def reader(zk):\n    def read():\n        got = zk.get_data(\"/c\",\n            watch=on_event)\n" +
				"        if got.err:\n            log(\"error logged\")\n        else:\n            state.seen.append(got.data)\n\n" +
				"    def on_event(event):\n        log(\"it changed\")\n        read()\n\n    state.seen = []\n    read()\n",
			"def read(zk):\n    got = zk.get_data('/c', watch=on_event)\n    if not got.err:\n        state.seen.append(got.data)\n" +
				"    elif zk.exists('/c', watch=on_event).stat:\n        read(zk)\n" +
				"def on_event(event):\n    read(event.zk)\ndef reader(zk):\n    state.seen = []\n",
			`"A", reader`, `"A", reader, watcher=on_event`,
		},
		"blocking-lock": {
			"if not zk.exists(LOCK).stat:\n        zk.create(LOCK).path", "retry(zk.create, LOCK)",
			"zk.delete(", "retry(zk.delete, ", "zk.get_children(", "retry(zk.get_children, ",
			"state.me = zk.create(LOCK + \"/lock-\",\n        mode=EPHEMERAL_SEQUENTIAL).path\n",
			"while not retry(zk.get_ephemerals, LOCK).paths:\n        zk.create(LOCK + '/lock-', mode=EPHEMERAL_SEQUENTIAL)\n" +
				"    state.me = retry(zk.get_ephemerals, LOCK).paths[0]\n",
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

// The lesson has no Fix stage, but learners will copy its recipe.
func TestTheConfigRecipeHoldsAndItsReleasedOneDoesNot(t *testing.T) {
	l, source := edited(t, "config", "recipe")
	result := search(t, l, compile(t, l, source))
	assert.Equal(t, finder.Holds, result.Verdict, stories(result))
	assert.Equal(t, finder.Fails, search(t, l, compileVariant(t, l, "recipe.released")).Verdict)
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
