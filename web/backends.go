package web

import "github.com/zkplayground/zkplayground/web/internal/view"

// The backends that a server may offer.
const (
	ServerBackend = "server" // its own simulator, a private tree for each visitor
	LiveBackend   = "live"   // a real ensemble
	WireBackend   = "wire"   // the one tree that learners' own programs connect to
)

// backends lists the three choices of every run.
func (s *Site) backends(p view.Page, simulatorOnly bool) []view.Backend {
	return []view.Backend{{ID: "page"}, s.backend(p, ServerBackend, simulatorOnly), s.backend(p, LiveBackend, simulatorOnly)}
}

func (s *Site) backend(p view.Page, id string, simulatorOnly bool) view.Backend {
	switch {
	case simulatorOnly:
		return view.Backend{ID: id, Unavailable: p.T("page.backend.simulatorOnly")}
	case s.config.Sockets[id] != nil:
		return view.Backend{ID: id, Socket: p.Root + "ws/" + id}
	case id == LiveBackend && !s.config.Static:
		return view.Backend{ID: id, Unavailable: p.T("page.backend.noEnsemble")}
	}
	return view.Backend{ID: id, Unavailable: p.T("page.backend.noServer")}
}
