package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// SandboxPage is free play. wireAddr is where a learner's own program can connect, if anywhere.
func SandboxPage(p Page, wireAddr string) g.Node {
	ownProgram := p.text("page.sandbox.own.off")
	if wireAddr != "" {
		ownProgram = g.Group{p.text("page.sandbox.own.on"), g.Text(" "), h.Code(g.Text(wireAddr))}
	}
	text := g.Group{
		h.Div(h.Class("lesson-stage"),
			h.H2(p.text("page.sandbox.title")),
			h.P(h.Class("prose"), h.Data("for", "starlark"), p.text("page.sandbox.intro")),
			h.P(h.Class("prose"), h.Data("for", "java"), p.text("page.sandbox.intro.java")),
			h.Ul(h.Class("commands"), h.Data("for", "starlark"), g.Map([]string{"create -e /app hello", "get -w /app", "set /app again"}, func(line string) g.Node {
				return h.Li(h.Code(g.Text(line)))
			})),
		),
		startForm(p),
		finder(p, faultKinds(p), Button("small", h.ID("add-driver"), Icon("add"), hidden(), p.text("page.offer.driver"))),
		offers(p), // below the finder, whose button would jump from under the pointer as they come and go
		h.Form(h.ID("add-client"), h.Class("guide-part"),
			h.Label(h.Class("label"), h.For("client-name"), p.text("page.sandbox.name")),
			h.Div(h.Class("row"),
				h.Input(h.ID("client-name"), h.Type("text"), h.AutoComplete("off"), g.Attr("size", "4")),
				h.Button(h.Class("button primary"), Icon("add"), p.text("page.sandbox.add")),
			),
			h.Div(h.Class("row"),
				Button("small", h.ID("clear-run"), Icon("reset"), p.text("page.restart")),
				Button("small", h.ID("new-recipe"), Icon("edit"), p.text("page.sandbox.new")),
			),
		),
		h.Div(h.Class("guide-part"), heading(p.T("programs.title")), h.P(h.Class("aside"), ownProgram),
			g.If(p.Rooms != nil, h.Div(h.Class("row"),
				h.A(h.ID("watch-programs"), h.Class("button small"), h.Href(p.link(programsPath+"?source=sim")), Icon("open"), p.text("page.sandbox.own.watch"))))),
	}
	return workbench{
		Script: "sandbox",
		Crumbs: h.H1(g.Text(p.Lesson.Title)),
		Links:  h.A(h.Class("button"), h.Href(p.link("#course")), Icon("book"), p.text("page.course")),
		Guide:  text,
	}.render(p)
}
