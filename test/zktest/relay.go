package zktest

import (
	"context"
	"net"
	"testing"
	"time"
)

// Relay returns an address that leads to a server over a slow network: every byte is late by delay, each way.
func Relay(tb testing.TB, addr string, delay time.Duration) string {
	tb.Helper()
	listener, err := net.Listen("tcp", loopback(0))
	check(tb, err)
	open, stop := context.WithCancel(context.Background())
	tb.Cleanup(func() {
		stop()
		_ = listener.Close()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", addr)
			if err != nil {
				_ = near.Close()
				continue
			}
			go forward(open, near, far, delay)
			go forward(open, far, near, delay)
		}
	}()
	return listener.Addr().String()
}

// forward keeps reading while earlier bytes are on their way, so that the delay does not limit the throughput.
func forward(open context.Context, from, to net.Conn, delay time.Duration) {
	type packet struct {
		bytes []byte
		due   time.Time
	}
	defer context.AfterFunc(open, func() { _ = from.Close() })()
	packets := make(chan packet, 1024)
	defer close(packets)
	go func() {
		defer to.Close()
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.bytes) // the other direction notices a closed peer
		}
	}()
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		packets <- packet{append([]byte(nil), buffer[:n]...), time.Now().Add(delay)}
	}
}
