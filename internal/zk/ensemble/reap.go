package ensemble

import (
	"math"
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Reapable lists, in order, the containers and TTL nodes that a sweep would take if they were left alone.
func (e *Ensemble) Reapable() (paths []string) {
	if e.leader == 0 {
		return nil
	}
	t := e.member(e.leader).tree
	for path := range t.reapable.All {
		if t.get(string(path)).spent(math.MaxInt64) {
			paths = append(paths, string(path))
		}
	}
	slices.SortFunc(paths, depthFirst)
	return paths
}

// Reap deletes one of those nodes now.
func (e *Ensemble) Reap(path string) error {
	if e.leader != 0 {
		if t := e.begin(); t.get(path) != nil && t.get(path).mayBeReaped() {
			t.remove(t.get(path))
			e.commit(t, e.leader)
			return nil
		}
	}
	return text.M("sim.not-reapable", "path", text.Shorten(path, 80))
}

func (n *node) mayBeReaped() bool {
	return (n.mode == proto.Container || n.mode == proto.PersistentWithTTL) && n.spent(math.MaxInt64)
}
