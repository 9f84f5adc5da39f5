// Package lesson reads lesson folders, whose format docs/writing-lessons.md gives.
//
//	course := lesson.Builtin().With(teachersDir) // reads the directory afresh; a server keeps a Shelf
//	for _, chapter := range course.Chapters("zh") { ... }
//	l, ok := course.Lesson("sequential-lock", "en")
//
// A command line goes through Course.Find instead.
package lesson

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson/exam"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// Lesson is one lesson in one language, ready to be sent to a page. It is shared: do not change it.
// Of its lists and maps, only those marked omitempty may be nil.
type Lesson struct {
	ID      string `json:"id"`
	Lang    string `json:"lang"` // of the prose, which is not the one asked for if the lesson lacks that
	Code    string `json:"code"` // the language of code that it is in; see In
	Chapter string `json:"chapter"`
	Order   int    `json:"order"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Side    bool   `json:"side"`    // a side trip, on which no lesson of the main path depends
	Minutes int    `json:"minutes"` // an estimate; 0 if the lesson gives none
	// Exercise says that it has been cut down to one Fix stage, with nothing that gives the solution away.
	Exercise bool `json:"exercise,omitempty"`

	Variants       []Variant   `json:"variants"`
	DefaultVariant string      `json:"defaultVariant"`
	Checks         string      `json:"checks"` // the text of checks.star
	ChecksFile     string      `json:"-"`
	Queue          string      `json:"queue"`
	SimulatorOnly  bool        `json:"simulatorOnly"`
	Search         exam.Search `json:"search"`
	Params         []Param     `json:"params"`
	Plot           *Plot       `json:"plot,omitempty"`
	Traces         []Trace     `json:"traces"` // the variants' own first
	Stages         []Stage     `json:"stages"`

	Notes    map[string]string `json:"notes"` // by a trace's label
	Labels   map[string]string `json:"labels"`
	Remember []HTML            `json:"remember"`
	Practice HTML              `json:"practice"` // how to do the same on a real installation
	Java     []string          `json:"java"`

	Doubts Problems `json:"-"` // what is probably a mistake in its files, but did not stop it from loading

	Folder string `json:"-"` // on the disk; empty for a built-in lesson

	twin         *Lesson      // in the other language of code
	translations translations // of all its forms
}

// HTML is rendered Markdown, safe to put in a page as it is. Every other string is plain text.
type HTML string

// Variant is one version of a lesson's recipe.
type Variant struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	Recipe   string `json:"recipe"` // as package recipe takes it
	File     string `json:"-"`      // for messages
	// Setting is the text of its setting.star, if it has one. In Java, the Recipe has that too.
	Setting     string `json:"setting,omitempty"`
	SettingFile string `json:"-"`
	// Released is the recipe as it was before it was corrected, for links and traces that name only the variant.
	Released string `json:"released,omitempty"`
}

// releasedSuffix follows a variant's name to mean its Released recipe, in a file's name and on a command line.
const releasedSuffix = ".released"

// Trace is a run that comes with a lesson.
type Trace struct {
	Name    string `json:"name"`
	Variant string `json:"variant"`
	Title   string `json:"title"` // may be empty for a variant's own trace
	Fails   string `json:"fails"` // the check that it must fail; if empty, all must hold
	Text    string `json:"text"`
	File    string `json:"-"`

	file   string // within the folder
	parsed trace.Trace
}

// Param is a number that the learner can set.
type Param struct {
	Name    string `json:"name"    yaml:"-"`
	Min     int    `json:"min"     yaml:"min"`
	Max     int    `json:"max"     yaml:"max"`
	Default int    `json:"default" yaml:"default"`
}

// Plot asks for the wake-ups of some variants over the range of a param.
type Plot struct {
	Param    string   `json:"param"    yaml:"param"`
	Variants []string `json:"variants" yaml:"variants"`
}

// The kinds of Stage.
const (
	Watch   = "watch"
	Predict = "predict"
	Goal    = "goal"
	Fix     = "fix"
)

// Stage is one thing for the learner to do.
type Stage struct {
	ID      string `json:"id"`
	Kind    string `json:"kind"`
	Variant string `json:"variant"` // always set
	Trace   string `json:"trace"`   // a name; empty if the stage starts from nothing
	At      int    `json:"at"`
	Fact    string `json:"fact"`
	Fails   string `json:"fails"`
	// Solution names a trace for a goal and a variant for a fix.
	Solution string `json:"solution"`
	// A fix has at least one search. If its Checks are not nil, no others of the lesson's own apply.
	Searches   []exam.Search `json:"searches,omitempty"`
	Checks     []string      `json:"checks,omitzero"`
	atLabel    string
	isExercise bool
	task       HTML // what an exercise says in the place of Text

	Title        string   `json:"title"`
	Text         HTML     `json:"text"`
	Question     string   `json:"question"`
	Options      []Option `json:"options"`
	Goal         string   `json:"goal"`
	Hints        []HTML   `json:"hints"`
	SolutionText HTML     `json:"solutionText"`
}

// Option is one answer to a prediction.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// Variant returns the variant of that name in any letter case, or the default one for "".
// NAME.released gives that variant with the recipe that it was released with.
func (l *Lesson) Variant(name string) (Variant, error) {
	if name == "" {
		name = l.DefaultVariant
	}
	i, err := choose("variant", name, l.variantNames())
	if err == nil {
		return l.Variants[i], nil
	}
	for _, v := range l.Variants {
		if strings.EqualFold(name, v.Name+releasedSuffix) {
			return v.asReleased(), nil
		}
	}
	return Variant{}, err
}

func (v Variant) asReleased() Variant {
	if v.Released != "" {
		extension := filepath.Ext(v.File)
		v.Recipe, v.File = v.Released, strings.TrimSuffix(v.File, extension)+releasedSuffix+extension
	}
	return v
}

// Trace returns the trace of that name in any letter case. In a folder, each variant has one of its own name.
func (l *Lesson) Trace(name string) (Trace, error) {
	i, err := choose("trace", name, l.traceNames())
	if err != nil {
		return Trace{}, err
	}
	return l.Traces[i], nil
}

// DefaultParams returns the value of each param before the learner sets it.
func (l *Lesson) DefaultParams() map[string]int {
	values := map[string]int{}
	for _, param := range l.Params {
		values[param.Name] = param.Default
	}
	return values
}

func (l *Lesson) variantNames() []string {
	return namesOf(l.Variants, func(v Variant) string { return v.Name })
}

func (l *Lesson) traceNames() []string {
	return namesOf(l.Traces, func(t Trace) string { return t.Name })
}

// choose finds a name in any letter case. Its error offers the near miss, or else all the names.
func choose(what, name string, names []string) (int, error) {
	if i := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) }); i >= 0 {
		return i, nil
	}
	return 0, unknown(what, name, names)
}

func unknown(what, name string, names []string) error {
	noun := text.M("folder.noun." + what)
	if near := suggest.Nearest(name, names); near != "" {
		return text.M("folder.unknown.near", "what", noun, "name", name, "near", near)
	}
	if len(names) == 0 {
		return text.M("folder.unknown", "what", noun, "name", name)
	}
	return text.M("folder.unknown.choices", "what", noun, "name", name, "choices", strings.Join(names, ", "))
}

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}
