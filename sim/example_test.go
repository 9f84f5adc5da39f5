package sim_test

import (
	"fmt"
	"io"
	"log"
	"time"

	"github.com/go-zookeeper/zk"

	"github.com/zkplayground/zkplayground/sim"
)

// An ephemeral node outlives its owner's connection, but not the session's timeout.
func Example() {
	server := must(sim.Start(sim.Options{ManualClock: true}))
	defer server.Close()
	worker, monitor := connect(server), connect(server)
	defer worker.Close()
	defer monitor.Close()

	must(worker.Create("/worker", nil, zk.FlagEphemeral, zk.WorldACL(zk.PermAll)))
	if err := server.Cut(worker.SessionID()); err != nil {
		panic(err)
	}

	server.Advance(9 * time.Second)
	exists, _, gone, err := monitor.ExistsW("/worker")
	fmt.Println("after 9 s:", exists, err)

	server.Advance(3 * time.Second)
	fmt.Println("after 12 s:", (<-gone).Type)
	// Output:
	// after 9 s: true <nil>
	// after 12 s: EventNodeDeleted
}

func connect(server *sim.Server) *zk.Conn {
	conn, _, err := zk.Connect(server.Addrs(), 10*time.Second, zk.WithLogger(log.New(io.Discard, "", 0)))
	return must(conn, err)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
