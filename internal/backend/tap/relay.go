package tap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	mostConns  = 1024
	bufferSize = 32 << 10
	dialTime   = 2 * time.Second
	// partingTime is what a server gets to finish, once the program has nothing more to send.
	partingTime = time.Minute
)

// Relay listens on addr, and passes each connection to the next of the members that accepts it. It returns the
// address that it listens on, which is on loopback unless addr names a host. It may be called once.
func (t *Tap) Relay(addr string, members []string) (*net.TCPAddr, error) {
	host, port, err := net.SplitHostPort(addr)
	if !strings.Contains(addr, ":") {
		host, port, err = "", addr, nil
	}
	if _, notNumber := strconv.ParseUint(port, 10, 16); err != nil || notNumber != nil {
		return nil, fmt.Errorf("%q is not a port, or an address such as 127.0.0.1:2182", addr)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return nil, err
	}
	own := listener.Addr().(*net.TCPAddr)
	for _, member := range members {
		if isSame(own, member) {
			_ = listener.Close()
			return nil, fmt.Errorf("%s is ZooKeeper's own address; the tap needs another port", member)
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.listener = listener
	t.running.Go(func() { t.accept(listener, members) })
	return own, nil
}

func isSame(own *net.TCPAddr, member string) bool {
	host, port, _ := net.SplitHostPort(member)
	ip := net.ParseIP(strings.Replace(host, "localhost", "127.0.0.1", 1))
	return port == strconv.Itoa(own.Port) && (own.IP.Equal(ip) || own.IP.IsUnspecified() && ip.IsLoopback())
}

func (t *Tap) accept(listener net.Listener, members []string) {
	serving, stop := context.WithCancel(context.Background())
	defer stop()
	for turn := 0; ; turn = (turn + 1) % len(members) {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(50 * time.Millisecond) // out of file descriptors, most likely
		case t.isFull():
			_ = socket.Close()
		default:
			program, first := t.Wrap(socket).(*conn), turn
			t.running.Go(func() {
				if server := dial(serving, members, first); server != nil {
					relay(program, server)
				} else {
					program.abort()
				}
			})
		}
	}
}

func (t *Tap) isFull() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.conns) >= mostConns
}

func dial(ctx context.Context, members []string, first int) *net.TCPConn {
	dialer := net.Dialer{Timeout: dialTime}
	for i := range members {
		if server, err := dialer.DialContext(ctx, "tcp", members[(first+i)%len(members)]); err == nil {
			return server.(*net.TCPConn)
		}
	}
	return nil
}

func relay(program *conn, server *net.TCPConn) {
	var directions sync.WaitGroup
	directions.Go(func() {
		pass(program, server)
		_ = program.Close()
	})
	directions.Go(func() {
		// `echo srvr | nc` ends its half, and then waits for the answer.
		pass(server, program)
		_ = server.CloseWrite()
		_ = server.SetReadDeadline(time.Now().Add(partingTime))
	})
	<-program.ending
	_ = server.Close()
	directions.Wait()
}

// pass copies until either side ends. It hides from io.Copy what would let that go around Read and Write.
func pass(to io.Writer, from io.Reader) {
	_, _ = io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, make([]byte, bufferSize))
}
