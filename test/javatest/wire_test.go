package javatest

import (
	"fmt"
	"io"
	"maps"
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// In the area curator, each session must also send the calls that it sends with the real Curator, in their order.
// The first create under a node named lose-request or lose-reply suffers that fault.

// wire is the calls of one program.
type wire struct {
	chroot string

	mu            sync.Mutex
	sessions      map[int64][]string
	lost          []backend.Loss
	configWatched bool
}

func newWire(chroot string) *wire { return &wire{chroot: chroot, sessions: map[int64][]string{}} }

// note returns the fault that is to befall the request.
func (w *wire) note(session int64, r *proto.Request) backend.Loss {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case strings.HasSuffix(r.Path, "/zookeeper/config"): // another thread asks for it, so it has no place in the order
		w.configWatched = w.configWatched || r.Op == proto.OpGetData && r.Watch
	case r.Op == proto.OpAuth && slices.Contains(w.sessions[session], w.spell(r)): // Java's client sends early credentials twice
	case r.Op != proto.OpPing && r.Op != proto.OpSetWatches && r.Op != proto.OpSetWatches2:
		w.sessions[session] = append(w.sessions[session], w.spell(r))
	}
	for _, loss := range []backend.Loss{backend.LoseRequest, backend.LoseReply} {
		if r.Op.IsCreate() && strings.Contains(r.Path, "/lose-"+string(loss)+"/") && !slices.Contains(w.lost, loss) {
			w.lost = append(w.lost, loss)
			return loss
		}
	}
	return ""
}

var (
	randomID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	address  = regexp.MustCompile(`^\d+(\.\d+){3}$`)
)

func (w *wire) spell(r *proto.Request) string {
	path := "/" + strings.TrimPrefix(strings.TrimPrefix(r.Path, w.chroot), "/")
	lines := []string{fmt.Sprintf("%v(%d) %s %q %v %v ttl %d version %d watch %t %t %d", r.Op, r.Op, randomID.ReplaceAllString(path, "ID"),
		address.ReplaceAll(r.Data, []byte("ADDRESS")), r.ACL, r.Mode, r.TTL, r.Version, r.Watch, r.Recursive, r.WatchType)}
	for i := range r.Ops {
		lines = append(lines, w.spell(&r.Ops[i]))
	}
	return strings.Join(lines, "\n  ")
}

// String sorts the sessions, which may connect in any order.
func (w *wire) String() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	var sessions []string
	for calls := range maps.Values(w.sessions) {
		sessions = append(sessions, strings.Join(withRemovalsSorted(calls), "\n"))
	}
	slices.Sort(sessions)
	return fmt.Sprint("watches the configuration: ", w.configWatched, "\n\n", strings.Join(sessions, "\n\n"), "\n")
}

// withRemovalsSorted sorts each row of removals of watchers, which Curator takes from a set in no fixed order.
func withRemovalsSorted(calls []string) []string {
	calls = slices.Clone(calls)
	start := 0
	for i, call := range calls {
		if !strings.HasPrefix(call, proto.OpCheckWatches.String()) {
			slices.Sort(calls[start:i])
			start = i + 1
		}
	}
	slices.Sort(calls[start:])
	return calls
}

// relay returns an address through which a JVM reaches a server.
func (w *wire) relay(t *testing.T, server string) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go func() { _ = w.pass(client, server) }() // a connection that ends is the JVM's to notice
		}
	}()
	return listener.Addr().String()
}

func passFrame(from, to net.Conn) ([]byte, error) {
	body, err := jute.ReadFrame(from, nil, proto.MaxFrame)
	if err == nil {
		_, err = to.Write(jute.AppendFrame(nil, body))
	}
	return body, err
}

func (w *wire) pass(client net.Conn, address string) error {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer server.Close()
	if _, err := passFrame(client, server); err != nil {
		return err
	}
	body, err := passFrame(server, client)
	if err != nil {
		return err
	}
	granted, err := jute.DecodeConnectResponse(body)
	replied := make(chan struct{})
	go func() {
		_, _ = io.Copy(client, server)
		_ = client.Close()
		close(replied)
	}()
	for loss := backend.Loss(""); err == nil && loss == ""; {
		if loss, err = w.passRequest(granted.SessionID, client, server); loss == backend.LoseReply {
			<-replied // the copy fails at the next reply, and the server has the request by then
		}
	}
	return err
}

func (w *wire) passRequest(session int64, client, server net.Conn) (backend.Loss, error) {
	body, err := jute.ReadFrame(client, nil, proto.MaxFrame)
	if err != nil {
		return "", err
	}
	var request proto.Request
	if _, err := jute.DecodeRequest(body, &request); err != nil {
		return "", err
	}
	loss := w.note(session, &request)
	if loss != "" {
		_ = client.Close()
	}
	if loss != backend.LoseRequest {
		_, err = server.Write(jute.AppendFrame(nil, body))
	}
	return loss, err
}

// tapped is a backend whose calls go on a wire.
type tapped struct {
	backend.Backend
	wire *wire
}

func (b tapped) Do(command backend.Command) (backend.Outcome, error) {
	if command.Kind == backend.Call {
		command.Lose = b.wire.note(int64(command.Session), &command.Request)
	}
	return b.Backend.Do(command)
}

func (p *program) compareCalls(t *testing.T) {
	source, err := os.ReadFile(p.source)
	require.NoError(t, err)
	compiled, err := java.Compile([]java.File{{Name: p.source, Text: string(source)}}, java.Options{Args: []string{p.server}})
	require.NoError(t, err)
	ours := newWire("")
	r, err := run.New(compiled, tapped{run.Simulator(compiled), ours}, run.Options{})
	require.NoError(t, err)
	for action, ok := r.Next(); ok && r.Actor("A").Down == ""; action, ok = r.Next() {
		require.NoError(t, r.Apply(action))
	}
	require.NotEmpty(t, p.wire.sessions)
	assert.Equal(t, p.wire.String(), ours.String(), "the calls on the wire")
}
