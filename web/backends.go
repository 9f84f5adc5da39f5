package web

import "github.com/zkplayground/zkplayground/web/internal/view"

// The backends that a server may offer.
const (
	serverBackend = "server" // its own simulator, a private tree for each visitor
	liveBackend   = "live"   // a real ensemble
	wireBackend   = "wire"   // the one tree that learners' own programs connect to
)

// backends lists the three choices of every run.
func (s *Site) backends(p view.Page, simulatorOnly bool) []view.Backend {
	return []view.Backend{{ID: "page"}, s.backend(p, serverBackend, simulatorOnly), s.backend(p, liveBackend, simulatorOnly)}
}

func (s *Site) backend(p view.Page, id string, simulatorOnly bool) view.Backend {
	switch {
	case simulatorOnly:
		return view.Backend{ID: id, Unavailable: p.T("page.backend.simulatorOnly")}
	case s.config.Servers.sockets[id] != nil:
		return view.Backend{ID: id, Socket: p.Root + "ws/" + id}
	case id == liveBackend && !s.config.static:
		return view.Backend{ID: id, Unavailable: p.T("page.backend.noEnsemble")}
	}
	return view.Backend{ID: id, Unavailable: p.T("page.backend.noServer")}
}
