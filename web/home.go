package web

import (
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

const demoLesson = "sequential-lock"

func (s *Site) home(p view.Page, _ *http.Request) (g.Node, int) {
	if demo, ok := lesson.Builtin().Lesson(demoLesson, p.Lang); ok {
		p.Lesson, p.Opening = demo, s.opening(demo)
	}
	return view.HomePage(p, s.course()), http.StatusOK
}
