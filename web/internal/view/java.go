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

func curatorBar(p Page) g.Node {
	return h.Div(h.ID("curator"), hidden(),
		h.Label(h.ID("into-curator"), h.Input(h.Type("checkbox")), p.text("page.recipe.intoCurator")),
		Button("small", h.ID("over-curator"), h.Title(p.T("page.recipe.overCurator.hint")), p.text("page.recipe.overCurator")),
	)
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

// faultKinds stands for Starlark's faults(...), which Java has no way to say.
func faultKinds(p Page) g.Node {
	return h.Div(h.Class("start-fields"), h.Data("for", "java"), h.Div(
		h.Label(h.For("fault-kind"), p.text("page.finder.kind")),
		h.Select(h.ID("fault-kind"), g.Map([]string{"crash", "lose-reply", "lose-request", "reconnect", "cut", "expire", "pause"}, func(kind string) g.Node {
			return h.Option(h.Value(kind), p.text("search.kind."+kind))
		})),
	))
}

func offers(p Page) g.Node {
	card := func(name string) g.Node {
		return h.Div(h.ID("offer-"+name), h.Class("card offer"), hidden(), h.P(live()), Button("small", Icon("add"), p.text("page.offer."+name)))
	}
	return g.Group{card("driver"), card("nodes")}
}

func driverDialog(p Page) g.Node {
	choice := func(name, kind string, options ...g.Node) g.Node {
		return h.Div(h.Class("field"), g.If(kind != "", h.Data("only", kind)),
			h.Label(h.For("driver-"+name), p.text("page.driver."+name)), h.Select(h.ID("driver-"+name), g.Group(options)))
	}
	return Dialog(p, "driver-dialog", p.T("page.driver"),
		h.P(h.Class("aside"), p.text("page.driver.intro")),
		h.Div(h.Class("switch"), h.Role("group"), h.Aria("label", p.T("page.driver.kind")), g.Map([]string{"lock", "election"}, func(kind string) g.Node {
			return h.Button(h.Type("button"), h.Data("kind", kind), pressed(false), p.text("page.driver."+kind))
		})),
		h.Div(h.Class("driver-fields"),
			choice("class", ""),
			choice("threads", "lock", h.Option(h.Value("0"), p.text("page.driver.threads.none")), h.Option(h.Value("3"), p.text("page.driver.threads.three"))),
			choice("acquire", "lock"),
			choice("release", "lock"),
			choice("line", "election"),
			h.P(h.Class("aside"), h.Data("only", "election"), p.text("page.driver.line.hint")),
		),
		h.Div(h.ID("driver-source"), h.TabIndex("0"), h.Role("group"), h.Aria("label", p.T("page.driver.source"))),
		h.Div(live(), h.P(h.ID("driver-question"), h.Class("note"), h.Data("tone", "warn")), h.Ul(h.ID("driver-notes"))),
		h.Div(h.Class("row"),
			Button("primary", h.ID("driver-accept"), Icon("search"), p.text("page.driver.accept")),
			Button("quiet", h.ID("driver-decline"), p.text("page.driver.decline")),
		),
	)
}
