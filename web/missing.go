package web

import (
	"net/http"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

const longestEcho = 80

func (s *Site) notFound(p view.Page, _ *http.Request) (g.Node, int) {
	return view.MessagePage(p, p.T("page.missing.title"), p.T("page.missing.page")), http.StatusNotFound
}

// missingLesson shows the mistakes in the lesson's folder if it has one, and else the near miss.
func missingLesson(p view.Page, id string, course *lesson.Course) (g.Node, int) {
	if problems := view.ProblemsOf(course, id); len(problems) > 0 {
		title := p.T("page.broken.title")
		return view.MessagePage(p, title, p.T("page.broken.text"), view.ProblemList(p, problems)), http.StatusNotFound
	}
	if slices.Contains(course.Withheld, id) {
		return view.MessagePage(p, p.T("exercise.withheld.title"), p.T("exercise.withheld")), http.StatusNotFound
	}
	var ids []string
	for _, l := range course.Lessons(p.Lang) {
		ids = append(ids, l.ID)
	}
	var suggestion g.Node
	if near, ok := course.Lesson(suggest.Nearest(id, ids), p.Lang); ok {
		suggestion = view.Suggestion(p, near)
	}
	message := p.T("page.missing.lesson", "id", text.Shorten(id, longestEcho))
	return view.MessagePage(p, p.T("page.missing.title"), message, suggestion), http.StatusNotFound
}
