package web

import (
	"sync"

	"github.com/zkplayground/zkplayground/internal/engine"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// opening is a lesson's first picture. Only recipes that the binary carries may be passed: no other runs on the server.
func (s *Site) opening(l *lesson.Lesson) *engine.View {
	view, _ := s.openings.LoadOrStore(l, sync.OnceValue(func() *engine.View { return firstView(l) }))
	return view.(func() *engine.View)()
}

func firstView(l *lesson.Lesson) *engine.View {
	var first lesson.Stage
	if len(l.Stages) > 0 {
		first = l.Stages[0]
	}
	variant, _ := l.Variant(first.Variant)
	trace, _ := l.Trace(first.Trace) // a stage may have none
	var e engine.Engine
	defer e.Close()
	return e.Handle(engine.Request{
		Op:       "open",
		Setup:    engine.Setup{Lang: l.Lang, Code: l.Code, Recipe: variant.Recipe, Checks: l.Checks, Params: l.DefaultParams(), Labels: l.Labels, Queue: l.Queue},
		Trace:    trace.Text,
		Position: first.At,
	}).View
}
