package coursetest

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/lesson/audit"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show"
	"github.com/zkplayground/zkplayground/internal/show/zabshow"
)

// A change to the model could make a run choose another option than the one that the solution explains.
func TestZABAnswersAsTheSolutionsSay(t *testing.T) {
	answers := map[string]string{}
	for _, l := range lesson.Builtin().Lessons(text.English) {
		for _, s := range l.Stages {
			if l.Code == recipe.ZAB && s.Kind == lesson.Predict {
				all, err := audit.Frames(l, s.Variant, s.Trace)
				require.NoError(t, err)
				answers[l.ID+"/"+s.ID] = all[len(all)-1].Facts[s.Fact]
			}
		}
	}
	assert.Equal(t, map[string]string{
		"server-election/one-by-one": "3",
		"server-election/epoch":      "1",
		"server-election/rounds":     "1-3",
		"broadcast/enough":           "2",
		"broadcast/order":            "w1-w2",
		"broadcast/sync":             "late-new",
		"recovery/half-way":          "committed",
		"recovery/mode":              "SNAP",
		"split-brain/commit":         "2",
		"observers/one-voter":        "nothing",
		"observers/no-ack":           "3",
		"break-zab/review-1":         "1",
		"break-zab/review-2":         "following-gone",
	}, answers)
}

// eachRemovedRule has a subtest for each goal of break-zab, with the ensemble as its solution has the switches.
func eachRemovedRule(t *testing.T, test func(t *testing.T, goals []lesson.Stage, own lesson.Stage, l *lesson.Lesson, variant lesson.Variant)) {
	t.Helper()
	l, _ := lesson.Builtin().Lesson("break-zab", text.English)
	require.NotNil(t, l)
	goals := slices.DeleteFunc(slices.Clone(l.Stages), func(s lesson.Stage) bool { return s.Kind != lesson.Goal })
	require.Len(t, goals, 5)
	for _, goal := range goals {
		t.Run(goal.ID, func(t *testing.T) {
			solution, err := l.Trace(goal.Solution)
			require.NoError(t, err)
			test(t, goals, goal, l, variantOf(t, l, solution.Variant))
		})
	}
}

func factsAfter(t *testing.T, l *lesson.Lesson, variant lesson.Variant, actions []trace.Action) map[string]string {
	t.Helper()
	r, err := l.Start(variant)
	require.NoError(t, err)
	defer r.Stop()
	for _, action := range actions {
		require.NoError(t, r.Apply(action))
	}
	f, err := r.Frame(show.View{Lang: l.Lang})
	require.NoError(t, err)
	return f.Facts
}

func TestTheFindersRunMeetsOnlyTheGoalOfItsRule(t *testing.T) {
	eachRemovedRule(t, func(t *testing.T, goals []lesson.Stage, own lesson.Stage, l *lesson.Lesson, variant lesson.Variant) {
		ensemble, err := l.Ensemble(variant)
		require.NoError(t, err)
		found, err := zabshow.Search(t.Context(), ensemble, time.Minute, nil, show.View{})
		require.NoError(t, err)
		facts := factsAfter(t, l, variant, found.Trace.Actions)
		for _, goal := range goals {
			assert.Equal(t, goal.ID == own.ID, facts[goal.Fact] == "True", goal.ID)
		}
	})
}

func TestAGoalOpensUnmetWhicheverRuleIsSwitchedOff(t *testing.T) {
	eachRemovedRule(t, func(t *testing.T, goals []lesson.Stage, _ lesson.Stage, l *lesson.Lesson, variant lesson.Variant) {
		for _, goal := range goals {
			script, err := l.Trace(goal.Trace)
			require.NoError(t, err)
			opening, err := l.Dialect().Parse(script.Text)
			require.NoError(t, err)
			assert.Equal(t, "False", factsAfter(t, l, variant, opening.Actions[:goal.At])[goal.Fact], goal.ID)
		}
	})
}

func TestTheClientsListGivesNoAnswerAway(t *testing.T) {
	for id, stage := range map[string]string{"server-election": "epoch", "break-zab": "review-2"} {
		l, _ := lesson.Builtin().Lesson(id, text.English)
		s := l.Stages[slices.IndexFunc(l.Stages, func(s lesson.Stage) bool { return s.ID == stage })]
		all, err := audit.Frames(l, s.Variant, s.Trace)
		require.NoError(t, err)
		assert.Equal(t, "ConnectionLoss: no promise", all[s.At].Cluster.Promises[1].Outcome, id)
	}
}
