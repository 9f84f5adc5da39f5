package coursetest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

func eachLesson(t *testing.T, test func(*testing.T, *lesson.Lesson)) {
	t.Helper()
	require.Empty(t, lesson.Builtin().Problems)
	for _, l := range lesson.Builtin().Lessons(text.English) {
		t.Run(l.ID, func(t *testing.T) { test(t, l) })
	}
}

func compile(t *testing.T, l *lesson.Lesson, source string) *starlark.Program {
	t.Helper()
	program, err := starlark.Compile(
		starlark.Source{Name: "recipe", Text: source}, starlark.Source{Name: "checks", Text: l.Checks}, l.DefaultParams())
	require.NoError(t, err)
	return program
}

func compileVariant(t *testing.T, l *lesson.Lesson, name string) *starlark.Program {
	t.Helper()
	variant, err := l.Variant(name)
	require.NoError(t, err)
	return compile(t, l, variant.Recipe)
}

func parseTrace(t *testing.T, l *lesson.Lesson, name string) trace.Trace {
	t.Helper()
	if name == "" {
		return trace.Trace{}
	}
	script, err := l.Trace(name)
	require.NoError(t, err)
	parsed, err := trace.Parse(script.Text)
	require.NoError(t, err)
	return parsed
}

// frames plays a trace on the simulator, and returns the frame at every position.
func frames(t *testing.T, l *lesson.Lesson, variant, name string) []frame.Frame {
	t.Helper()
	program, script := compileVariant(t, l, variant), parseTrace(t, l, name)
	s, err := run.New(program, run.Simulator(program), run.Options{})
	require.NoError(t, err)
	defer s.Stop()
	var all []frame.Frame
	for position := 0; ; position++ {
		f, err := show.Frame(s, show.View{Lang: l.Lang, Labels: l.Labels, Queue: l.Queue})
		require.NoError(t, err)
		if all = append(all, f); position == len(script.Actions) {
			return all
		}
		require.NoError(t, s.Apply(script.Actions[position]), "%s.trace:%d", name, script.Line(position))
	}
}

func failed(f frame.Frame) (ids []string) {
	for _, check := range f.Checks {
		if check.State == "failed" {
			ids = append(ids, check.ID)
		}
	}
	return ids
}

func TestEveryTraceEndsAsItsLessonSays(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, script := range l.Traces {
			all := frames(t, l, script.Variant, script.Name)
			if end := all[len(all)-1]; script.Fails == "" {
				assert.Empty(t, failed(end), script.Name)
			} else {
				assert.Contains(t, failed(end), script.Fails, script.Name)
			}
			for _, f := range all {
				assert.NotEmpty(t, f.Headline)
				assert.NotRegexp(t, `stage\.[a-z]+\.|\{[a-z]+\}`, f.Headline+f.Detail, "a message is missing or lacks an argument")
			}
		}
	})
}

func reached(goal lesson.Stage, f frame.Frame) bool {
	if goal.Fact != "" {
		return f.Facts[goal.Fact] == "True"
	}
	return slices.ContainsFunc(failed(f), func(id string) bool { return id == goal.Fails || goal.Fails == "any" })
}

func TestEveryLessonHasSomethingToDoThatCanBeDone(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		assert.True(t, slices.ContainsFunc(l.Stages, func(s lesson.Stage) bool { return s.Kind != lesson.Watch }))
		for _, s := range l.Stages {
			switch s.Kind {
			case lesson.Predict:
				all := frames(t, l, s.Variant, s.Trace)
				answer := all[len(all)-1].Facts[s.Fact]
				assert.True(t, slices.ContainsFunc(s.Options, func(o lesson.Option) bool { return o.ID == answer }),
					"%s: the run answers %q, which is no option", s.ID, answer)
			case lesson.Goal:
				assert.False(t, reached(s, frames(t, l, s.Variant, s.Trace)[s.At]), "%s is reached from the start", s.ID)
				solution := frames(t, l, s.Variant, s.Solution)
				assert.True(t, reached(s, solution[len(solution)-1]), "%s is not reached by its solution", s.ID)
			}
			if s.Kind != lesson.Watch {
				assert.NotEmpty(t, s.Hints, s.ID)
				assert.NotEmpty(t, s.SolutionText, s.ID)
			}
		}
	})
}

