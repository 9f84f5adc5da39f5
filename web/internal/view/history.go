package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// The parts of static/js/workbench/history.js. None shows until the learner has work to bring back or to lose.

func historyButton(p Page) g.Node {
	return Button("small quiet", h.ID("history"), Icon("history"), hidden(), h.Title(p.T("page.history.hint")),
		h.Span(h.Class("name"), p.text("page.history")), h.Span(h.Class("count")))
}

func unsavedWarning() g.Node {
	return h.Div(h.ID("unsaved"), h.Class("note"), h.Data("tone", "warn"), hidden(), h.P(h.Role("alert")), h.Div(h.Class("row")))
}

func historyDialog(p Page) g.Node {
	return Dialog(p, "history-dialog", p.T("page.history"), h.P(h.Class("aside"), p.text("page.history.intro")), h.Ul(h.ID("revisions")))
}
