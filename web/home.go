package web

import (
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

const demoLesson = "why-zookeeper"

func (s *Site) home(p view.Page, _ *http.Request) (g.Node, int) {
	p.Lesson, _ = lesson.Builtin().Lesson(demoLesson, p.Lang)
	p.Opening = s.opening(p.Lesson)
	return view.HomePage(p, s.course()), http.StatusOK
}
