package coursetest

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

var lessonsDir = flag.String("lessons", "../../lessons", "test the lesson folders in this `directory`")

// course is read from the disk, so that a test binary need not be built again for each change to a lesson.
var course = sync.OnceValue(func() *lesson.Course { return new(lesson.Course).With(*lessonsDir) })

func eachLesson(t *testing.T, test func(*testing.T, *lesson.Lesson)) {
	t.Helper()
	require.Empty(t, course().Problems.Error())
	require.NotEmpty(t, course().Lessons(text.English))
	for _, l := range course().Lessons(text.English) {
		t.Run(l.ID, func(t *testing.T) { test(t, l) })
	}
}

// eachForm has a subtest LESSON/LANGUAGE for each language that a lesson has code in.
func eachForm(t *testing.T, test func(*testing.T, *lesson.Lesson)) {
	t.Helper()
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		for _, form := range l.Forms() {
			t.Run(form.Code, func(t *testing.T) { test(t, form) })
		}
	})
}

// eachStage has a subtest LESSON/LANGUAGE/STAGE for those of a kind.
func eachStage(t *testing.T, kind string, test func(*testing.T, *lesson.Lesson, lesson.Stage)) {
	t.Helper()
	eachForm(t, func(t *testing.T, l *lesson.Lesson) {
		for _, s := range l.Stages {
			if s.Kind == kind && variantOf(t, l, s.Variant).Language == l.Code {
				t.Run(s.ID, func(t *testing.T) { test(t, l, s) })
			}
		}
	})
}

// ownTraces leaves out those of variants that lack the form's language, which the other form has.
func ownTraces(t *testing.T, l *lesson.Lesson) []lesson.Trace {
	t.Helper()
	return slices.DeleteFunc(slices.Clone(l.Traces), func(script lesson.Trace) bool { return variantOf(t, l, script.Variant).Language != l.Code })
}

func variantOf(t *testing.T, l *lesson.Lesson, name string) lesson.Variant {
	t.Helper()
	variant, err := l.Variant(name)
	require.NoError(t, err)
	return variant
}

func compileVariant(t *testing.T, l *lesson.Lesson, name string) run.Program {
	t.Helper()
	compiled, err := l.Compile(variantOf(t, l, name), nil)
	require.NoError(t, err)
	return compiled.Program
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
	return play(t, l, variant, name+".trace", parseTrace(t, l, name), false)
}

// longestPlay is how far the default schedule is followed.
const longestPlay = 300

