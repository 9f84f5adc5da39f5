package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// LessonPage shows p.Lesson, which is one of the course's.
func LessonPage(p Page, course *lesson.Course) g.Node {
	l := p.Lesson
	previous, next := neighbours(course.Lessons(p.Lang), l)
	crumbs := g.Group{
		h.A(h.Href(p.link("#course")), g.Text(lesson.ChapterTitle(l.Chapter, p.Lang))),
		h.H1(prose(p), g.Text(l.Title)),
	}
	text := g.Group{
		// A teacher's broken copy of a built-in lesson leaves the built-in one in its place.
		ProblemList(p, ProblemsOf(course, l.ID)),
		mapIndexed(l.Stages, func(i int, _ lesson.Stage) g.Node { return stage(p, i, next) }),
		g.If(len(l.Params) > 0, params(p)),
		finder(p),
		g.If(len(l.Traces) > 1, runs(p)),
		g.If(len(l.Remember) > 0, fold("remember", p.T("page.remember"), h.Ul(h.Class("prose"), prose(p),
			g.Map(l.Remember, func(line lesson.HTML) g.Node { return h.Li(explained(p, line)) })))),
		g.If(len(l.Java) > 0, fold("java", p.T("page.java"), h.Ul(
			g.Map(l.Java, func(call string) g.Node { return h.Li(h.Code(g.Text(call))) })))),
	}
	foot := h.Nav(h.Class("pane-foot"), h.Aria("label", p.T("page.neighbours")),
		neighbour(p, previous, "prev"), neighbour(p, next, "next"))
	return workbench(p, "lesson", crumbs, stageTabs(p), text, foot)
}

// prose marks the lesson's own words, which are in another language if it lacks the page's.
func prose(p Page) g.Node { return g.If(p.Lesson.Lang != p.Lang, h.Lang(languageTag(p.Lesson.Lang))) }

func neighbours(all []*lesson.Lesson, l *lesson.Lesson) (previous, next *lesson.Lesson) {
	i := slices.Index(all, l)
	if i > 0 {
		previous = all[i-1]
	}
	if i+1 < len(all) {
		next = all[i+1]
	}
	return previous, next
}

func neighbour(p Page, l *lesson.Lesson, rel string) g.Node {
	if l == nil {
		return h.A(h.Class("button small quiet "+rel), h.Href(p.link("#course")), Icon(rel), p.text("page.course"))
	}
	return h.A(h.Class("button small quiet "+rel), h.Href(p.lessonLink(l)), h.Rel(rel), h.Title(l.Title), Icon(rel), p.text("page."+rel))
}

func fold(id, title string, content g.Node) g.Node {
	return h.Details(h.ID(id), h.Class("guide-part"), h.Summary(h.Class("label"), g.Text(title)), content)
}

func runs(p Page) g.Node {
	return fold("runs", p.T("page.runs", "count", len(p.Lesson.Traces)), h.Ul(g.Map(p.Lesson.Traces, func(trace lesson.Trace) g.Node {
		title, about := trace.Title, p.T("page.runs.holds")
		if trace.Fails != "" {
			about = p.T("page.runs.fails")
		}
		if title == "" {
			title = variantTitle(p, trace.Variant)
		} else if len(p.Lesson.Variants) > 1 {
			about = variantTitle(p, trace.Variant) + " · " + about
		}
		return h.Li(h.Button(h.Type("button"), h.Class("choice"), h.Data("run", trace.Name), pressed(false),
			h.Span(g.Text(title)), h.Span(h.Class("aside"), g.Text(about))))
	})))
}

func params(p Page) g.Node {
	return h.Div(h.Class("guide-part"),
		g.Map(p.Lesson.Params, func(param lesson.Param) g.Node {
			value := strconv.Itoa(param.Default)
			return h.Label(h.Class("param"),
				h.Span(h.Class("label"), g.Text(label(p, param.Name))),
				h.Span(h.Class("param-value"), h.Aria("hidden", "true"), g.Text(value)),
				h.Input(h.Type("range"), h.Data("param", param.Name), h.Min(strconv.Itoa(param.Min)), h.Max(strconv.Itoa(param.Max)), h.Value(value)),
			)
		}),
		g.If(p.Lesson.Plot != nil, g.Group{h.Div(h.ID("plot")), h.P(h.ID("plot-problem"), h.Class("note"), h.Data("tone", "bad"))}),
	)
}
