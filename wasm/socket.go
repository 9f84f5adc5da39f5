//go:build js && wasm

package main

import (
	"sync"
	"syscall/js"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// A socket that has lost its network reports nothing for minutes, so the waits are bounded here.
const (
	openTimeout  = 10 * time.Second
	replyTimeout = 30 * time.Second
)

// socket is a remote.Transport on the browser's WebSocket.
type socket struct {
	value    js.Value
	arrived  chan string
	closed   chan struct{}
	handlers map[string]js.Func
}

func dial(url string) (backend.Backend, error) {
	s, err := openSocket(url)
	if err != nil {
		return nil, err
	}
	return remote.Open(s)
}

func dialSeat(url string) (handson.Seat, error) {
	s, err := openSocket(url)
	if err != nil {
		return nil, err
	}
	return remote.OpenSeat(s)
}

func openSocket(url string) (*socket, error) {
	s := &socket{
		value: js.Global().Get("WebSocket").New(url), arrived: make(chan string, 1), closed: make(chan struct{}),
		handlers: map[string]js.Func{},
	}
	s.on("onopen", func(js.Value) { s.deliver("") })
	s.on("onmessage", func(event js.Value) { s.deliver(event.Get("data").String()) })
	markClosed := sync.OnceFunc(func() { close(s.closed) })
	s.on("onclose", func(js.Value) { markClosed() })
	if _, err := s.await(openTimeout); err != nil {
		_ = s.Close()
		return nil, text.M("engine.no-server")
	}
	return s, nil
}

func (s *socket) on(name string, handle func(event js.Value)) {
	s.handlers[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	s.value.Set(name, s.handlers[name])
}

// deliver never blocks, since it runs in a callback. The proxy sends nothing unasked.
func (s *socket) deliver(message string) {
	select {
	case s.arrived <- message:
	default:
	}
}

func (s *socket) await(timeout time.Duration) (string, error) {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case message := <-s.arrived:
		return message, nil
	case <-timer.C:
		return "", text.M("engine.silent-server")
	case <-s.closed:
		if len(s.arrived) > 0 {
			return <-s.arrived, nil
		}
		return "", text.M("engine.dropped")
	}
}

func (s *socket) RoundTrip(message []byte) ([]byte, error) {
	const open = 1
	if s.value.Get("readyState").Int() != open {
		return nil, text.M("engine.dropped")
	}
	s.value.Call("send", string(message))
	reply, err := s.await(replyTimeout)
	return []byte(reply), err
}

func (s *socket) Close() error {
	for name, handler := range s.handlers {
		s.value.Set(name, js.Null())
		handler.Release()
	}
	clear(s.handlers)
	s.value.Call("close")
	return nil
}
