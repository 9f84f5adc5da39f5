package web

import (
	"fmt"
	"log/slog"
	"net/http"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/proxy"
	"github.com/zkplayground/zkplayground/internal/wire"
)

// ServersConfig says which ZooKeepers a site offers besides its own simulator.
type ServersConfig struct {
	// Live is a real ensemble, if it has Hosts.
	Live live.Config
	// SimListen is where learners' own programs connect, if anywhere.
	SimListen   string
	MaxVisitors int
	Log         *slog.Logger
}

// Servers are the ZooKeepers behind a site's websockets.
type Servers struct {
	proxy   *proxy.Proxy
	sockets map[string]http.Handler
	private *wire.Server // holds visitors' sandboxes
	shared  *wire.Server // one tree for learners' own programs
}

// StartServers returns once every one of them has answered.
func StartServers(config ServersConfig) (*Servers, error) {
	// Site has checked the Origin already, knowing the public URL.
	anyOrigin := func(*http.Request) bool { return true }
	s := &Servers{
		proxy:   proxy.New(proxy.Config{MaxVisitors: config.MaxVisitors, Log: config.Log, CheckOrigin: anyOrigin}),
		sockets: map[string]http.Handler{},
	}
	if err := s.start(config); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Servers) start(config ServersConfig) (err error) {
	if s.private, err = wire.Listen(wire.Config{}); err != nil {
		return err
	}
	s.sockets[ServerBackend] = s.sandboxes(live.Config{Hosts: s.private.Addr(), Log: config.Log})

	if config.Live.Hosts != "" {
		config.Live.Log = config.Log
		if err := live.Sweep(config.Live); err != nil {
			return fmt.Errorf("--zk: %w", err)
		}
		s.sockets[LiveBackend] = s.sandboxes(config.Live)
	}
	if config.SimListen != "" {
		if s.shared, err = wire.Listen(wire.Config{Addr: config.SimListen}); err != nil {
			return fmt.Errorf("--sim-listen: %w", err)
		}
		s.sockets[WireBackend] = s.proxy.Handler(func(*http.Request) (backend.Backend, error) { return s.shared.Visit(), nil })
	}
	return nil
}

// sandboxes is the one path to a real ensemble and to the simulator alike.
func (s *Servers) sandboxes(config live.Config) http.Handler {
	return s.proxy.Handler(func(*http.Request) (backend.Backend, error) { return live.Open(config) })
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
	for _, simulator := range []*wire.Server{s.private, s.shared} {
		if simulator != nil {
			_ = simulator.Close() // nothing is left to save
		}
	}
}
