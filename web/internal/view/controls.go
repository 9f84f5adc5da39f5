package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Button is a button with further classes, such as "primary small".
func Button(class string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class("button "+class), g.Group(children))
}

// Icon puts one of the icons of icons.css before an element's text.
func Icon(name string) g.Node { return h.Data("icon", name) }

// Dialog is opened by openDialog in static/js/workbench/dialog.js.
func Dialog(p Page, id, title string, children ...g.Node) g.Node {
	return h.Dialog(h.ID(id), h.Aria("labelledby", id+"-title"), h.Div(h.Class("dialog"),
		h.Div(h.Class("dialog-head"),
			h.H2(h.ID(id+"-title"), g.Text(title)),
			Button("quiet dialog-close", Icon("close"), named(p.T("page.close"))),
		),
		h.Div(h.Class("dialog-body"), g.Group(children)),
	))
}

// named names a control that shows only an icon.
func named(name string) g.Node { return g.Group{h.Aria("label", name), h.Title(name)} }

func pressed(on bool) g.Node { return h.Aria("pressed", strconv.FormatBool(on)) }

func hidden() g.Node { return g.Attr("hidden") }

func live() g.Node { return h.Aria("live", "polite") }

func heading(title string) g.Node { return h.H2(h.Class("label"), g.Text(title)) }

func tab(name, panelID string, selected bool, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Role("tab"), h.ID(panelID+"-tab"), h.Data("name", name), h.Aria("controls", panelID),
		h.Aria("selected", strconv.FormatBool(selected)), g.If(!selected, h.TabIndex("-1")), g.Group(children))
}

func tabPanel(id string, selected bool) g.Node {
	return h.Div(h.Role("tabpanel"), h.ID(id), h.Aria("labelledby", id+"-tab"), g.If(!selected, hidden()))
}

// upload is a button and its file input, for wireUpload in static/js/files.js.
func upload(id, label string) g.Node {
	return g.Group{Button("small", h.ID(id), Icon("upload"), g.Text(label)), fileInput()}
}

func fileInput(children ...g.Node) g.Node {
	return h.Input(h.Type("file"), hidden(), g.Group(children))
}

// mapIndexed is g.Map with the index.
func mapIndexed[T any](items []T, render func(int, T) g.Node) g.Group {
	nodes := make(g.Group, len(items))
	for i, item := range items {
		nodes[i] = render(i, item)
	}
	return nodes
}
