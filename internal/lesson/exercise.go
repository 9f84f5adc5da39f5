package lesson

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// exercise is the id of the stage that lesson.yaml sets as one, if any.
func (l *Lesson) exercise() string {
	for _, s := range l.Stages {
		if s.isExercise {
			return s.ID
		}
	}
	return ""
}

// MarkedStage is the id of the Fix stage that is handed out and marked, in whatever language. For "" it is chosen as
// FixStage chooses for the page's language.
func (l *Lesson) MarkedStage(id string) (string, error) {
	s, err := l.In(recipe.Java).FixStage(id)
	return s.ID, err
}

// asExercise copies only what judging a stage needs and what states its task, so whatever is added to Lesson later
// stays out of an exercise until it is added here. It is nil if the stage lacks the lesson's language of code.
func (l *Lesson) asExercise(id string) *Lesson {
	s, _ := l.FixStage(id)
	start, _ := l.Variant(s.Variant)
	if start.Language != l.Code {
		return nil
	}
	labels := maps.Clone(l.Labels)
	maps.DeleteFunc(labels, func(name, _ string) bool { return !strings.Contains(start.Recipe+start.Setting+l.Checks, name) })
	return &Lesson{
		ID: l.ID, Lang: l.Lang, Code: l.Code, Chapter: l.Chapter, Order: l.Order, Title: l.Title, Summary: s.PlainGoal(), Exercise: true,
		Variants:       []Variant{{Name: start.Name, Language: start.Language, Recipe: start.Recipe, Setting: start.Setting}},
		DefaultVariant: start.Name,
		Checks:         l.Checks, Queue: l.Queue, SimulatorOnly: l.SimulatorOnly, Search: l.Search, Params: l.Params, Labels: labels,
		Stages: []Stage{{
			ID: s.ID, Kind: Fix, Variant: start.Name, Searches: s.Searches, Checks: s.Checks,
			Title: text.M("folder.exercise.title").In(l.Lang), Text: s.task, Goal: s.Goal, Options: []Option{}, Hints: []HTML{},
		}},
		Traces: []Trace{}, Notes: map[string]string{}, Remember: []HTML{}, Java: []string{},
	}
}

func (t translations) asExercise(id string) translations {
	cut := translations{}
	for lang, l := range t {
		inStarlark, inJava := l.In(recipe.Starlark).asExercise(id), l.In(recipe.Java).asExercise(id)
		if cut[lang] = cmp.Or(inStarlark, inJava); inStarlark != nil && inJava != nil && inStarlark.Code != inJava.Code {
			inStarlark.twin, inJava.twin = inJava, inStarlark
		}
	}
	return cut
}

// HasExercises reports whether the course is a Handout with something to hide.
func (c *Course) HasExercises() bool { return c.hasExercises }

// Teaches reports whether the course has a lesson whole.
func (c *Course) Teaches(id string) bool {
	return c.lessons[id] != nil && !c.lessons[id].in("").Exercise
}

// Handout returns the course as students get it. Each lesson that has an exercise is cut down to that, and so is each
// that is named, as LESSON or LESSON:STAGE.
//
// Other lessons solve the same problems. So it leaves out any that has a solution's code, and the built-in ones from an
// exercise's chapter on. While a folder that may be an exercise does not load, no one can tell which those are, and it
// leaves out every lesson that is no exercise. So it does if a name is Refused.
func (c *Course) Handout(names []string) *Course {
	stages, problems := c.exercisesAmong(names)
	isInDoubt := c.hasBrokenExercise || len(problems) > 0
	if len(stages) == 0 && !isInDoubt {
		return c
	}
	handout := &Course{Refused: problems, lessons: map[string]translations{}, hasExercises: true}
	firstChapter, secrets := len(chapters), []secret(nil)
	for _, id := range slices.Sorted(maps.Keys(stages)) {
		l := c.lessons[id].in("")
		firstChapter, secrets = min(firstChapter, rankOf(l)), append(secrets, secretsOf(l, stages[id])...)
	}
	for _, id := range c.order {
		given := c.lessons[id]
		stage, isExercise := stages[id]
		if isExercise {
			given = given.asExercise(stage)
		}
		l := given.in("")
		switch revealed := revealedBy(l, secrets); {
		case isExercise && revealed != "":
			cause := text.M("folder.exercise.reveals", "name", id, "other", revealed)
			handout.Refused = append(handout.Refused, Problem{Lesson: id, File: id, Cause: cause})
		case !isExercise && (isInDoubt || revealed != "" || l.Folder == "" && rankOf(l) >= firstChapter):
			handout.Withheld = append(handout.Withheld, id)
		default:
			handout.lessons[id] = given
		}
	}
	isDoubt := func(p Problem) bool { return c.lessons[p.Lesson] != nil && c.lessons[p.Lesson].in("").Folder != "" }
	for _, p := range slices.Concat(slices.DeleteFunc(slices.Clone(c.Problems), isDoubt), handout.Refused) {
		// The mistake itself may quote a solution.
		handout.Problems = handout.Problems.with(Problem{Lesson: p.Lesson, File: cmp.Or(p.Lesson, p.File), Cause: text.M("folder.exercise.mistake")})
	}
	return handout.arranged()
}

// ExercisesOnly returns a Handout without its other lessons.
func (c *Course) ExercisesOnly() *Course {
	only := &Course{Problems: c.Problems, Refused: c.Refused, Withheld: slices.Clone(c.Withheld), lessons: maps.Clone(c.lessons), hasExercises: true}
	for _, id := range c.order {
		if c.Teaches(id) {
			only.Withheld = append(only.Withheld, id)
			delete(only.lessons, id)
		}
	}
	return only.arranged()
}

// exercisesAmong gives the stage of each lesson that is to be an exercise.
func (c *Course) exercisesAmong(names []string) (stages map[string]string, problems Problems) {
	stages = map[string]string{}
	for _, name := range names {
		id, stage, err := c.exerciseNamed(name)
		if earlier, twice := stages[id]; twice && earlier != stage {
			err = text.M("folder.exercise.twice", "name", id)
		}
		if err != nil {
			problems = append(problems, Problem{File: "--exercise", Cause: err})
			continue
		}
		stages[id] = stage
	}
	for id, l := range c.lessons {
		if stage := cmp.Or(stages[id], l.in("").exercise()); stage != "" {
			stages[id] = stage
		}
	}
	return stages, problems
}

func (c *Course) exerciseNamed(name string) (id, stage string, err error) {
	id, stage, _ = strings.Cut(name, ":")
	i, err := choose("lesson", id, c.order)
	if err != nil {
		return "", "", c.Unknown(id)
	}
	id = c.order[i]
	if stage, err = c.lessons[id].in("").MarkedStage(stage); err != nil {
		return "", "", err
	}
	for _, l := range c.lessons[id] {
		if s, _ := l.FixStage(stage); s.Goal == "" {
			return "", "", text.M("folder.exercise.no-goal", "id", stage, "name", id)
		}
	}
	return id, stage, nil
}
