package client

import (
	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Call sends a request and waits for the reply. If the request leaves a watch, it is watcher's.
// Without a connection the reply is what Java's would be after its next failed attempt to connect.
func (n *Network) Call(h *Handle, request proto.Request, watcher Watcher, lose backend.Loss) (proto.Response, error) {
	if request.Op == proto.OpCloseSession {
		return proto.Response{Op: request.Op}, n.Close(h)
	}
	if !h.Started {
		if err := n.Start(h); err != nil {
			return proto.Response{}, err
		}
	}
	accepted := h.credentials
	if request.Op == proto.OpAuth && h.Alive() {
		h.credentials = append(h.credentials, request)
		if !h.Online() {
			return proto.Response{Op: request.Op}, nil // it is sent with the next handshake
		}
	}
	aboutWatches := request.Op == proto.OpRemoveWatches || request.Op == proto.OpCheckWatches
	if aboutWatches && h.Online() && !h.watching(request) {
		return proto.Response{Op: request.Op, Err: proto.NoWatcher}, nil
	}
	response, err := n.exchange(h, request, lose)
	if err != nil {
		h.credentials = accepted // what the backend refused must not come back with every handshake
		return response, err
	}
	if request.Watch || request.Op == proto.OpAddWatch {
		h.register(request, response.Err, watcher)
	}
	if request.Op == proto.OpRemoveWatches && response.Err == proto.OK {
		h.unregister(request)
	}
	return response, n.reconnect()
}

func (n *Network) exchange(h *Handle, request proto.Request, lose backend.Loss) (proto.Response, error) {
	if !h.Online() {
		return proto.Response{Op: request.Op, Err: h.refusal()}, nil
	}
	outcome, err := n.send(backend.Command{Kind: backend.Call, Session: h.Key, Request: request, Lose: lose})
	if err != nil {
		return proto.Response{}, err
	}
	response := outcome.Response
	response.Op = request.Op
	if replySize(response) > proto.MaxFrame {
		return proto.Response{Op: request.Op, Err: proto.ConnectionLoss}, n.drop(h)
	}
	h.lastZxid = max(h.lastZxid, response.Zxid)
	return response, nil
}

// replySize is the length of a reply's frame, exact for the replies that can grow past Java's limit.
func replySize(response proto.Response) int {
	const header, length, stat = 16, 4, 68
	size := header + length + len(response.Data)
	if response.Stat != nil {
		size += stat
	}
	for _, name := range response.Children {
		size += length + len(name)
	}
	for _, result := range response.Results {
		size += replySize(result) - header
	}
	return size
}

// Close closes a handle. Without a connection it cannot end the session, which is left to expire.
func (n *Network) Close(h *Handle) error {
	if !h.Alive() {
		return nil
	}
	if h.Online() {
		response, err := n.exchange(h, proto.Request{Op: proto.OpCloseSession}, "")
		if err != nil {
			return err
		}
		h.Ended = h.Ended || response.Err == proto.OK
	}
	n.become(h, Closed, proto.Closed)
	return n.reconnect()
}
