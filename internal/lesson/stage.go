package lesson

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

type manifestStage struct {
	ID       string `yaml:"id"`
	Kind     string `yaml:"kind"`
	Variant  string `yaml:"variant"`
	Trace    string `yaml:"trace"`
	At       int    `yaml:"at"`
	Fact     string `yaml:"fact"`
	Fails    string `yaml:"fails"`
	Solution string `yaml:"solution"`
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
		stages = append(stages, checkStage(l, at.item(i), m))
	}
	return stages
}

func checkStage(l *Lesson, at place, m manifestStage) Stage {
	at.require("id", m.ID)
	at.require("kind", m.Kind)
	s := Stage{
		ID: m.ID, At: m.At, Fact: m.Fact, Fails: m.Fails,
		Kind:    at.key("kind").resolve("kind", m.Kind, stageKinds),
		Variant: at.key("variant").resolve("variant", m.Variant, l.variantNames()),
		Trace:   at.key("trace").resolve("trace", m.Trace, l.traceNames()),
	}
	if trace, err := l.Trace(s.Trace); err == nil {
		s.Variant = cmp.Or(s.Variant, trace.Variant)
		if length := len(trace.parsed.Actions); s.At > length {
			at.key("at").report(text.M("folder.past-end", "name", trace.Name, "length", length))
		}
	}
	s.Variant = cmp.Or(s.Variant, l.DefaultVariant)
	if s.At < 0 {
		at.key("at").report(text.M("folder.negative", "key", "at"))
	}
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
	}
	return s
}
