package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// handIn is the form of static/js/lesson/handin.js.
func handIn(p Page) g.Node {
	return h.Form(h.ID("hand-in"), h.Class("guide-part"), h.Aria("label", p.T("exercise.download")),
		h.Div(h.Class("row"),
			h.Input(h.Type("text"), named(p.T("exercise.name")), h.Placeholder(p.T("exercise.name")), h.Required(), h.MaxLength("60"), h.AutoComplete("name")),
			h.Button(h.Class("button"), Icon("download"), p.text("exercise.download")),
		),
		h.Div(live(), h.P(h.Class("note"))),
	)
}

// mostOffered keeps the home page's first screen short. The course below lists them all.
const mostOffered = 4

// exercises take the place of the home page's demo.
func exercises(p Page, course *lesson.Course) g.Node {
	set := slices.DeleteFunc(course.Lessons(p.Lang), func(l *lesson.Lesson) bool { return !l.Exercise })
	return h.Div(h.Class("doors exercises"), g.Map(set[:min(len(set), mostOffered)], func(l *lesson.Lesson) g.Node {
		return h.A(h.Class("door"), h.Href(p.lessonLink(l)), Icon("edit"),
			h.Strong(g.Text(p.T("exercise.named", "title", l.Title))), g.Text(" "), h.Span(g.Text(l.Summary)))
	}))
}
