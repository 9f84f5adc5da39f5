package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/web/internal/monitor"
	"github.com/zkplayground/zkplayground/web/internal/view"
)

// The sources of the page "Your programs".
const (
	simSource = "sim" // the port of --sim-listen, which is open to every visitor
	tapSource = "tap" // real data, for the teacher alone
)

const (
	// mostWatching bounds the answers that are being made or sent for one source.
	mostWatching  = 8
	answerTime    = 15 * time.Second
	longestAction = 1 << 10
)

// A source is a port whose programs can be watched.
type source struct {
	*monitor.Monitor
	addr      string
	answering chan struct{}
}

func newSource() *source {
	return &source{Monitor: monitor.New(), answering: make(chan struct{}, mostWatching)}
}

func (s *Servers) startTap(config ServersConfig) error {
	if config.Live.Hosts == "" {
		return errors.New("name the ZooKeeper to pass programs to with --zk")
	}
	members, err := config.Live.Members()
	if err != nil {
		return err
	}
	tapped := newSource()
	s.sources[tapSource] = tapped
	addr, err := tapped.Tap.Relay(config.TapListen, members)
	if err != nil {
		return err
	}
	if tapped.addr = addr.String(); !addr.IP.IsLoopback() && config.Log != nil {
		config.Log.Warn("whoever can reach the tap reaches ZooKeeper, from this machine's address", "tap", tapped.addr)
	}
	return nil
}

// TapAddr is where programs connect to pass through to the real ZooKeeper, or "".
func (s *Servers) TapAddr() string {
	if s == nil || s.sources[tapSource] == nil {
		return ""
	}
	return s.sources[tapSource].addr
}

func (s *Site) routePrograms(mux *http.ServeMux, home, lang string) {
	mux.Handle("GET "+home+"programs/{$}", s.page(lang, s.programs))
	mux.HandleFunc("GET "+home+"programs", addSlash)
	mux.Handle("GET "+home+"programs/{source}/view", s.withSource(lang, func(w http.ResponseWriter, r *http.Request, from *source) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(from.View(lang, filterOf(r))) // fails only if the page has gone
	}))
	mux.Handle("GET "+home+"programs/{source}/log", s.withSource(lang, func(w http.ResponseWriter, r *http.Request, from *source) {
		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		_ = from.WriteLog(w, filterOf(r))
	}))
	mux.Handle("POST "+home+"programs/{source}/act", s.withSource(lang, func(w http.ResponseWriter, r *http.Request, from *source) {
		var action monitor.Action
		if json.NewDecoder(http.MaxBytesReader(w, r.Body, longestAction)).Decode(&action) != nil {
			http.Error(w, text.M("programs.refused.action").In(lang), http.StatusBadRequest)
		} else if err := from.Act(action); err != nil {
			http.Error(w, text.Explain(err, lang), http.StatusConflict)
		} else {
			s.config.Log.Info("acted on a program", "port", from.addr, "verb", action.Verb, "session", action.Session)
			w.WriteHeader(http.StatusNoContent)
		}
	}))
}

func filterOf(r *http.Request) string { return strings.TrimSpace(r.URL.Query().Get("filter")) }

func (s *Site) withSource(lang string, answer func(http.ResponseWriter, *http.Request, *source)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		from := s.config.Servers.sources[r.PathValue("source")]
		if from == nil {
			http.Error(w, text.M("programs.refused.source").In(lang), http.StatusNotFound)
			return
		}
		// A header carries only ASCII, so the secret is percent-encoded.
		secret, _ := url.PathUnescape(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
		if r.PathValue("source") != simSource && !s.config.Servers.rooms.IsSecret(secret) {
			http.Error(w, text.M("programs.refused.secret").In(lang), http.StatusForbidden)
			return
		}
		select {
		case from.answering <- struct{}{}:
			defer func() { <-from.answering }()
		case <-r.Context().Done():
			return
		}
		controller, deadline := http.NewResponseController(w), time.Now().Add(answerTime)
		_, _ = controller.SetReadDeadline(deadline), controller.SetWriteDeadline(deadline)
		answer(w, r, from)
	})
}

func (s *Site) programs(p view.Page, r *http.Request) (g.Node, int) {
	sources := s.config.Servers.sources
	page := view.Programs{Source: simSource, Both: len(sources) > 1}
	if sources[tapSource] != nil && (sources[simSource] == nil || r.URL.Query().Get("source") != simSource) {
		page.Source, page.Real = tapSource, true
	}
	if sources[page.Source] == nil {
		return view.NoProgramsPage(p), http.StatusOK
	}
	page.Addr = sources[page.Source].addr
	return page.Render(p), http.StatusOK
}
