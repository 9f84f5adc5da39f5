package memorytest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/remote"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
)

// A greed takes one thing until it is refused.
type greed func(*taker)

func sessions(t *taker) {
	for key := 2; t.do(backend.Command{Kind: backend.Connect, Session: key, Timeout: 40_000}); key++ {
		t.sessions = key
		t.call(key, backendtest.Read(proto.OpExists, "/"+strings.Repeat("x", 100_000))) // swells its buffers
	}
}

func nodes(t *taker) {
	create := backendtest.Create("/n-", proto.PersistentSequential)
	create.ACL = []proto.ACL{{Perms: proto.PermRead, Identity: proto.Anyone}}
	for _, batch := range []int{250, 50, 5} {
		t.repeat(backendtest.Multi(slices.Repeat([]proto.Request{create}, batch)...))
	}
}

func data(t *taker) {
	create := backendtest.Create("/d-", proto.PersistentSequential)
	for _, size := range []int{1_000_000, 100_000, 2000} {
		create.Data = make([]byte, size)
		t.repeat(create)
	}
}

func watches(t *taker) {
	for _, length := range []int{20_000, 10} {
		for key := 1; key <= t.sessions; key++ {
			for watching := true; watching; t.watches++ {
				set := &proto.WatchSet{}
				for i := range 20_000 / (length + 100) {
					set.Exist = append(set.Exist, fmt.Sprint("/", t.watches, "-", i))
				}
				set.Exist = append(set.Exist, fmt.Sprint("/", t.watches, strings.Repeat("w", length)))
				watching = t.call(key, proto.Request{Op: proto.OpSetWatches, Watches: set})
			}
		}
	}
}

// events has every session hear of every write.
func events(t *taker) {
	for key := 1; key <= t.sessions; key++ {
		t.call(key, proto.Request{Op: proto.OpAddWatch, Path: "/", Recursive: true})
	}
	t.call(1, backendtest.Multi(slices.Repeat([]proto.Request{backendtest.Set("/", "")}, 1000)...))
}

var longRequests = sync.OnceValue(func() (encoded [][]byte) {
	for _, request := range []proto.Request{
		backendtest.Set("/", strings.Repeat("x", 200_000)),
		{Op: proto.OpMultiRead, Ops: slices.Repeat([]proto.Request{backendtest.Read(proto.OpGetData, "/")}, 30)},
		{Op: proto.OpPing, Ops: make([]proto.Request, 100_000)},
		{Op: proto.OpPing, Data: make([]byte, 3_000_000)},
	} {
		command := backend.Command{Kind: backend.Call, Session: 1, Request: request}
		message, _ := json.Marshal(remote.Request{Version: remote.Version, Method: remote.MethodDo, Command: remote.Command{Command: command}})
		encoded = append(encoded, message)
	}
	return encoded
})

// requests sends the longest that there can be, and asks for the longest replies.
func requests(t *taker) {
	for _, encoded := range longRequests() {
		t.send(encoded)
	}
}

// journal fills a student's.
func journal(t *taker) {
	begin := remote.Command{Command: backend.Command{Kind: handson.Begin}, Note: strings.Repeat("j", 100_000)}
	message, _ := json.Marshal(remote.Request{Version: remote.Version, Method: remote.MethodDo, Command: begin})
	for range 5 {
		t.send(message)
	}
}
