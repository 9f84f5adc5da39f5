package view

import (
	"net/url"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// mostFaults is what the bug finder offers, unless a lesson states more.
const mostFaults = 3

// workbench is the page that a lesson and the sandbox share. They differ in the guide at its left.
func workbench(p Page, script string, crumbs, guideHead, guideText, guideFoot g.Node) g.Node {
	return Document{
		Title:       p.Lesson.Title,
		Description: p.Lesson.Summary,
		Class:       "workbench " + script,
		Styles:      []string{"workbench"},
		Script:      script,
		Crumbs:      crumbs,
		Tools:       tools(p),
	}.Render(p,
		g.If(p.Rooms != nil, roomBar(p, followTools(p), poll(p))),
		h.Main(
			h.Section(h.ID("guide"), h.Class("pane"), h.Aria("label", p.T("page.guide")),
				guideHead,
				h.Div(h.ID("guide-text"), guideText),
				h.Div(h.ID("checks"), hidden(), heading(p.T("page.checks")), h.Ul()),
				guideFoot,
			),
			// The controls come before the picture, so that Tab need not pass every client to reach them.
			h.Div(h.Class("column middle"), Transport(p), Scene(p)),
			h.Div(h.Class("column side"), recipe(p, script == "sandbox"), Inspector(p)),
		),
		shareDialog(p),
		historyDialog(p),
		encodingDialog(p),
		g.If(script == "sandbox", driverDialog(p)),
		Dialog(p, "diff-dialog", p.T("page.recipe.compare"), h.Div(h.ID("diff"))),
		Dialog(p, "reference-dialog", p.T("page.recipe.reference"), h.Div(h.ID("reference"))),
	)
}

func tools(p Page) g.Node {
	return g.Group{
		h.Div(h.ID("backends"), h.Class("switch"), h.Role("group"), h.Aria("label", p.T("page.backend")),
			mapIndexed(p.Backends, func(i int, b Backend) g.Node {
				hint := b.Unavailable
				if hint == "" {
					hint = p.T("page.backend." + b.ID + ".hint")
				}
				return h.Button(h.Type("button"), h.Data("backend", b.ID), pressed(i == 0), h.Title(hint),
					g.If(b.Unavailable != "", h.Aria("disabled", "true")), p.text("page.backend."+b.ID))
			})),
		g.If(p.Rooms != nil, h.A(h.ID("classroom"), h.Class("button"), Icon("class"), named(p.T("room.desk.title")),
			h.Href(p.link("room/?lesson="+url.QueryEscape(p.Lesson.ID))))),
		Button("", h.ID("present"), Icon("present"), h.Span(p.text("page.present"))),
		Button("", h.ID("share"), Icon("share"), h.Span(p.text("page.share"))),
	}
}

// recipe is the editor's pane. The sandbox's variants are its languages.
func recipe(p Page, isSandbox bool) g.Node {
	l := p.Lesson
	opening := l.DefaultVariant
	if len(l.Stages) > 0 {
		opening = l.Stages[0].Variant
	}
	choice := p.T("page.recipe.variant")
	if isSandbox {
		choice = p.T("page.recipe.language")
	}
	return h.Section(h.ID("recipe"), h.Class("pane"), h.Aria("labelledby", "recipe-title"),
		h.Div(h.Class("pane-head"),
			h.H2(h.ID("recipe-title"), p.text("page.recipe")),
			g.If(len(l.Variants) > 1, h.Div(h.Class("switch small"), h.Role("group"), h.Aria("label", choice),
				g.Map(l.Variants, func(v lesson.Variant) g.Node {
					return h.Button(h.Type("button"), h.Data("variant", v.Name), pressed(v.Name == opening), g.Text(variantTitle(p, v.Name)))
				}))),
			g.If(isSandbox, Button("small quiet", h.ID("widen"), Icon("widen"), named(p.T("page.recipe.widen")), pressed(false))),
		),
		h.Div(h.ID("editor")),
		curatorBar(p),
		unsavedWarning(),
		h.Div(h.Class("pane-foot"),
			g.If(isSandbox, openButtons(p)),
			Button("small quiet", h.ID("open-reference"), Icon("book"), p.text("page.recipe.reference")),
			Button("small quiet", h.ID("compare"), Icon("compare"), hidden(), h.Title(p.T("page.recipe.compare")), p.text("page.recipe.compare")),
			Button("small quiet", h.ID("reset"), Icon("reset"), hidden(), p.text("page.recipe.reset")),
			historyButton(p),
		),
	)
}

func variantTitle(p Page, name string) string {
	if _, own := p.Lesson.Labels[name]; !own && (name == "taught" || name == "corrected") {
		return p.T("page.variant." + name)
	}
	return label(p, name)
}

func label(p Page, name string) string {
	if words, ok := p.Lesson.Labels[name]; ok {
		return words
	}
	return name
}

// Inspector is the tabs of static/js/workbench/inspector.js.
func Inspector(p Page) g.Node {
	names := []string{"console", "shell", "stat", "variables", "events"}
	return h.Section(h.ID("inspector"), h.Class("pane"), h.Aria("label", p.T("page.inspector")),
		h.Div(h.Class("tabs"), h.Role("tablist"), g.Map(names, func(name string) g.Node {
			return tab(name, name, name == "shell", g.If(name == "console", hidden()), p.text("page.inspector."+name))
		})),
		g.Map(names, func(name string) g.Node { return tabPanel(name, name == "shell") }),
	)
}

func finder(p Page, tools ...g.Node) g.Node {
	stated := p.Lesson.Search.Faults
	var options g.Group
	for n := range max(mostFaults, stated) + 1 {
		options = append(options, h.Option(h.Value(strconv.Itoa(n)), g.If(n == stated, h.Selected()),
			p.text("page.finder.faults.count", "count", n)))
	}
	return h.Div(h.ID("finder"), h.Class("guide-part"),
		heading(p.T("page.finder")),
		h.Div(h.Class("row"),
			Button("", h.ID("find"), Icon("search"), h.Title(p.T("page.finder.hint")), p.text("app.finder.start")),
			h.Select(h.ID("faults"), named(p.T("page.finder.faults")), options),
		),
		g.Group(tools),
		h.Div(h.ID("searching"), hidden(), h.Progress(h.Aria("label", p.T("page.finder.budget"))), h.P(h.Class("aside"))),
		h.Div(h.ID("verdict"), live()),
	)
}
