package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson/exam"
)

type manifestStage struct {
	ID       string `yaml:"id"`
	Kind     string `yaml:"kind"`
	Variant  string `yaml:"variant"`
	Trace    string `yaml:"trace"`
	At       string `yaml:"at"`
	Fact     string `yaml:"fact"`
	Fails    string `yaml:"fails"`
	Solution string `yaml:"solution"`

	Searches []manifestSearch `yaml:"searches"`
	Checks   []string         `yaml:"checks"`
	Exercise bool             `yaml:"exercise"`
}

var stageKinds = []string{Watch, Predict, Goal, Fix}

func checkStages(l *Lesson, at place, listed []manifestStage) []Stage {
	if len(listed) == 0 {
		at.report(text.M("folder.required", "key", "stages"))
	}
	var stages []Stage
	for i, m := range listed {
		if m.ID != "" && slices.ContainsFunc(stages, func(s Stage) bool { return s.ID == m.ID }) {
			at.item(i).report(text.M("folder.twice", "name", m.ID))
		}
		if m.Exercise && (!strings.EqualFold(m.Kind, Fix) || l.Code == recipe.ZAB || slices.ContainsFunc(stages, func(s Stage) bool { return s.isExercise })) {
			at.item(i).report(text.M("folder.one-exercise"))
		}
		stages = append(stages, checkStage(l, at.item(i), m))
	}
	return stages
}

func checkStage(l *Lesson, at place, m manifestStage) Stage {
	at.require("id", m.ID)
	at.require("kind", m.Kind)
	s := Stage{
		ID: m.ID, Fact: m.Fact, Fails: m.Fails, isExercise: m.Exercise,
		Kind:    at.key("kind").resolve("kind", m.Kind, stageKinds),
		Variant: at.key("variant").resolve("variant", m.Variant, l.variantNames()),
		Trace:   at.key("trace").resolve("trace", m.Trace, l.traceNames()),
	}
	if trace, err := l.Trace(s.Trace); err == nil {
		s.Variant = cmp.Or(s.Variant, trace.Variant)
	}
	s.At, s.atLabel = checkAt(l, at.key("at"), m.At, s.Trace)
	s.Variant = cmp.Or(s.Variant, l.DefaultVariant)
	switch s.Kind {
	case Watch:
		at.require("trace", s.Trace)
	case Predict:
		at.require("trace", s.Trace)
		at.require("fact", s.Fact)
	case Goal:
		if (s.Fact == "") == (s.Fails == "") {
			at.report(text.M("folder.goal"))
		}
		at.require("solution", m.Solution)
		s.Solution = at.key("solution").resolve("trace", m.Solution, l.traceNames())
	case Fix:
		at.require("solution", m.Solution)
		s.Solution = at.key("solution").resolve("variant", m.Solution, l.variantNames())
		checkFix(l, at, m, &s)
	}
	if s.Kind != Fix && (m.Searches != nil || m.Checks != nil) {
		at.report(text.M("folder.only-fix"))
	}
	return s
}

// checkAt takes a number of actions, or a label of the trace, which may stand elsewhere in each language's.
func checkAt(l *Lesson, at place, written, traceName string) (position int, label string) {
	trace, noTrace := l.Trace(traceName)
	position, err := strconv.Atoi(cmp.Or(written, "0"))
	switch length := len(trace.parsed.Actions); {
	case err != nil && at.document.folder.version == 1:
		at.report(text.M("folder.expected.number"))
	case err != nil:
		label = at.resolve("label", written, slices.Sorted(maps.Values(trace.parsed.Labels)))
		for where, name := range trace.parsed.Labels {
			if name == label {
				position = max(position, where)
			}
		}
	case position < 0:
		at.report(text.M("folder.negative", "key", "at"))
	case noTrace == nil && position > length:
		at.report(text.M("folder.past-end", "name", trace.Name, "length", length))
	}
	return position, label
}

func checkFix(l *Lesson, at place, m manifestStage, s *Stage) {
	start, _ := l.Variant(s.Variant) // an unknown one has been reported
	if solution, err := l.Variant(s.Solution); err == nil && start.Name != "" && solution.Language != start.Language {
		at.report(text.M("folder.fix-languages", "start", start.Name, "solution", solution.Name))
	}
	for i, search := range m.Searches {
		at := at.key("searches").item(i)
		if only := at.key("only").resolve("language", search.Only, Languages); only == "" || only == start.Language {
			s.Searches = append(s.Searches, checkSearch(at, search))
		}
	}
	if s.Checks = m.Checks; len(s.Searches) == 0 {
		s.Searches = []exam.Search{l.Search}
	}
}
