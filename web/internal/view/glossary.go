package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/glossary"
)

const glossaryPath = "glossary/"

// GlossaryPage lists the terms under the chapters that teach them.
func GlossaryPage(p Page, course *lesson.Course) g.Node {
	return Document{
		Title:       p.T("glossary.title"),
		Description: p.T("glossary.lead"),
		Class:       "glossary",
		Styles:      []string{"home"},
		Script:      "glossary",
		Crumbs:      siteLinks(p),
	}.Render(p, h.Main(
		h.Div(h.Class("section-head"),
			h.Div(h.H1(p.text("glossary.title")), h.P(p.text("glossary.lead"))),
			searchBox(p),
		),
		g.Map(course.Chapters(p.Lang), func(c lesson.Chapter) g.Node { return chapterTerms(p, c) }),
	))
}

func chapterTerms(p Page, c lesson.Chapter) g.Node {
	var entries g.Group
	for _, term := range glossary.Terms() {
		if i := slices.IndexFunc(c.Lessons, func(l *lesson.Lesson) bool { return l.ID == term.Lesson && !l.Exercise }); i >= 0 {
			entries = append(entries, termEntry(p, term, c.Lessons[i]))
		}
	}
	return g.If(len(entries) > 0, h.Section(h.Class("chapter"), h.H2(g.Text(c.Title)), h.Dl(entries)))
}

func termEntry(p Page, term *glossary.Term, taughtIn *lesson.Lesson) g.Node {
	wording := term.In(p.Lang)
	return h.Div(h.ID(term.ID), h.Class("pane"),
		h.Dt(g.Text(wording.Name),
			// ZooKeeper's own documents and errors are in English.
			g.If(p.Lang != text.English && isAllChinese(wording.Name), h.Span(h.Class("aside"), h.Lang(text.English), g.Text(" "+term.English.Name)))),
		h.Dd(g.Text(wording.Text)),
		h.Dd(h.A(h.Href(p.lessonLink(taughtIn)), p.text("glossary.lesson", "title", taughtIn.Title))),
	)
}

func isAllChinese(name string) bool {
	return !slices.ContainsFunc([]byte(name), func(b byte) bool { return b < 0x80 })
}

// siteLinks lead from the home page and the glossary to the site's other parts.
func siteLinks(p Page) g.Node {
	link := func(path, key string) g.Node {
		return h.A(h.Href(p.link(path)), g.If(path == p.Path, h.Aria("current", "page")), p.text(key))
	}
	return h.Nav(h.Class("site-links"), link("#course", "home.course"), link("sandbox/", "home.sandbox"), link(glossaryPath, "glossary.title"))
}
