package live

import (
	"cmp"
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	reapInterval = 60_000
	never        = math.MaxInt64
	// endOfTime leaves room to add a timeout or a TTL to the clock.
	endOfTime = never / 2
)

// reapable is what a Stat does not tell of a container or a TTL node.
type reapable struct {
	mode    proto.CreateMode
	ttl     int64
	czxid   int64
	touched int64 // its mtime on the caller's clock
}

func nextMultiple(time, interval int64) int64 { return (time/interval + 1) * interval }

// advance does for real what ZooKeeper would have done by itself in that time.
func (b *Backend) advance(millis int64) error {
	s := b.site
	if s.realTime {
		return text.M("live.real-time")
	}
	end := s.clock + min(max(millis, 0), endOfTime-s.clock)
	for reapAfter := s.clock; ; {
		reapAt, spent := b.nextReaping(reapAfter, end)
		due, deadline := s.nextExpiry()
		next := min(deadline, reapAt)
		s.mu.Lock()
		s.clock = min(next, end)
		s.mu.Unlock()
		var err error
		switch {
		case next > end:
			return nil
		case deadline == next:
			reapAfter = max(reapAfter, next-1)
			err = b.expire(due)
		default:
			reapAfter = next
			err = b.reap(spent)
		}
		if err != nil {
			return err
		}
	}
}

func (s *site) nextExpiry() (first *session, deadline int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	deadline = never
	for _, candidate := range s.sessions {
		if candidate.deadline != 0 && (candidate.deadline < deadline || candidate.deadline == deadline && candidate.key < first.key) {
			first, deadline = candidate, candidate.deadline
		}
	}
	return first, deadline
}

// nextReaping finds the first whole minute, in the time given, at which the tree as it is has spent nodes.
func (b *Backend) nextReaping(after, end int64) (at int64, spent []proto.Node) {
	s := b.site
	s.mu.Lock()
	none := len(s.reapable) == 0
	s.mu.Unlock()
	if none || nextMultiple(after, reapInterval) > end {
		return never, nil
	}
	nodes, _ := s.observer.tree(b.lastWrite)
	s.mu.Lock()
	defer s.mu.Unlock()
	at = never
	for _, node := range nodes {
		due := int64(never)
		switch special, ok := s.reapable[node.Path]; {
		case !ok || node.Stat.NumChildren > 0:
		case node.Mode == proto.Container && node.Stat.Cversion > 0:
			due = nextMultiple(after, reapInterval)
		case node.Mode == proto.PersistentWithTTL:
			due = nextMultiple(max(after, special.touched+special.ttl), reapInterval)
		}
		if due < at {
			at, spent = due, nil
		}
		if due == at && due != never {
			spent = append(spent, node)
		}
	}
	return at, spent
}

func (b *Backend) reapNow(path string) error {
	if b.site.realTime {
		return text.M("live.real-time")
	}
	nodes, _ := b.site.observer.tree(b.lastWrite)
	at := slices.IndexFunc(nodes, func(node proto.Node) bool { return node.Path == path && node.Reapable() })
	if at < 0 {
		return text.M("sim.not-reapable", "path", text.Shorten(path, 80))
	}
	return b.reap([]proto.Node{nodes[at]})
}

// reap deletes in ZooKeeper's order: that of a HashSet filled with the containers and then the TTL nodes.
// Paths settle the rest, as they do in the simulator.
func (b *Backend) reap(spent []proto.Node) error {
	slices.SortFunc(spent, func(x, y proto.Node) int {
		return cmp.Or(cmp.Compare(x.Mode, y.Mode), cmp.Compare(x.Path, y.Path))
	})
	set := javaset.New(javaset.DefaultCapacity)
	for _, node := range spent {
		set = set.With(node.Path)
	}
	for _, path := range set.Append(nil) {
		if response, err := b.seed(new(deleteRequest(path))); err != nil {
			return err
		} else if response.Err == proto.ConnectionLoss {
			return b.site.outage()
		}
		b.site.mu.Lock()
		delete(b.site.reapable, path) // even if an outside program's ACL kept the node, or time would never pass it
		b.site.mu.Unlock()
	}
	return nil
}
