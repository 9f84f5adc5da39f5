package web

import (
	"maps"
	"net/http"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"
)

// outline has the words for a lesson's ids, which are all that a room passes on.
type outline struct {
	Title  string            `json:"title"`
	Stages map[string]string `json:"stages"`
	Checks map[string]string `json:"checks"`
}

// outlineOf a lesson that the course no longer has gives only the words that all lessons share.
func outlineOf(course *lesson.Course, id, lang string) outline {
	o := outline{Title: id, Stages: map[string]string{}, Checks: map[string]string{}}
	if l, ok := course.Lesson(id, lang); ok {
		o.Title = l.Title
		for _, stage := range l.In(recipe.Java).Stages {
			o.Stages[stage.ID] = stage.Title
		}
		for _, form := range l.Forms() {
			maps.Copy(o.Checks, form.Labels)
		}
	}
	for key, title := range text.Topics(lang, "zab") {
		if check, is := strings.CutPrefix(key, "zab.check."); is && o.Checks[check] == "" {
			o.Checks[check] = title
		}
	}
	for _, check := range []string{run.Exclusive, run.Progress, run.NoError} {
		o.Checks[check] = show.View{Lang: lang}.CheckTitle(check)
	}
	return o
}

func (s *Site) outline(lang string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		writeJSON(w, r, outlineOf(s.course(), r.URL.Query().Get("lesson"), lang))
	}
}
