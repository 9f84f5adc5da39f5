package web

import (
	"encoding/json"
	"net/http"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/web/internal/view"
)

func (s *Site) glossary(p view.Page, _ *http.Request) (g.Node, int) {
	return view.GlossaryPage(p, s.course()), http.StatusOK
}

func (s *Site) searchIndex(lang string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.rendering <- struct{}{}
		encoded, _ := json.Marshal(view.SearchIndex(s.course(), lang)) // it is all strings
		index := newBody("application/json", encoded)
		index.encodedFor(r)
		<-s.rendering
		w.Header().Set("Cache-Control", "no-cache")
		index.write(w, r, http.StatusOK)
	}
}
