package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// HomePage shows the course, with p.Lesson playing.
func HomePage(p Page, course *lesson.Course) g.Node {
	lessons := course.Lessons(p.Lang)
	return Document{
		Description: p.T("page.home.lead"),
		Class:       "home",
		Styles:      []string{"scene", "home"},
		Script:      "home",
	}.Render(p,
		h.Main(
			ProblemList(p, course.Problems),
			h.Div(h.Class("hero"), pitch(p, lessons), g.Iff(p.Lesson != nil, func() g.Node { return demo(p) })),
			h.Section(h.ID("course"), h.Aria("labelledby", "course-title"),
				progress(p, len(lessons)),
				mapIndexed(course.Chapters(p.Lang), func(i int, c lesson.Chapter) g.Node { return chapter(p, i, c) }),
			),
		),
		h.Footer(h.P(h.Class("aside"), p.text("page.home.footer"))),
	)
}

func pitch(p Page, lessons []*lesson.Lesson) g.Node {
	return h.Div(h.Class("pitch"),
		h.H1(p.text("page.home.title")),
		h.P(h.Class("lead"), p.text("page.home.lead")),
		h.Dl(g.Map([]string{"watch", "break", "fix"}, func(step string) g.Node {
			return g.Group{h.Dt(p.text("page.stage." + step)), h.Dd(p.text("page.home." + step))}
		})),
		h.Div(h.Class("row"),
			g.Iff(len(lessons) > 0, func() g.Node {
				return h.A(h.ID("begin"), h.Class("button primary large"), h.Href(p.lessonLink(lessons[0])), p.text("page.home.begin"))
			}),
			h.A(h.Class("button large"), h.Href(p.link("sandbox/")), p.text("page.home.sandbox")),
		),
		g.If(p.Rooms != nil, h.P(h.Class("aside"), p.text("room.home"), g.Text(" "), h.A(h.ID("classroom"), h.Href(p.link("room/")), p.text("room.home.link")))),
	)
}

func demo(p Page) g.Node {
	return h.Div(h.Class("demo"),
		Scene(p),
		h.Div(h.Class("row"),
			Button("small", h.ID("play"), Icon("play"), h.Disabled(), p.text("app.play")),
			h.Span(h.Class("aside"), p.text("page.home.demo")),
			h.A(h.Href(p.lessonLink(p.Lesson)), g.Text(p.Lesson.Title)),
		),
	)
}

func progress(p Page, total int) g.Node {
	return g.Group{
		h.Div(h.Class("course-head"),
			h.H2(h.ID("course-title"), p.text("page.home.course")),
			h.Progress(h.ID("progress-bar"), h.Max(strconv.Itoa(max(total, 1))), h.Value("0"), h.Aria("labelledby", "progress-count")),
			h.Span(h.ID("progress-count"), h.Class("aside"), p.text("app.progress.count", "finished", 0, "total", total)),
			h.Div(h.Class("row"),
				Button("small", h.ID("export-progress"), Icon("download"), p.text("page.progress.export")),
				upload("import-progress", p.T("page.progress.import")),
			),
		),
		h.Div(live(), h.P(h.ID("progress-message"), h.Class("note"))),
	}
}

func chapter(p Page, i int, c lesson.Chapter) g.Node {
	return h.Div(h.Class("chapter"),
		h.H3(h.Span(h.Class("label"), p.text("page.home.chapter", "n", i+1)), g.Text(" "+c.Title)),
		h.Ul(g.Map(c.Lessons, func(l *lesson.Lesson) g.Node {
			return h.Li(h.A(h.Class("pane"), h.Href(p.lessonLink(l)), h.Data("lesson", l.ID),
				h.Strong(h.Class("lesson-title"), g.Text(l.Title)),
				h.Span(h.Class("lesson-summary"), g.Text(l.Summary)),
				h.Span(h.Class("lesson-progress"),
					g.Map(l.Stages, func(s lesson.Stage) g.Node { return h.Span(h.Data("stage", s.ID)) }),
					h.Span(h.Class("lesson-status")),
				),
			))
		})),
	)
}
