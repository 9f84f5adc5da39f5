// Package backendtest holds every backend to one contract, and has the helpers with which tests drive one.
package backendtest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Timeout is that of the sessions that a Driver opens, in milliseconds.
const Timeout = 10_000

// Driver fails its test on any error of the backend.
type Driver struct {
	T       testing.TB
	Backend backend.Backend
	heard   []string
}

// Drive closes the backend when the test ends.
func Drive(tb testing.TB, b backend.Backend) *Driver {
	tb.Helper()
	tb.Cleanup(func() { require.NoError(tb, b.Close()) })
	return &Driver{T: tb, Backend: b}
}

// Do carries a command out, and keeps its notices for Heard.
func (d *Driver) Do(command backend.Command) backend.Outcome {
	d.T.Helper()
	outcome, err := d.Backend.Do(command)
	require.NoError(d.T, err)
	for _, notice := range ordered(outcome.Notices) {
		if notice.Dropped {
			d.heard = append(d.heard, fmt.Sprint(notice.Session, " dropped"))
		} else {
			d.heard = append(d.heard, fmt.Sprint(notice.Session, " ", notice.Event.Type, " ", notice.Event.Path))
		}
	}
	return outcome
}

// Heard returns the notices since the last time, as "2 NodeDeleted /a" or "2 dropped".
func (d *Driver) Heard() []string {
	heard := d.heard
	d.heard = nil
	return heard
}

// Connect opens or takes up a session, which must succeed.
func (d *Driver) Connect(session int, members ...int) backend.Outcome {
	d.T.Helper()
	outcome := d.Do(backend.Command{
		Kind: backend.Connect, Session: session, Name: fmt.Sprint("client ", session), Timeout: Timeout, Members: members,
	})
	require.Equal(d.T, proto.SyncConnected, outcome.State)
	return outcome
}

// Call returns a request's reply.
func (d *Driver) Call(session int, request proto.Request) proto.Response {
	d.T.Helper()
	return d.Do(backend.Command{Kind: backend.Call, Session: session, Request: request}).Response
}

// Must is Call for a request that must succeed.
func (d *Driver) Must(session int, request proto.Request) proto.Response {
	d.T.Helper()
	response := d.Call(session, request)
	require.Equal(d.T, "OK", response.Err.String(), "%s %s", request.Op, request.Path)
	return response
}

// Fault is a command that needs only a session.
func (d *Driver) Fault(kind backend.Kind, session int) backend.Outcome {
	d.T.Helper()
	return d.Do(backend.Command{Kind: kind, Session: session})
}

// Advance returns the sessions that expired.
func (d *Driver) Advance(millis int64) []int {
	d.T.Helper()
	return d.Do(backend.Command{Kind: backend.Advance, Millis: millis}).Expired
}

// Snapshot is the backend's.
func (d *Driver) Snapshot() proto.Snapshot {
	d.T.Helper()
	snapshot, err := d.Backend.Snapshot()
	require.NoError(d.T, err)
	return snapshot
}

// Paths lists the nodes that are not built in.
func (d *Driver) Paths() (paths []string) {
	d.T.Helper()
	for _, node := range d.Snapshot().Nodes {
		if node.Stat.Czxid != 0 {
			paths = append(paths, node.Path)
		}
	}
	return paths
}

// Create is a request for an open node without data. A TTL node lives for 90 s.
func Create(path string, mode proto.CreateMode) proto.Request {
	request := proto.Request{Op: mode.Op(), Path: path, Mode: mode, ACL: proto.OpenACL}
	if mode.HasTTL() {
		request.TTL = 90_000
	}
	return request
}

// Set is an unconditional setData.
func Set(path, data string) proto.Request {
	return proto.Request{Op: proto.OpSetData, Path: path, Data: []byte(data), Version: proto.AnyVersion}
}

// Delete is an unconditional delete.
func Delete(path string) proto.Request {
	return proto.Request{Op: proto.OpDelete, Path: path, Version: proto.AnyVersion}
}

// Read is a read that leaves no watch.
func Read(op proto.Op, path string) proto.Request { return proto.Request{Op: op, Path: path} }

// Watch is a read that leaves one.
func Watch(op proto.Op, path string) proto.Request {
	return proto.Request{Op: op, Path: path, Watch: true}
}

// Multi is a transaction.
func Multi(ops ...proto.Request) proto.Request { return proto.Request{Op: proto.OpMulti, Ops: ops} }

// Auth is addauth with a digest.
func Auth(credentials string) proto.Request {
	return proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte(credentials)}
}
