package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/run"
)

// The parts of static/js/java.

// encodings are TextDecoder's names, in the order in which they are tried. The last two read any bytes.
var encodings = []string{"gb18030", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1251"}

// openButton is followed by a fileInput, whose files become the recipe.
func openButton(class string, children ...g.Node) g.Node {
	return Button(class, h.Data("open", ""), g.Group(children))
}

func openButtons(p Page) g.Node {
	label := func(key string) g.Node { return g.Group{h.Title(p.T(key)), h.Span(h.Class("name"), p.text(key))} }
	return g.Group{
		openButton("small quiet", h.ID("open-files"), Icon("upload"), label("page.recipe.openFiles")), fileInput(h.Multiple()),
		openButton("small quiet", h.ID("open-folder"), Icon("folder"), h.Data("for", "java"), label("page.recipe.openFolder")),
		fileInput(g.Attr("webkitdirectory")),
	}
}

func encodingDialog(p Page) g.Node {
	return Dialog(p, "encoding-dialog", p.T("page.encoding"),
		h.P(h.ID("encoding-files")),
		h.Div(h.Class("field"),
			h.Label(h.For("encoding"), p.text("page.encoding.label")),
			h.Select(h.ID("encoding"), h.Aria("describedby", "encoding-files"), g.Map(encodings, func(name string) g.Node {
				return h.Option(h.Value(name), p.text("page.encoding."+name))
			})),
		),
		h.Div(h.Class("field"), h.Strong(p.text("page.encoding.preview")), h.Pre(h.ID("encoding-preview"), live())),
		h.Div(h.Class("row"), Button("primary", h.ID("encoding-confirm"), p.text("page.encoding.confirm"))),
	)
}

func startForm(p Page) g.Node {
	label := func(name string) g.Node { return h.Label(h.For("start-"+name), p.text("page.start."+name)) }
	line := func(name, example string, more ...g.Node) g.Node {
		return h.Div(label(name), h.Input(h.ID("start-"+name), h.Type("text"), h.Placeholder(p.T("page.start.example", "example", example)),
			h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false"), g.Group(more)))
	}
	return h.Form(h.ID("start"), h.Class("guide-part"), hidden(),
		heading(p.T("page.start")),
		h.Div(h.Class("start-fields"),
			h.Div(label("main"), h.Select(h.ID("start-main"))),
			h.Div(label("processes"), h.Input(h.ID("start-processes"), h.Type("number"), h.Min("1"), h.Max(strconv.Itoa(run.MaxClients)))),
			line("arguments", "localhost:2181 /app"),
			line("nodes", "/locks /config", h.Title(p.T("page.start.nodes.hint"))),
		),
	)
}
