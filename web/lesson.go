package web

import (
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

func (s *Site) lesson(p view.Page, r *http.Request) (g.Node, int) {
	id := r.PathValue("id")
	course := s.shelf.Around(id)
	l, ok := course.Lesson(id, p.Lang)
	if !ok {
		return missingLesson(p, id, course)
	}
	p.Lesson, p.Backends = l.In(recipe.Java), s.backends(p, l.SimulatorOnly)
	p.Course, p.NoAdvice = course, course.HasExercises()
	if twin := l.In(recipe.Starlark); twin != p.Lesson {
		p.Twin = twin
	}
	if builtin, _ := lesson.Builtin().Lesson(id, p.Lang); l == builtin {
		p.Opening = s.opening(p.Lesson)
	}
	return view.LessonPage(p, course), http.StatusOK
}
