package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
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
