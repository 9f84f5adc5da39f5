package view

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

func kindName(p Page, s lesson.Stage) string {
	if p.Lesson.Exercise {
		return p.T("exercise.kind")
	}
	if s.Kind == lesson.Goal && (s.Fails != "" || s.Variant == "taught") {
		return p.T("page.stage.break")
	}
	return p.T("page.stage." + s.Kind)
}

// stagePicker says where in the lesson the learner is, and opens the list of its stages.
func stagePicker(p Page) g.Node {
	stages := p.Lesson.Stages
	return h.Div(h.Class("guide-head"),
		Button("small", h.ID("pick-stage"), Icon("down"), h.Title(p.T("page.stages")),
			h.B(g.Text(kindName(p, stages[0]))), h.Span(p.text("app.stage.place", "number", 1, "total", len(stages)))),
		h.Div(h.ID("stages"), h.Class("menu"), g.Attr("popover", "auto"), h.Role("group"), h.Aria("label", p.T("page.stages")),
			mapIndexed(stages, func(i int, s lesson.Stage) g.Node {
				return h.Button(h.Type("button"), h.Data("name", s.ID),
					h.Span(h.Class("stage-number"), g.Text(strconv.Itoa(i+1))),
					h.Span(h.Class("stage-kind"), g.Text(kindName(p, s))),
					h.Span(h.Class("stage-name"), prose(p), stageWords(p, i, titleOf)))
			})),
		h.Div(h.ID("stage-marks"), h.Aria("hidden", "true"), mapIndexed(stages, func(i int, _ lesson.Stage) g.Node {
			return h.I(g.If(i == 0, h.Data("current", "")))
		})),
		Button("small quiet", h.ID("pass-stage"), Icon("next"), hidden(), p.text("page.stage.pass")),
	)
}

// stage is all the text of a stage. static/js/lesson reveals its hidden parts.
func stage(p Page, i int) g.Node {
	s := p.Lesson.Stages[i]
	hasSolution := s.Solution != "" || s.SolutionText != ""
	return h.Div(h.ID("stage-"+strconv.Itoa(i+1)), h.Class("lesson-stage"), h.Data("name", s.ID), g.If(i > 0, hidden()),
		h.H2(h.TabIndex("-1"), prose(p), stageWords(p, i, titleOf)),
		g.If(s.Text != "", h.Div(h.Class("prose premise"), prose(p), stageProse(p, i, func(s lesson.Stage) lesson.HTML { return s.Text }))),
		task(p, i),
		mapIndexed(s.Hints, func(n int, _ lesson.HTML) g.Node {
			hint := stageProse(p, i, func(s lesson.Stage) lesson.HTML { return s.Hints[n] })
			return help(p, "hint", p.T("page.hint.numbered", "n", n+1, "count", len(s.Hints)), hint, nil)
		}),
		g.If(hasSolution, help(p, "solution", p.T("page.solution"), stageProse(p, i, func(s lesson.Stage) lesson.HTML { return s.SolutionText }),
			g.If(s.Solution != "", Button("small apply", p.text("page.solution."+s.Kind))))),
		h.Div(h.Class("row"),
			g.If(len(s.Hints) > 0, Button("small", h.Data("reveals", "hint"), Icon("hint"), p.text("page.hint"))),
			// A prediction's solution comes with the run's answer.
			g.If(hasSolution && s.Kind != lesson.Predict, Button("small", h.Data("reveals", "solution"), p.text("page.solution"))),
			g.If(s.Kind == lesson.Goal, Button("small restart", Icon("reset"), p.text("page.restart"))),
			g.If(s.Kind == lesson.Predict, Button("small skip", hidden(), p.text("page.task.skip"))),
		),
	)
}

func titleOf(s lesson.Stage) string { return s.Title }

func task(p Page, i int) g.Node {
	s := p.Lesson.Stages[i]
	switch s.Kind {
	case lesson.Predict:
		return h.Div(h.Class("task question"), h.Role("group"), h.Aria("label", s.Question),
			h.P(prose(p), stageWords(p, i, func(s lesson.Stage) string { return s.Question })),
			h.Div(h.Class("options"), mapIndexed(s.Options, func(n int, option lesson.Option) g.Node {
				return h.Button(h.Type("button"), h.Class("choice"), h.Data("option", option.ID), pressed(false), prose(p),
					stageWords(p, i, func(s lesson.Stage) string { return s.Options[n].Label }))
			})),
		)
	case lesson.Watch:
		return h.P(h.Class("aside"), p.text("page.task.watch"), h.Span(h.Class("keys"), p.text("page.task.keys")))
	}
	return g.If(s.Goal != "", h.P(h.Class("task goal"), h.Span(h.Class("label"), p.text("page.task.goal")), h.Span(prose(p),
		byCode(p, func(p Page) g.Node { return withCode(p.Lesson.Stages[i].Goal) }))))
}

// withCode sets what stands between backticks as code. The rest stays plain, so a path's * or _ is no emphasis.
func withCode(words string) g.Node {
	parts := strings.Split(words, "`")
	if len(parts)%2 == 0 {
		return g.Text(words)
	}
	return mapIndexed(parts, func(i int, part string) g.Node {
		if i%2 == 1 {
			return h.Code(g.Text(part))
		}
		return g.Text(part)
	})
}

func help(p Page, class, title string, text, action g.Node) g.Node {
	return h.Div(h.Class("card "+class), h.Data("tone", "plain"), h.TabIndex("-1"), hidden(),
		h.Span(h.Class("label"), g.Text(title)),
		h.Div(h.Class("prose"), prose(p), text),
		action,
	)
}

// outcome says how the stage stands, for static/js/lesson/outcome.js. After the last stage its link leads on.
func outcome(p Page, next *lesson.Lesson) g.Node {
	address, words := p.link("#course"), p.T("page.course")
	if next != nil {
		address, words = p.lessonLink(next), p.T("page.next")
	}
	return h.Div(h.ID("outcome"), live(), h.Div(h.Class("note"), hidden(),
		h.P(),
		Button("small", h.ID("way-back"), Icon("reset"), hidden()),
		Button("", h.ID("to-closing"), hidden(), p.text("page.closing")),
		Button("primary onward", h.ID("next-stage"), Icon("next"), hidden()),
		h.A(h.ID("next-lesson"), h.Class("button primary onward"), h.Href(address), Icon("next"), hidden(), g.Text(words)),
	))
}
