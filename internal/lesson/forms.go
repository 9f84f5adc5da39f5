package lesson

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson/exam"
)

// Languages are those of code, with the one that a course gives its lessons in first.
var Languages = []string{recipe.Starlark, recipe.Java}

// In returns the lesson with its code, traces and words for a language of code, or as it is if it has none in that.
// A variant that lacks the language is in the other.
func (l *Lesson) In(language string) *Lesson {
	if l.twin != nil && l.twin.Code == language {
		return l.twin
	}
	return l
}

// Forms lists the lesson in each language that it has code in.
func (l *Lesson) Forms() []*Lesson {
	if l.twin == nil {
		return []*Lesson{l}
	}
	return []*Lesson{l.In(Languages[0]), l.In(Languages[1])}
}

// Translations lists the lesson in each language that it has words in.
func (l *Lesson) Translations() (all []*Lesson) {
	for _, lang := range text.Languages {
		if translated, ok := l.translations[lang]; ok {
			all = append(all, translated.In(l.Code))
		}
	}
	return all
}

func (l *Lesson) hasCodeIn(language string) bool {
	return slices.ContainsFunc(l.Variants, func(v Variant) bool { return v.Language == language })
}

// Compile compiles a variant as it is run and shown. A Starlark one then has the clients that it declares itself.
func (l *Lesson) Compile(v Variant, params map[string]int) (recipe.Compiled, error) {
	context := l.context(v)
	if maps.Copy(context.Params, params); v.Language != recipe.Java {
		context.Setting = recipe.Source{}
	}
	return recipe.Compile(recipe.Source{Name: v.File, Text: v.Recipe}, context)
}

func (l *Lesson) context(v Variant) recipe.Context {
	return recipe.Context{
		Checks: recipe.Source{Name: l.ChecksFile, Text: l.Checks}, Setting: recipe.Source{Name: v.SettingFile, Text: v.Setting}, Params: l.DefaultParams(),
	}
}

// FixStage returns the Fix stage of an id, or for "" the exercise, or else the last one that is in the lesson's language.
func (l *Lesson) FixStage(id string) (Stage, error) {
	fixes := slices.DeleteFunc(slices.Clone(l.Stages), func(s Stage) bool { return s.Kind != Fix })
	switch {
	case l.Code == recipe.ZAB:
		return Stage{}, text.M("zab.no-code", "name", l.ID)
	case len(fixes) == 0:
		return Stage{}, text.M("folder.no-fix", "name", l.ID)
	case id == "" && l.exercise() != "":
		id = l.exercise()
	case id == "":
		for _, s := range slices.Backward(fixes) {
			if start, _ := l.Variant(s.Variant); start.Language == l.Code {
				return s, nil
			}
		}
		return Stage{}, exam.NotIn(l.Code)
	}
	i, err := choose("fix", id, namesOf(fixes, func(s Stage) string { return s.ID }))
	return fixes[i], err
}

// Exam is how one of the lesson's Fix stages is judged.
func (l *Lesson) Exam(s Stage) exam.Exam {
	start, _ := l.Variant(s.Variant) // loading has seen to it
	e := exam.Exam{Start: start.Recipe, Context: l.context(start), Searches: s.Searches}
	e.Counted = s.Checks
	return e
}

// alternative is words that differ by language: {{Java's|Starlark's}}.
var alternative = regexp.MustCompile(`(?s)\{\{(.*?)\}\}`)

// chooseWords leaves one side of each alternative in a document. Braces without a bar between them are ordinary text.
func chooseWords(node *yaml.Node, language string) {
	for _, child := range node.Content {
		chooseWords(child, language)
	}
	node.Value = alternative.ReplaceAllStringFunc(node.Value, func(whole string) string {
		sides := whole[2 : len(whole)-2]
		switch bar := strings.LastIndexByte(sides, '|'); {
		case bar < 0:
			return whole
		case language == recipe.Java:
			return sides[:bar]
		default:
			return sides[bar+1:]
		}
	})
}
