package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// prose is en.yaml or zh.yaml.
type prose struct {
	Title    string                `yaml:"title"`
	Summary  string                `yaml:"summary"`
	Stages   map[string]stageProse `yaml:"stages"`
	Notes    map[string]string     `yaml:"notes"`
	Traces   map[string]string     `yaml:"traces"`
	Labels   map[string]string     `yaml:"labels"`
	Remember []string              `yaml:"remember"`
	Practice string                `yaml:"practice"`
	Java     []string              `yaml:"java"`
}

type stageProse struct {
	Title    string            `yaml:"title"`
	Text     string            `yaml:"text"`
	Task     string            `yaml:"task"`
	Question string            `yaml:"question"`
	Options  map[string]string `yaml:"options"`
	Goal     string            `yaml:"goal"`
	Hints    []string          `yaml:"hints"`
	Solution string            `yaml:"solution"`
}

// readProse returns a copy of the lesson in one language.
func (f *folder) readProse(l Lesson, lang string) *Lesson {
	var p prose
	doc := f.parse(lang + ".yaml")
	if doc == nil {
		return nil
	}
	if f.version > 1 {
		chooseWords(doc.root, f.language)
	}
	if doc.prose = true; !doc.decode(&p) {
		return nil
	}
	top := doc.top()
	top.require("title", p.Title)
	l.Lang, l.Title, l.Summary = lang, p.Title, p.Summary
	l.Notes, l.Labels = map[string]string{}, map[string]string{}
	maps.Copy(l.Notes, p.Notes)
	maps.Copy(l.Labels, p.Labels)
	l.Remember, l.Java = renderAll(p.Remember), append([]string{}, p.Java...)
	l.Practice = render(p.Practice)
	l.Traces = titleTraces(l, top.key("traces"), p.Traces)
	l.Stages = describeStages(l.Stages, top.key("stages"), p.Stages)
	f.checkNotes(&l)
	return &l
}

func titleTraces(l Lesson, at place, titles map[string]string) []Trace {
	traces := slices.Clone(l.Traces)
	for i := len(l.Variants); i < len(traces); i++ {
		traces[i].Title = traces[i].Name
	}
	for _, name := range at.keys() {
		if i, err := choose("trace", name, l.traceNames()); err == nil {
			traces[i].Title = titles[name]
		} else if _, notOmitted := choose("trace", name, at.document.folder.omitted); notOmitted != nil {
			at.key(name).report(err)
		}
	}
	return traces
}

func describeStages(stages []Stage, at place, byID map[string]stageProse) []Stage {
	ids := namesOf(stages, func(s Stage) string { return s.ID })
	for _, id := range at.keys() {
		if !slices.Contains(ids, id) {
			at.key(id).report(unknown("stage", id, ids))
		}
	}
	stages = slices.Clone(stages)
	for i, id := range ids {
		if p, ok := byID[id]; ok {
			describeStage(&stages[i], at.key(id), p)
		} else if id != "" {
			at.report(text.M("folder.no-prose", "id", id))
		}
	}
	return stages
}

func describeStage(s *Stage, at place, p stageProse) {
	s.Title, s.Question, s.Goal = p.Title, p.Question, p.Goal
	s.Text, s.Hints, s.SolutionText = render(cmp.Or(p.Text, p.Task)), renderAll(p.Hints), render(p.Solution)
	s.task, s.Options = render(p.Task), []Option{}
	for _, id := range at.key("options").keys() {
		at.key("options").require(id, p.Options[id])
		s.Options = append(s.Options, Option{ID: id, Label: p.Options[id]})
	}
	at.require("title", s.Title)
	switch s.Kind {
	case Predict:
		at.require("question", s.Question)
		if len(s.Options) < 2 {
			at.key("options").report(text.M("folder.options"))
		}
	case Goal:
		at.require("goal", s.Goal)
	case Fix:
		if s.isExercise {
			at.require("goal", s.Goal)
		}
	}
}

// PlainGoal is the goal without the backticks that mark its code.
func (s Stage) PlainGoal() string { return strings.ReplaceAll(s.Goal, "`", "") }
