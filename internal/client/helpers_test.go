package client_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	timeout = 6000

	defaultWatcher, watcher, otherWatcher, callback client.Watcher = 1, 2, 3, 4
)

// rig is a simulator with the node /x, and a handle to write with from outside.
type rig struct {
	*client.Network
	t       *testing.T
	outside *client.Handle
}

func newRig(t *testing.T, options local.Options) *rig {
	t.Helper()
	r := &rig{Network: client.NewNetwork(local.New(options)), t: t}
	r.outside = r.open(client.Options{})
	r.change(create("/x", proto.Persistent))
	return r
}

// open returns a connected handle that has nothing to drain.
func (r *rig) open(options client.Options) *client.Handle {
	options.Timeout, options.Default = timeout, defaultWatcher
	h := r.Open(options)
	r.must(r.Start(h))
	h.Drain()
	return h
}

func oneHandle(t *testing.T) (*rig, *client.Handle) {
	t.Helper()
	r := newRig(t, local.Options{})
	return r, r.open(client.Options{})
}

func (r *rig) must(err error) {
	r.t.Helper()
	require.NoError(r.t, err)
}

func (r *rig) call(h *client.Handle, request proto.Request, w client.Watcher) proto.Code {
	r.t.Helper()
	response, err := r.Call(h, request, w)
	r.must(err)
	return response.Err
}

func (r *rig) change(request proto.Request) {
	r.t.Helper()
	require.Equal(r.t, proto.OK, r.call(r.outside, request, 0))
}

func (r *rig) version() int32 {
	r.t.Helper()
	response, err := r.Call(r.outside, proto.Request{Op: proto.OpExists, Path: "/x"}, 0)
	r.must(err)
	return response.Stat.Version
}

func (r *rig) do(command backend.Command) {
	r.t.Helper()
	_, err := r.Do(command)
	r.must(err)
}

func (r *rig) onMembers(kind backend.Kind, members ...int) {
	r.t.Helper()
	r.do(backend.Command{Kind: kind, Members: members})
}

func (r *rig) wait(millis int64) { r.do(backend.Command{Kind: backend.Advance, Millis: millis}) }

func (r *rig) serve(h *client.Handle) { r.must(r.Serve(h, new(backend.Loss))) }

func (r *rig) deliver(h *client.Handle) { r.must(r.Deliver(h, new(backend.Loss))) }

// heard drains a handle. An event is led by its watcher's number, unless that is the default.
func heard(h *client.Handle) string {
	var words []string
	for _, d := range h.Drain() {
		switch {
		case d.Call != nil:
			words = append(words, fmt.Sprint(d.Response.Op, " ", d.Response.Err))
		case d.Watcher == defaultWatcher:
			words = append(words, d.Event.String())
		default:
			words = append(words, fmt.Sprint(d.Watcher, ":", d.Event))
		}
	}
	return strings.Join(words, ", ")
}

var write = proto.Request{Op: proto.OpSetData, Path: "/x", Version: proto.AnyVersion}

func async(request proto.Request) *client.Call {
	return &client.Call{Request: request, Callback: callback}
}

func watching(op proto.Op, path string) proto.Request {
	return proto.Request{Op: op, Path: path, Watch: true}
}

func create(path string, mode proto.CreateMode) proto.Request {
	return proto.Request{Op: proto.OpCreate, Path: path, Mode: mode, ACL: proto.OpenACL}
}
