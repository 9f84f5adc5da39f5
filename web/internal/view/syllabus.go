package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// syllabus is the course on the home page. static/js/home/course.js marks the learner's progress in it.
func syllabus(p Page, course *lesson.Course) g.Node {
	lessons := course.Lessons(p.Lang)
	path, _ := splitAtPath(lessons)
	minutes := 0
	for _, l := range path {
		minutes += l.Minutes
	}
	return h.Section(h.ID("course"), h.Aria("labelledby", "course-title"),
		h.Div(h.Class("section-head"),
			h.Div(
				h.H2(h.ID("course-title"), p.text("home.course.title")),
				h.P(p.text("home.course.about", "count", len(path), "hours", max(1, (minutes+30)/60)),
					g.Text(" "), h.A(h.Href(p.link(glossaryPath)), p.text("glossary.all"))),
			),
			searchBox(p),
		),
		mapIndexed(course.Chapters(p.Lang), func(i int, c lesson.Chapter) g.Node { return chapter(p, i, c, path) }),
		progress(p, len(lessons)),
	)
}

func splitAtPath(lessons []*lesson.Lesson) (path, sides []*lesson.Lesson) {
	for _, l := range lessons {
		if l.Side {
			sides = append(sides, l)
		} else {
			path = append(path, l)
		}
	}
	return path, sides
}

func chapter(p Page, i int, c lesson.Chapter, wholePath []*lesson.Lesson) g.Node {
	path, sides := splitAtPath(c.Lessons)
	return h.Div(h.Class("chapter"),
		h.H3(h.Span(h.Class("label"), p.text("home.chapter", "n", i+1)), g.Text(" "+c.Title)),
		h.Div(
			g.If(len(path) > 0, h.Ul(h.Class("path"), g.Map(path, func(l *lesson.Lesson) g.Node {
				return lessonEntry(p, l, h.Class("pane"), h.Span(h.Class("lesson-number"), g.Textf("%d ", slices.Index(wholePath, l)+1)))
			}))),
			g.If(len(sides) > 0, g.Group{
				h.H4(h.Class("label"), p.text("home.sides")),
				h.Ul(h.Class("sides"), g.Map(sides, func(l *lesson.Lesson) g.Node { return lessonEntry(p, l, h.Data("side", "")) })),
			}),
		),
	)
}

func lessonEntry(p Page, l *lesson.Lesson, first ...g.Node) g.Node {
	ownLanguage := g.If(l.Lang != p.Lang, h.Lang(languageTag(l.Lang)))
	return h.Li(h.A(h.Href(p.lessonLink(l)), h.Data("lesson", l.ID), g.Group(first),
		h.Strong(h.Class("lesson-title"), ownLanguage, g.Text(l.Title)),
		h.Span(h.Class("lesson-summary"), ownLanguage, g.Text(l.Summary)),
		h.Span(h.Class("lesson-progress"),
			g.Map(l.Stages, func(s lesson.Stage) g.Node { return h.Span(h.Data("stage", s.ID)) }),
			h.Span(h.Class("lesson-status")),
			g.If(l.Exercise, h.Span(h.Class("lesson-minutes"), p.text("exercise.kind"))),
			g.If(l.Minutes > 0, h.Span(h.Class("lesson-minutes"), p.text("home.minutes", "minutes", l.Minutes))),
		),
	))
}

func progress(p Page, total int) g.Node {
	return g.Group{
		h.Div(h.Class("course-foot"),
			h.Progress(h.ID("progress-bar"), h.Max(strconv.Itoa(total)), h.Value("0"), h.Aria("labelledby", "progress-count")),
			h.Span(h.ID("progress-count"), h.Class("aside"), p.text("home.progress.count", "finished", 0, "total", total)),
			h.Div(h.Class("row"),
				Button("small", h.ID("export-progress"), Icon("download"), p.text("home.progress.export")),
				upload("import-progress", p.T("home.progress.import")),
			),
		),
		h.Div(live(), h.P(h.ID("progress-message"), h.Class("note"))),
	}
}
