package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/glossary"
)

// mostMarked keeps a text from turning into a row of controls.
const mostMarked = 2

// explained is a piece of p.Lesson's prose whose terms explain themselves, through static/js/glossary/explain.js.
func explained(p Page, html lesson.HTML) g.Node {
	var nodes g.Group
	from := 0
	for _, use := range glossary.Choose(p.Lesson, html, mostMarked) {
		if !p.Course.Teaches(use.Lesson) {
			continue
		}
		nodes = append(nodes, g.Raw(string(html[from:use.Start])), marked(p, use.Term, g.Raw(string(html[use.Start:use.End]))))
		from = use.End
	}
	return append(nodes, g.Raw(string(html[from:])))
}

// marked is no button element, since that cannot break across lines.
func marked(p Page, term *glossary.Term, words g.Node) g.Node {
	wording := term.In(p.Lang)
	more, link := p.T("glossary.all"), p.termLink(term)
	if l, ok := p.Course.Lesson(term.Lesson, p.Lang); ok && l.ID != p.Lesson.ID {
		more, link = p.T("glossary.lesson", "title", l.Title), p.lessonLink(l)
	}
	return h.Span(h.Class("term"), h.Role("button"), h.TabIndex("0"), h.Aria("haspopup", "dialog"), h.Aria("expanded", "false"),
		h.Data("term", wording.Name), h.Data("explanation", wording.Text), h.Data("more", more), h.Data("link", link), words)
}

func (p Page) termLink(term *glossary.Term) string { return p.link(glossaryPath + "#" + term.ID) }
