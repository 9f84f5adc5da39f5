package view

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// tabRoom is how many bytes of names fit in the tabs. Past it, only the open stage shows its name.
const tabRoom = 30

func stageID(i int) string { return "stage-" + strconv.Itoa(i+1) }

// stageNames names the stages by their kinds, with numbers where a kind comes more than once.
func stageNames(p Page) []string {
	var kinds []string
	total := map[string]int{}
	for _, s := range p.Lesson.Stages {
		kind := s.Kind
		if kind == lesson.Goal && (s.Fails != "" || s.Variant == "taught") {
			kind = "break"
		}
		kinds = append(kinds, kind)
		total[kind]++
	}
	names, seen := make([]string, len(kinds)), map[string]int{}
	for i, kind := range kinds {
		seen[kind]++
		if names[i] = p.T("page.stage." + kind); total[kind] > 1 {
			names[i] += " " + strconv.Itoa(seen[kind])
		}
	}
	return names
}

func stageTabs(p Page) g.Node {
	names := stageNames(p)
	return h.Div(h.ID("stages"), h.Class("switch"), h.Role("tablist"), h.Aria("label", p.T("page.stages")),
		g.If(len(strings.Join(names, "")) > tabRoom, h.Data("crowded", "")),
		mapIndexed(p.Lesson.Stages, func(i int, s lesson.Stage) g.Node {
			return tab(s.ID, stageID(i), i == 0, h.Title(s.Title),
				h.Span(h.Class("stage-number"), g.Text(strconv.Itoa(i+1)+" ")),
				h.Span(h.Class("stage-name"), g.Text(names[i])))
		}))
}

// stage is all the text of a stage. static/js/lesson reveals its hidden parts.
func stage(p Page, i int, nextLesson *lesson.Lesson) g.Node {
	s := p.Lesson.Stages[i]
	hasSolution := s.Solution != "" || s.SolutionText != ""
	return tabPanel(stageID(i), i == 0, h.Class("lesson-stage"),
		h.H2(prose(p), g.Text(s.Title)),
		h.Div(h.Class("prose"), prose(p), explained(p, s.Text)),
		task(p, s),
		h.Div(h.Class("outcome"), live(), h.Div(h.Class("card"), hidden(), h.P(h.Class("card-title")), onward(p, i, nextLesson))),
		mapIndexed(s.Hints, func(n int, hint lesson.HTML) g.Node {
			return help(p, "hint", p.T("page.hint.numbered", "n", n+1, "count", len(s.Hints)), hint, nil)
		}),
		g.If(hasSolution, help(p, "solution", p.T("page.solution"), s.SolutionText,
			g.If(s.Solution != "", Button("small apply", p.text("page.solution."+s.Kind))))),
		h.Div(h.Class("row"),
			g.If(len(s.Hints) > 0, Button("small", h.Data("reveals", "hint"), Icon("hint"), p.text("page.hint"))),
			// A prediction's solution comes with the run's answer.
			g.If(hasSolution && s.Kind != lesson.Predict, Button("small", h.Data("reveals", "solution"), p.text("page.solution"))),
			g.If(s.Kind == lesson.Goal, Button("small restart", p.text("page.restart"))),
		),
	)
}

func task(p Page, s lesson.Stage) g.Node {
	switch s.Kind {
	case lesson.Predict:
		return h.Div(h.Class("card task"), h.Role("group"), h.Aria("label", s.Question),
			h.Span(h.Class("label"), p.text("page.task.predict")),
			h.P(prose(p), g.Text(s.Question)),
			g.Map(s.Options, func(option lesson.Option) g.Node {
				return h.Button(h.Type("button"), h.Class("choice"), h.Data("option", option.ID), pressed(false), prose(p), g.Text(option.Label))
			}),
			Button("small skip", hidden(), p.text("page.task.skip")),
		)
	case lesson.Goal:
		return goal(p, s.Goal, h.P(h.Class("aside caveat")))
	case lesson.Fix:
		return goal(p, s.Goal, h.P(h.Class("aside"), p.text("page.task.fix")),
			Button("primary start", Icon("search"), p.text("page.task.check")))
	}
	return h.Div(h.Class("row"),
		Button("start", Icon("play"), p.text("page.task.watch")),
		h.Span(h.Class("aside keys"), p.text("page.task.keys")),
	)
}

func goal(p Page, words string, rest ...g.Node) g.Node {
	return h.Div(h.Class("card task"),
		h.Span(h.Class("label"), p.text("page.task.goal")),
		g.If(words != "", h.P(prose(p), g.Text(words))),
		g.Group(rest),
	)
}

func help(p Page, class, title string, text lesson.HTML, action g.Node) g.Node {
	return h.Div(h.Class("card "+class), h.Data("tone", "plain"), h.TabIndex("-1"), hidden(),
		h.Span(h.Class("label"), g.Text(title)),
		h.Div(h.Class("prose"), prose(p), explained(p, text)),
		action,
	)
}

func onward(p Page, i int, nextLesson *lesson.Lesson) g.Node {
	class := "small primary onward"
	switch names := stageNames(p); {
	case i+1 < len(names):
		return Button(class, Icon("next"), p.text("page.onward", "name", names[i+1]))
	case nextLesson != nil:
		return h.A(h.Class("button "+class), h.Href(p.lessonLink(nextLesson)), Icon("next"), p.text("page.next"))
	}
	return h.A(h.Class("button "+class), h.Href(p.link("#course")), Icon("next"), p.text("page.course"))
}
