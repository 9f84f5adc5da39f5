package live

import (
	"context"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const leftoverPause = 500 * time.Millisecond

// leftovers are the sandboxes that were closed while ZooKeeper could not be reached. For each Config one goroutine
// keeps trying, however many visitors left during the outage.
var leftovers = struct {
	sync.Mutex
	waiting map[Config][]sandbox
	none    chan struct{} // closed when waiting becomes empty
}{waiting: map[Config][]sandbox{}}

// HasLeftovers reports whether a closed sandbox still waits for its ZooKeeper to come back.
func HasLeftovers() bool {
	leftovers.Lock()
	defer leftovers.Unlock()
	return len(leftovers.waiting) > 0
}

// AwaitLeftovers is for a process that is about to exit. It returns once there are none, or with the context's error.
func AwaitLeftovers(ctx context.Context) error {
	leftovers.Lock()
	none := leftovers.none
	leftovers.Unlock()
	if none == nil {
		return nil
	}
	select {
	case <-none:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func removeLater(config settings, s sandbox) {
	key := config.key()
	leftovers.Lock()
	defer leftovers.Unlock()
	if len(leftovers.waiting) == 0 {
		leftovers.none = make(chan struct{})
	}
	if leftovers.waiting[key] = append(leftovers.waiting[key], s); len(leftovers.waiting[key]) == 1 {
		go removeLeftovers(config, s)
	}
}

func removeLeftovers(config settings, first sandbox) {
	for s := first; s != ""; s = nextLeftover(config.key()) {
		code := removeLeftover(config, s)
		for ; code == proto.ConnectionLoss; code = removeLeftover(config, s) {
			time.Sleep(leftoverPause)
		}
		config.log.Info("swept a sandbox that was closed during an outage", "path", s, "result", code.String())
	}
}

// nextLeftover forgets the first, and returns the one after it, if any.
func nextLeftover(key Config) sandbox {
	leftovers.Lock()
	defer leftovers.Unlock()
	if leftovers.waiting[key] = leftovers.waiting[key][1:]; len(leftovers.waiting[key]) > 0 {
		return leftovers.waiting[key][0]
	}
	if delete(leftovers.waiting, key); len(leftovers.waiting) == 0 {
		close(leftovers.none)
	}
	return ""
}

// removeLeftover does not wait for the lease, which a restarted ZooKeeper gives its full time again: it is our own.
func removeLeftover(config settings, s sandbox) proto.Code {
	l, err := connectAdmin(&servers{hosts: config.hosts}, config, deaf{})
	if err != nil {
		return proto.ConnectionLoss
	}
	defer endSession(l)
	// A server without the digest scheme hangs up on the janitor, whom a sandbox that was never used does not need.
	if code := s.removeWithRoot(l, config.root); code == proto.OK {
		return code
	}
	if code := authenticate(l, s.janitor()); code != proto.OK {
		return code
	}
	return s.removeWithRoot(l, config.root)
}
