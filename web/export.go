package web

import (
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/export"
)

// Export renders the course as a static site. lessons is a teacher's directory, or "". A mistake in it is an error,
// so that a site is never published with a lesson silently missing.
func Export(engine *wasmbuild.Engine, lessons string, handout Handout) (export.Files, error) {
	if problems := lesson.Builtin().With(lessons).Problems; len(problems) > 0 {
		return nil, problems
	}
	site := New(Config{Engine: engine, Lessons: lessons, Handout: handout, static: true})
	if refused := site.course().Refused; len(refused) > 0 {
		return nil, refused
	}
	return export.Render(site, site.paths())
}
