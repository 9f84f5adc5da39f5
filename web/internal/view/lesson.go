package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// LessonPage shows p.Lesson, which is one of the course's.
func LessonPage(p Page, course *lesson.Course) g.Node {
	l := p.Lesson
	next := course.Next(l)
	return workbench{
		Script: "lesson",
		Crumbs: g.Group{h.Span(g.Text(lesson.ChapterTitle(l.Chapter, p.Lang))), h.H1(prose(p), g.Text(l.Title))},
		Links: g.Group{
			h.A(h.Class("button"), h.Href(p.link("#course")), Icon("book"), p.text("page.course")),
			g.Iff(next != nil, func() g.Node {
				return h.A(h.Class("button"), h.Href(p.lessonLink(next)), h.Rel("next"), Icon("next"), p.text("page.next"))
			}),
		},
		GuideHead: stagePicker(p),
		Guide: g.Group{
			// A teacher's broken copy of a built-in lesson leaves the built-in one in its place.
			ProblemList(p, ProblemsOf(course, l.ID)),
			mapIndexed(l.Stages, func(i int, _ lesson.Stage) g.Node { return stage(p, i) }),
			g.If(p.isZAB(), switches(p)),
			h.Div(h.ID("finder-place"), finder(p, h.Div(h.ID("fixing"), h.Class("row"),
				h.P(h.Class("aside"), p.text("page.task.fix")),
				Button("primary", h.ID("check-fix"), Icon("search"), p.text("page.task.check"))))),
			g.If(l.Exercise, handIn(p)),
			g.If(len(l.Params) > 0, params(p)),
			closing(p),
			g.If(p.isZAB(), h.Div(h.ID("kept"), unsavedWarning(), historyButton(p))),
			g.If(len(l.Traces) > 1, runs(p)),
			g.If(len(l.Java) > 0, fold("java", p.T("page.java"), h.Ul(
				g.Map(l.Java, func(call string) g.Node { return h.Li(h.Code(g.Text(call))) })))),
		},
		Outcome: outcome(p, next),
	}.render(p)
}

// prose marks the lesson's own words, which are in another language if it lacks the page's.
func prose(p Page) g.Node { return g.If(p.Lesson.Lang != p.Lang, h.Lang(languageTag(p.Lesson.Lang))) }

// closing is what a lesson leaves the learner with. It would give the stages' answers away, so it waits for their end.
func closing(p Page) g.Node {
	l := p.Lesson
	return h.Div(h.ID("closing"), hidden(),
		g.If(len(l.Remember) > 0, h.Div(h.ID("remember"), h.Class("guide-part"), heading(p.T("page.remember")), h.Ul(h.Class("prose"), prose(p),
			mapIndexed(l.Remember, func(i int, _ lesson.HTML) g.Node {
				return h.Li(byCode(p, func(p Page) g.Node { return explained(p, p.Lesson.Remember[i]) }))
			})))),
		g.If(l.Practice != "", h.Div(h.ID("practice"), h.Class("guide-part"), heading(p.T("page.practice")),
			h.Div(h.Class("prose"), prose(p), byCode(p, func(p Page) g.Node { return explained(p, p.Lesson.Practice) })))),
	)
}

func fold(id, title string, content g.Node) g.Node {
	return h.Details(h.ID(id), h.Class("guide-part"), withTools(), h.Summary(h.Class("label"), g.Text(title)), content)
}

func runs(p Page) g.Node {
	return fold("runs", p.T("page.runs", "count", len(p.Lesson.Traces)), byCode(p, listOfRuns))
}

func listOfRuns(p Page) g.Node {
	return h.Ul(g.Map(p.Lesson.Traces, func(trace lesson.Trace) g.Node {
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
	}))
}

func params(p Page) g.Node {
	return h.Div(h.ID("params"), h.Class("guide-part"), hidden(),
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
