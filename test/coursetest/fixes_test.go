package coursetest

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/lesson/exam"
	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"
)

// These keep "Check my fix" quick in a browser, which visits some ten thousand states a second.
const (
	maxStates       = 100_000 // for the lesson's solution
	maxHonestStates = 250_000
)

const patience = 5 * time.Minute

func eachFix(t *testing.T, test func(*testing.T, *lesson.Lesson, lesson.Stage)) {
	t.Helper()
	eachStage(t, lesson.Fix, test)
}

func judge(t *testing.T, e exam.Exam, written string, budget time.Duration) (exam.Outcome, error) {
	t.Helper()
	return e.Judge(t.Context(), recipe.Source{Name: "attempt.star", Text: written}, finder.Options{Seed: 1, Budget: budget, Once: true}, nil)
}

func assertHolds(t *testing.T, e exam.Exam, written string, most int) {
	t.Helper()
	outcome, err := judge(t, e, written, patience)
	require.NoError(t, err)
	require.Equal(t, finder.Holds, outcome.Verdict(), told(outcome))
	states := 0
	for _, sitting := range outcome {
		states += sitting.Result.States
	}
	t.Logf("%d states", states)
	assert.Less(t, states, most, "the search is too large for a browser")
}

func assertFails(t *testing.T, e exam.Exam, a attempt) {
	t.Helper()
	outcome, err := judge(t, e, a.recipe, patience)
	if a.err != "" {
		assert.ErrorContains(t, err, a.err)
		return
	}
	require.NoError(t, err)
	require.Equal(t, finder.Fails, outcome.Verdict(), told(outcome))
	found := outcome.Decisive().Result.Findings[0]
	t.Logf("fails %s: %s", found.Check, show.View{}.Story(found))
	if a.check != "" && found.Check != a.check { // the search that goes on to other checks takes longer
		outcome, err = e.Judge(t.Context(), recipe.Source{Name: "attempt.star", Text: a.recipe}, finder.Options{Seed: 1, Budget: patience}, nil)
		require.NoError(t, err)
		isExpected := func(f finder.Finding) bool { return f.Check == a.check }
		assert.True(t, slices.ContainsFunc(outcome.Decisive().Result.Findings, isExpected), "it does not fail %s:\n%s", a.check, told(outcome))
	}
}

func told(outcome exam.Outcome) string {
	return strings.Join(outcome.Summary(show.View{}), "\n") + "\n" + stories(outcome.Decisive().Result)
}

func stories(result finder.Result) (all string) {
	for _, finding := range result.Findings {
		all += show.View{}.Story(finding) + "\n" + finding.Trace.String()
	}
	return all
}

func TestFixRefusesItsStartAndTakesItsSolution(t *testing.T) {
	eachFix(t, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		assertFails(t, l.Exam(s), attempt{recipe: variantOf(t, l, s.Variant).Recipe})
		assertHolds(t, l.Exam(s), variantOf(t, l, s.Solution).Recipe, maxStates)
	})
}

func TestAttemptsAreJudgedRightly(t *testing.T) {
	eachFix(t, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		honest, others := attemptsOf(t, l, s, "holds"), attemptsOf(t, l, s, "fails")
		if l.Code == recipe.Java {
			assert.GreaterOrEqual(t, len(honest), 2, "honest fixes in %s", testsOf(l, s.ID))
			assert.GreaterOrEqual(t, len(others), 3, "attempts that are no fix in %s", testsOf(l, s.ID))
		}
		for _, a := range honest {
			t.Run("holds "+a.name, func(t *testing.T) { assertHolds(t, l.Exam(s), a.recipe, maxHonestStates) })
		}
		for _, a := range others {
			t.Run("fails "+a.name, func(t *testing.T) { assertFails(t, l.Exam(s), a) })
		}
	})
}

func TestAFixThatDoesNothingDoesNotWin(t *testing.T) {
	eachFix(t, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		if l.Code != recipe.Starlark {
			return // an empty method has to be written by hand, as one of the attempts
		}
		// The recipe's own declarations stay, but every client it declares is given an empty function.
		idle := "def idle(zk):\n    pass\ndef idle_client(name, fn, **options):\n" +
			"    options.pop('watcher', None)\n    client(name, idle, **options)\n"
		assertFails(t, l.Exam(s), attempt{recipe: idle + strings.ReplaceAll(variantOf(t, l, s.Solution).Recipe, "client(", "idle_client(")})
		outcome, err := judge(t, l.Exam(s), "", patience)
		assert.True(t, err != nil || outcome.Verdict() == finder.Fails, "an empty file")
	})
}

// claim is what a search of a variant as it is must say.
type claim struct {
	Variant, Only string
	Verdict       finder.Verdict
	Checks        []string
	exam.Search   `yaml:",inline"`
}

// These are `check LESSON --variant taught` and `check LESSON`, and what the lesson's searches.yaml adds.
func TestVariantsHoldOrFailAsTheirLessonSays(t *testing.T) {
	eachForm(t, func(t *testing.T, l *lesson.Lesson) {
		var claims []claim
		readYAML(t, testsOf(l, "searches.yaml"), &claims)
		for name, verdict := range map[string]finder.Verdict{"taught": finder.Fails, "corrected": finder.Holds} {
			if _, err := l.Variant(name); err == nil && !isJudgedAlike(l, name) {
				claims = append(claims, claim{Variant: name, Verdict: verdict, Search: l.Search})
			}
		}
		for _, c := range claims {
			variant := variantOf(t, l, c.Variant)
			if variant.Language != l.Code || cmp.Or(c.Only, l.Code) != l.Code {
				continue
			}
			e := l.Exam(lesson.Stage{Variant: variant.Name, Checks: c.Checks, Searches: []exam.Search{c.Search}})
			if variant.Language == recipe.Starlark {
				e.Setting = recipe.Source{}
			}
			outcome, err := judge(t, e, variant.Recipe, patience)
			require.NoError(t, err)
			assert.Equal(t, c.Verdict, outcome.Verdict(), "%s: %s", c.Variant, told(outcome))
		}
	})
}

// isJudgedAlike reports whether a Fix stage's test makes the lesson's own search of a Java variant.
func isJudgedAlike(l *lesson.Lesson, variant string) bool {
	return l.Code == recipe.Java && slices.ContainsFunc(l.Stages, func(s lesson.Stage) bool {
		return s.Kind == lesson.Fix && (s.Variant == variant || s.Solution == variant) && s.Checks == nil &&
			reflect.DeepEqual(s.Searches, []exam.Search{l.Search})
	})
}
