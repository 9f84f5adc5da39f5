package proxy

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

const (
	// maxGreeting bounds what a websocket can make the proxy hold before it counts as a visitor.
	maxGreeting = 1024
	// bytesPerRequest makes a large message count as several requests.
	bytesPerRequest  = 64 << 10
	worthCompressing = 2 << 10
)

// visit is one websocket's conversation.
type visit struct {
	proxy   *Proxy
	conn    *websocket.Conn
	log     *slog.Logger
	open    func() (backend.Backend, error)
	backend backend.Backend // nil before the open and after the close
}

func (v *visit) serve() {
	ctx, cancel := context.WithCancel(v.proxy.stopping)
	defer cancel()
	defer func() { _ = v.leave() }()
	v.proxy.serving.Go(func() { v.ping(ctx) })

	v.conn.SetReadLimit(maxGreeting)
	perSecond := v.proxy.config.Limits.Requests
	pace := rate.NewLimiter(rate.Limit(perSecond), perSecond)
	for over := false; !over; {
		size, last, err := v.exchange()
		if err == nil {
			err = pace.WaitN(ctx, min(1+size/bytesPerRequest, perSecond))
		}
		if err != nil {
			v.log.Debug("the websocket ended", "error", err)
		}
		over = last || err != nil
	}
}

// ping keeps asking for a sign of life, and closes the websocket when the visit or the proxy ends.
func (v *visit) ping(ctx context.Context) {
	ticker := time.NewTicker(v.proxy.config.Patience / 3)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			_ = v.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(time.Second)) // the read deadline judges
		case <-ctx.Done():
			farewell := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			if v.proxy.stopping.Err() != nil {
				farewell = websocket.FormatCloseMessage(websocket.CloseGoingAway, text.M("proxy.stopping").Error())
			}
			_ = v.conn.WriteControl(websocket.CloseMessage, farewell, time.Now().Add(time.Second))
			_ = v.conn.Close()
			return
		}
	}
}

func (v *visit) deadline() time.Time { return time.Now().Add(v.proxy.config.Patience) }

// exchange answers one request, and returns the bytes that it moved.
func (v *visit) exchange() (size int, last bool, err error) {
	if err := v.conn.SetReadDeadline(v.deadline()); err != nil {
		return 0, true, err
	}
	message, err := v.read()
	if err != nil {
		return 0, true, err
	}
	reply, failure := v.answer(message)
	if failure != nil {
		reply = remote.Reply{Failure: remote.FailureOf(failure)}
	}
	if errors.Is(failure, backend.ErrLost) {
		v.log.Warn("ended a visit", "error", failure)
		_ = v.leave()
	}
	reply.Version = remote.Version
	encoded, err := json.Marshal(&reply)
	if err != nil {
		return 0, true, err
	}
	_ = v.conn.SetWriteDeadline(v.deadline()) // never fails
	v.conn.EnableWriteCompression(len(encoded) > worthCompressing)
	return len(message) + len(encoded), v.backend == nil, v.conn.WriteMessage(websocket.TextMessage, encoded)
}

// read bounds a message's length after inflating too, which the websocket's own limit does not.
func (v *visit) read() ([]byte, error) {
	_, reader, err := v.conn.NextReader()
	if err != nil {
		return nil, err
	}
	longest := int64(remote.MaxRequest)
	if v.backend == nil {
		longest = maxGreeting
	}
	return io.ReadAll(http.MaxBytesReader(nil, io.NopCloser(reader), longest))
}

func (v *visit) answer(message []byte) (reply remote.Reply, err error) {
	var request remote.Request
	err = json.Unmarshal(message, &request)
	switch opened := v.backend != nil; {
	case request.Version != remote.Version && (err == nil || request.Version != 0):
		err = backend.Lost(text.M("proxy.version", "page", request.Version, "server", remote.Version))
	case err != nil:
		err = backend.Lost(text.M("proxy.garbled", "cause", err))
	case request.Method == remote.MethodOpen && !opened:
		err = v.arrive()
	case request.Method == remote.MethodDo && opened:
		reply.Outcome, err = v.backend.Do(request.Command)
	case request.Method == remote.MethodSnapshot && opened:
		reply.Snapshot, err = v.backend.Snapshot()
	case request.Method == remote.MethodClose && opened:
		err = v.leave()
	default:
		err = backend.Lost(text.M("proxy.unexpected"))
	}
	return reply, err
}

func (v *visit) arrive() error {
	if !v.proxy.takeSeat() {
		return backend.Lost(text.M("proxy.full", "limit", v.proxy.config.MaxVisitors))
	}
	opened, err := v.open()
	if err != nil {
		v.proxy.freeSeat()
		return backend.Lost(err)
	}
	v.backend = opened
	// Only now do pongs buy time: a websocket that never opens a backend is not kept.
	v.conn.SetPongHandler(func(string) error { return v.conn.SetReadDeadline(v.deadline()) })
	v.conn.SetReadLimit(remote.MaxRequest)
	v.log.Debug("a visitor arrived")
	return nil
}

func (v *visit) leave() error {
	if v.backend == nil {
		return nil
	}
	defer v.proxy.freeSeat()
	err := v.backend.Close()
	v.backend = nil
	if err != nil {
		v.log.Warn("could not clean up after a visitor", "error", err)
	}
	v.log.Debug("a visitor left")
	return err
}