// play may go on after the trace, as the page's Play button does.
func play(t *testing.T, l *lesson.Lesson, variant, file string, script trace.Trace, goOn bool) []frame.Frame {
	t.Helper()
	program := compileVariant(t, l, variant)
	s, err := run.New(program, run.Simulator(program), run.Options{})
	require.NoError(t, err)
	defer s.Stop()
	var all []frame.Frame
	for position := 0; ; position++ {
		f, err := show.Frame(s, show.View{Lang: l.Lang, Labels: l.Labels, Queue: l.Queue})
		require.NoError(t, err)
		all = append(all, f)
		if position < len(script.Actions) {
			require.NoError(t, s.Apply(script.Actions[position]), "%s, action %d", file, position+1)
		} else if next, can := s.Next(); goOn && can && position < longestPlay {
			require.NoError(t, s.Apply(next))
		} else {
			return all
		}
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
	eachForm(t, func(t *testing.T, l *lesson.Lesson) {
		for _, script := range ownTraces(t, l) {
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

func TestEveryLessonHasSomethingToDo(t *testing.T) {
	eachForm(t, func(t *testing.T, l *lesson.Lesson) {
		assert.True(t, slices.ContainsFunc(l.Stages, func(s lesson.Stage) bool { return s.Kind != lesson.Watch }))
		for _, s := range l.Stages {
			if s.Kind != lesson.Watch {
				assert.NotEmpty(t, s.Hints, s.ID)
				assert.NotEmpty(t, s.SolutionText, s.ID)
			}
		}
	})
}

func answerOf(t *testing.T, l *lesson.Lesson, s lesson.Stage) string {
	t.Helper()
	all := frames(t, l, s.Variant, s.Trace)
	return all[len(all)-1].Facts[s.Fact]
}

func TestPredictionsAreAnsweredByTheirRuns(t *testing.T) {
	eachStage(t, lesson.Predict, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		answer := answerOf(t, l, s)
		assert.True(t, slices.ContainsFunc(s.Options, func(o lesson.Option) bool { return o.ID == answer }), "the run answers %q, which is no option", answer)
		assert.Equal(t, answer, answerOf(t, l.Forms()[0], s), "the languages must agree")
	})
}

func TestGoalsAreMetOnlyByDoingWhatTheyTeach(t *testing.T) {
	eachStage(t, lesson.Goal, func(t *testing.T, l *lesson.Lesson, s lesson.Stage) {
		meets := func(f frame.Frame) bool { return reached(s, f) }
		assert.False(t, meets(frames(t, l, s.Variant, s.Trace)[s.At]), "it is met from the start")
		solution := frames(t, l, s.Variant, s.Solution)
		assert.True(t, meets(solution[len(solution)-1]), "its solution does not meet it")
		for _, verdict := range []string{"meets", "misses"} {
			files := tracesIn(t, l, testsOf(l, s.ID, verdict))
			assert.False(t, verdict == "misses" && l.Code == recipe.Java && len(files) == 0, "%s has no trace", testsOf(l, s.ID, verdict))
			for _, file := range files {
				written, err := lesson.ReadFile(file)
				require.NoError(t, err)
				script, err := trace.Parse(written)
				require.NoError(t, err, file)
				assert.Equal(t, verdict == "meets", slices.ContainsFunc(play(t, l, s.Variant, file, script, false), meets), file)
			}
		}
		if variantOf(t, l, s.Variant).Setting != "" {
			opening := trace.Trace{Actions: parseTrace(t, l, s.Trace).Actions[:s.At]}
			assert.False(t, slices.ContainsFunc(play(t, l, s.Variant, s.Trace, opening, true), meets), "it is met by Play alone")
		}
	})
}

// tracesIn lists NAME.trace for both languages, and NAME.java.trace or NAME.starlark.trace for one.
func tracesIn(t *testing.T, l *lesson.Lesson, dir string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*.trace"))
	require.NoError(t, err)
	return slices.DeleteFunc(files, func(file string) bool {
		only := strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(file, ".trace")), ".")
		return only != "" && only != l.Code
	})
}

func TestTestFoldersBelongToStages(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		known := []string{testsOf(l, "searches.yaml")}
		for _, s := range l.Stages {
			for _, name := range map[string][]string{lesson.Goal: {"", "meets", "misses"}, lesson.Fix: {"", "holds", "fails", "edits.yaml"}}[s.Kind] {
				known = append(known, testsOf(l, s.ID, name))
			}
		}
		for _, pattern := range []string{"*", "*/*"} {
			found, err := filepath.Glob(testsOf(l, pattern))
			require.NoError(t, err)
			assert.Subset(t, known, found, "no test would read the others")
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
	eachForm(t, func(t *testing.T, english *lesson.Lesson) {
		chinese, _ := course().Lesson(english.ID, text.Chinese)
		chinese = chinese.In(english.Code)
		require.Equal(t, text.Chinese, chinese.Lang)
		assert.Equal(t, shape(english), shape(chinese))
		assert.NotEmpty(t, english.Remember)
		assert.NotEmpty(t, english.Notes)
		for _, variant := range english.Variants {
			setting := compileVariant(t, english, variant.Name).Setting()
			for _, check := range setting.Checks {
				assert.Contains(t, chinese.Labels, check.Name)
			}
			for _, panel := range setting.Panels {
				assert.Contains(t, chinese.Labels, panel.Name)
			}
		}
	})
}
