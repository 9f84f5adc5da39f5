package web

import (
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

const demoLesson = "why-zookeeper"

func (s *Site) home(p view.Page, _ *http.Request) (g.Node, int) {
	course := s.course()
	if len(course.Lessons(p.Lang)) == 0 { // all are withheld until an exercise is mended
		return view.MessagePage(p, p.T("page.broken.title"), p.T("page.broken.text"), view.ProblemList(p, course.Problems)), http.StatusServiceUnavailable
	}
	if !course.HasExercises() { // the demo is an election, which might solve one
		p.Lesson, _ = lesson.Builtin().Lesson(demoLesson, p.Lang)
		p.Opening = s.opening(p.Lesson)
	}
	return view.HomePage(p, course), http.StatusOK
}
