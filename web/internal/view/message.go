package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// MessagePage says why there is nothing else to show.
func MessagePage(p Page, title, message string, more ...g.Node) g.Node {
	return Document{Title: title, Class: "message", Styles: []string{"home"}, Script: "plain"}.Render(p,
		h.Main(
			h.H1(g.Text(title)),
			h.P(g.Text(message)),
			g.Group(more),
			h.A(h.Class("button primary large"), h.Href(p.link("#course")), p.text("page.course")),
		))
}

// Suggestion offers the lesson that was probably meant.
func Suggestion(p Page, l *lesson.Lesson) g.Node {
	return h.P(h.A(h.Href(p.lessonLink(l)), p.text("page.missing.near", "title", l.Title)))
}

// ProblemsOf returns the mistakes in one lesson's folder.
func ProblemsOf(course *lesson.Course, id string) lesson.Problems {
	return slices.DeleteFunc(slices.Clone(course.Problems), func(problem lesson.Problem) bool { return problem.Lesson != id })
}

// ProblemList shows a teacher's mistakes, each with its file and line.
func ProblemList(p Page, problems lesson.Problems) g.Node {
	return g.If(len(problems) > 0, h.Div(h.Class("card problems"), h.Data("tone", "bad"),
		h.Strong(h.Class("card-title"), p.text("page.broken.list")),
		h.Ul(g.Map(problems, func(problem lesson.Problem) g.Node { return h.Li(g.Text(problem.In(p.Lang))) })),
	))
}
