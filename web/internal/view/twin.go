package view

import (
	"regexp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

var block = regexp.MustCompile(`^<(p|ul|ol|pre|table|blockquote|h\d)\b`)

// byCode is a part of a lesson's page. If it differs by the language of code, both are there, and the styles show one.
func byCode(p Page, part func(Page) g.Node) g.Node {
	if p.Twin == nil {
		return part(p)
	}
	other := p
	other.Lesson = p.Twin
	own, twins := rendered(part(p)), rendered(part(other))
	if own == twins {
		return g.Raw(own)
	}
	in := func(l *lesson.Lesson, html string) g.Node {
		if block.MatchString(html) {
			return h.Div(h.Data("in", l.Code), g.Raw(html))
		}
		return h.Span(h.Data("in", l.Code), g.Raw(html))
	}
	return g.Group{in(p.Lesson, own), in(p.Twin, twins)}
}

func rendered(node g.Node) string {
	var html strings.Builder
	_ = g.Group{node}.Render(&html) // a Builder does not fail
	return html.String()
}

// stageWords is byCode for some plain words of a stage.
func stageWords(p Page, i int, words func(lesson.Stage) string) g.Node {
	return byCode(p, func(p Page) g.Node { return g.Text(words(p.Lesson.Stages[i])) })
}

// stageProse is byCode for some of its Markdown.
func stageProse(p Page, i int, part func(lesson.Stage) lesson.HTML) g.Node {
	return byCode(p, func(p Page) g.Node { return explained(p, part(p.Lesson.Stages[i])) })
}

// forScripts leaves out the prose that is already in the page's HTML.
func forScripts(l *lesson.Lesson) *lesson.Lesson {
	if l == nil {
		return nil
	}
	lean := *l
	lean.Remember, lean.Practice, lean.Stages = []lesson.HTML{}, "", slices.Clone(l.Stages)
	for i := range lean.Stages {
		s := &lean.Stages[i]
		s.Text, s.Hints, s.SolutionText = "", []lesson.HTML{}, ""
	}
	return &lean
}

func languageSwitch(p Page) g.Node {
	choice := func(language, name string) g.Node {
		return h.Button(h.Type("button"), h.Data("language", language), pressed(language == p.Lesson.Code), g.Text(name))
	}
	return g.If(p.Twin != nil, h.Div(h.ID("languages"), h.Class("switch small"), h.Role("group"), h.Aria("label", p.T("page.recipe.language")),
		choice(recipe.Java, "Java"), choice(recipe.Starlark, "Starlark")))
}
