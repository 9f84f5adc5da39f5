package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// HomePage says what ZooKeeper is for, with p.Lesson playing or else its exercises, and shows the course.
func HomePage(p Page, course *lesson.Course) g.Node {
	first := course.Lessons(p.Lang)[0]
	return Document{
		Description: p.T("home.lead"),
		Class:       "home",
		Styles:      []string{"scene", "home"},
		Script:      "home",
		Crumbs:      siteLinks(p),
	}.Render(p,
		h.Main(
			ProblemList(p, course.Problems),
			h.Div(h.Class("hero"),
				h.Div(h.Class("pitch"), h.H1(p.text("home.title")), h.P(p.text("home.lead")), h.P(p.text("home.method"))),
				doors(p, first),
				g.Iff(p.Lesson != nil, func() g.Node { return demo(p) }),
				g.Iff(p.Lesson == nil, func() g.Node { return exercises(p, course) }),
			),
			syllabus(p, course),
		),
		h.Footer(h.P(h.Class("aside"), p.text("home.footer"))),
		g.If(p.Rooms == nil, teachingWithoutRooms(p, first)),
	)
}

func doors(p Page, first *lesson.Lesson) g.Node {
	door := func(icon, title, about string) g.Node {
		return g.Group{h.Class("door"), Icon(icon), h.Strong(p.text(title)), g.Text(" "), h.Span(p.text(about))}
	}
	teach := h.A(h.ID("classroom"), h.Href(p.link("room/")), door("class", "home.teach", "home.teach.about"))
	if p.Rooms == nil {
		teach = h.Button(h.ID("teach"), h.Type("button"), h.Aria("haspopup", "dialog"), door("class", "home.teach", "home.teach.alone"))
	}
	return h.Div(h.Class("doors"),
		h.A(h.ID("begin"), h.Href(p.lessonLink(first)), door("play", "home.begin", "home.begin.about")),
		h.A(h.ID("paste"), h.Href(p.link("sandbox/?java")), door("edit", "home.paste", "home.paste.about")),
		teach,
	)
}

func teachingWithoutRooms(p Page, first *lesson.Lesson) g.Node {
	return Dialog(p, "teach-dialog", p.T("home.teach"),
		h.P(p.text("home.teach.present")),
		h.P(h.A(h.Class("button primary"), h.Href(p.lessonLink(first)+"?present"), Icon("present"), p.text("home.teach.try"))),
		h.Div(h.Class("prose"), h.P(p.text("home.teach.server")), h.Pre(h.Code(g.Text("playground serve --listen :8080")))),
	)
}

func demo(p Page) g.Node {
	return h.Div(h.Class("demo"),
		Scene(p),
		h.Div(h.Class("row"),
			Button("small", h.ID("play"), Icon("play"), h.Disabled(), p.text("home.play")),
			h.Span(h.Class("aside"), p.text("home.demo")),
		),
	)
}
