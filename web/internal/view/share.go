package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

func shareDialog(p Page) g.Node {
	return Dialog(p, "share-dialog", p.T("page.share"),
		copyField(p, "share-link", "page.share.link"),
		copyField(p, "share-embed", "page.share.embed"),
		h.Div(h.Class("field"),
			h.Label(h.For("share-trace"), p.text("page.share.trace")),
			h.P(h.Class("aside"), p.text("page.share.trace.hint")),
			h.Textarea(h.ID("share-trace"), h.Rows("6"), g.Attr("spellcheck", "false")),
			h.Div(h.Class("row"),
				Button("small primary", h.ID("load-trace"), p.text("page.share.trace.load")),
				Button("small", h.ID("download-trace"), Icon("download"), p.text("page.share.trace.download")),
				upload("upload-trace", p.T("page.share.trace.upload")),
			),
		),
		h.Div(h.Class("field"),
			h.Strong(p.text("page.recipe")),
			h.Div(h.Class("row"),
				Button("small", h.ID("download-recipe"), Icon("download"), p.text("page.share.recipe.download")),
				g.If(!p.isZAB(), g.Group{
					Button("small", h.ID("download-project"), h.Data("for", "java"), Icon("download"), p.text("page.share.project")),
					openButton("small", h.ID("upload-recipe"), Icon("upload"), p.text("page.share.recipe.upload")), fileInput(h.Multiple()),
				}),
			),
		),
		h.Div(h.Class("dialog-message"), live(), h.P(h.ID("share-message"), h.Class("note"))),
	)
}

func copyField(p Page, id, key string) g.Node {
	return h.Div(h.Class("field"),
		h.Label(h.For(id), p.text(key)),
		h.P(h.Class("aside"), p.text(key+".hint")),
		h.Div(h.Class("row"), h.Input(h.ID(id), h.Type("text"), h.ReadOnly()), Button("", h.Data("copy", id), p.text("page.share.copy"))),
	)
}
