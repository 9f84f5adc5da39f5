// Package proxy serves backends to browsers over websockets, in the messages of package remote.
//
//	p := proxy.New(proxy.Config{MaxVisitors: 500, Log: log})
//	defer p.Close()
//	mux.Handle("GET /ws/live", p.Handler(func(*http.Request) (backend.Backend, error) { return live.Open(config) }))
//
// A visitor is one websocket with one backend and one goroutine, so a slow browser holds up only itself.
package proxy

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Config sets a Proxy up. Every field has a default.
type Config struct {
	// MaxVisitors is counted over all the handlers. It is 500 by default.
	MaxVisitors int
	Limits      Limits
	// Patience is how long a browser may leave pings unanswered or a reply unread. It is 15 s by default.
	Patience time.Duration
	// CheckOrigin is SameOrigin by default.
	CheckOrigin func(*http.Request) bool
	Log         *slog.Logger
}

// Opener makes a visitor's backend, which the proxy closes when the visitor leaves. The visitor is shown its error.
type Opener func(*http.Request) (backend.Backend, error)

// Proxy counts and ends the visitors of its handlers.
type Proxy struct {
	config   Config
	upgrader websocket.Upgrader
	stopping context.Context
	stop     context.CancelFunc
	serving  sync.WaitGroup

	mu       sync.Mutex
	visitors int
}

// New returns a Proxy that has no visitors yet.
func New(config Config) *Proxy {
	config.MaxVisitors = cmp.Or(config.MaxVisitors, 500)
	config.Patience = cmp.Or(config.Patience, 15*time.Second)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Limits = config.Limits.withDefaults()
	if config.CheckOrigin == nil {
		config.CheckOrigin = SameOrigin
	}
	p := &Proxy{config: config, upgrader: websocket.Upgrader{
		HandshakeTimeout: config.Patience, CheckOrigin: config.CheckOrigin, WriteBufferPool: &sync.Pool{},
	}}
	p.stopping, p.stop = context.WithCancel(context.Background())
	return p
}

// SameOrigin admits a page of this server, and a program that is no browser and so sends no Origin.
// X-Forwarded-Host can be trusted here, because a foreign page cannot set a websocket's headers.
func SameOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true
	}
	origin, err := url.Parse(header)
	if err != nil || origin.Host == "" {
		return false
	}
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",")
	return strings.EqualFold(origin.Host, r.Host) || strings.EqualFold(origin.Host, strings.TrimSpace(forwarded))
}

// Handler gives each websocket a backend from open.
func (p *Proxy) Handler(open Opener) http.Handler {
	return p.handler(p.upgrader, func(r *http.Request) (backend.Backend, error) {
		opened, err := open(r)
		if err != nil {
			return nil, err
		}
		return limit(opened, p.config.Limits), nil
	})
}

// SeatHandler is Handler for backends that outlast their websockets, and so keep their own limits: see LimitShared.
// It compresses long replies, since a whole class reads the same large snapshots over one Wi-Fi network.
func (p *Proxy) SeatHandler(open Opener) http.Handler {
	upgrader := p.upgrader
	upgrader.EnableCompression = true
	return p.handler(upgrader, open)
}

func (p *Proxy) handler(upgrader websocket.Upgrader, open Opener) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		log := p.config.Log.With("visitor", r.RemoteAddr, "route", r.URL.Path)
		if !p.enter() {
			http.Error(w, text.M("proxy.stopping").Error(), http.StatusServiceUnavailable)
			return
		}
		defer p.serving.Done()
		conn, err := upgrader.Upgrade(w, r, nil)
		if err != nil {
			log.Warn("refused a websocket", "origin", r.Header.Get("Origin"), "error", err)
			return
		}
		v := &visit{proxy: p, conn: conn, log: log, open: func() (backend.Backend, error) { return open(r) }}
		v.serve()
	})
}

// Close ends every visit and returns once the backends are closed. http.Server.Shutdown leaves websockets alone.
func (p *Proxy) Close() {
	p.mu.Lock()
	p.stop()
	p.mu.Unlock()
	p.serving.Wait()
}

// Visitors is the number of open backends.
func (p *Proxy) Visitors() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.visitors
}

func (p *Proxy) enter() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopping.Err() != nil {
		return false
	}
	p.serving.Add(1)
	return true
}

func (p *Proxy) takeSeat() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.visitors >= p.config.MaxVisitors {
		return false
	}
	p.visitors++
	return true
}

func (p *Proxy) freeSeat() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.visitors--
}