func search(t *testing.T, l *lesson.Lesson, program *starlark.Program) finder.Result {
	t.Helper()
	result, err := finder.Search(t.Context(), program,
		finder.Options{Faults: l.Search.Faults, Kinds: l.Search.Kinds, Seed: 1, Budget: 5 * time.Minute})
	require.NoError(t, err)
	return result
}

// maxStates keeps "Fix it" quick in a browser, which visits some ten thousand states a second.
const maxStates = 100_000

func TestTheFinderBreaksWhatIsTaughtAndClearsWhatIsCorrected(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		if _, err := l.Variant("taught"); err != nil {
			return
		}
		assert.Equal(t, finder.Fails, search(t, l, compileVariant(t, l, "taught")).Verdict)
		corrected := search(t, l, compileVariant(t, l, "corrected"))
		assert.Equal(t, finder.Holds, corrected.Verdict, stories(corrected))
		assert.Less(t, corrected.States, maxStates)
	})
}

func TestAFixThatDoesNothingDoesNotWin(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, s := range l.Stages {
			if s.Kind != lesson.Fix {
				continue
			}
			variant, err := l.Variant(s.Solution)
			require.NoError(t, err)
			// The recipe's own declarations stay, but every client it declares is given an empty function.
			idle := "def idle(zk):\n    pass\ndef idle_client(name, fn, **options):\n" +
				"    options.pop('watcher', None)\n    client(name, idle, **options)\n"
			gutted := idle + strings.ReplaceAll(variant.Recipe, "client(", "idle_client(")
			for name, source := range map[string]string{"an empty file": "", "empty functions": gutted} {
				assert.Equal(t, finder.Fails, search(t, l, compile(t, l, source)).Verdict, name)
			}
		}
	})
}

// shape lists everything in a lesson that needs words.
func shape(l *lesson.Lesson) []string {
	parts := slices.Concat(slices.Sorted(maps.Keys(l.Notes)), slices.Sorted(maps.Keys(l.Labels)))
	for _, s := range l.Stages {
		parts = append(parts, fmt.Sprint(s.ID, s.Title != "", s.Text != "", s.Goal != "", s.Question != "", len(s.Hints), s.SolutionText != ""))
		for _, option := range s.Options {
			parts = append(parts, option.ID)
		}
	}
	for _, script := range l.Traces {
		parts = append(parts, fmt.Sprint(script.Name, script.Title != ""))
	}
	return append(parts, fmt.Sprint(len(l.Remember), len(l.Java)))
}

func TestNoTranslationIsMissing(t *testing.T) {
	eachLesson(t, func(t *testing.T, english *lesson.Lesson) {
		chinese, _ := lesson.Builtin().Lesson(english.ID, text.Chinese)
		require.Equal(t, text.Chinese, chinese.Lang)
		assert.Equal(t, shape(english), shape(chinese))
		assert.NotEmpty(t, english.Remember)
		assert.NotEmpty(t, english.Java)
		assert.NotEmpty(t, english.Notes)
		for _, variant := range english.Variants {
			program := compile(t, english, variant.Recipe)
			for _, check := range program.Setting().Checks {
				assert.Contains(t, chinese.Labels, check.Name)
			}
			for _, panel := range program.Setting().Panels {
				assert.Contains(t, chinese.Labels, panel.Name)
			}
		}
	})
}

func stories(result finder.Result) (told string) {
	for _, finding := range result.Findings {
		told += show.View{}.Story(finding) + "\n" + finding.Trace.String()
	}
	return told
}
