package web

import (
	"fmt"
	"log/slog"
	"net/http"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/proxy"
	"github.com/zkplayground/zkplayground/internal/wire"
)

// ServersConfig says which ZooKeepers a site offers besides its own simulator.
type ServersConfig struct {
	// SimListen is where learners' own programs connect, if anywhere.
	SimListen   string
	MaxVisitors int
	Log         *slog.Logger
}

// Servers are the ZooKeepers behind a site's websockets.
type Servers struct {
	proxy   *proxy.Proxy
	sockets map[string]http.Handler
	shared  *wire.Server
}

// StartServers returns once every one of them answers.
func StartServers(config ServersConfig) (*Servers, error) {
	s := &Servers{
		// Site has checked the Origin already, and knows the public URL.
		proxy:   proxy.New(proxy.Config{MaxVisitors: config.MaxVisitors, Log: config.Log, CheckOrigin: func(*http.Request) bool { return true }}),
		sockets: map[string]http.Handler{},
	}
	if config.SimListen != "" {
		var err error
		if s.shared, err = wire.Listen(wire.Config{Addr: config.SimListen}); err != nil {
			return nil, fmt.Errorf("--sim-listen: %w", err)
		}
		s.sockets[WireBackend] = s.proxy.Handler(func(*http.Request) (backend.Backend, error) { return s.shared.Visit(), nil })
	}
	return s, nil
}

// Sockets is for Config.Sockets.
func (s *Servers) Sockets() map[string]http.Handler { return s.sockets }

// WireAddr is for Config.WireAddr.
func (s *Servers) WireAddr() string {
	if s.shared == nil {
		return ""
	}
	return s.shared.Addr()
}

// Close ends every visit, which removes its sandbox, and then the simulators.
func (s *Servers) Close() {
	s.proxy.Close()
	if s.shared != nil {
		_ = s.shared.Close()
	}
}
