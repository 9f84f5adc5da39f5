package zabrun

import (
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// Fate is what has become of a write, whatever the client was told.
type Fate string

// The fates. They go by the last leader that served.
const (
	Open      Fate = "open"
	Committed Fate = "committed"
	Gone      Fate = "gone" // a leader has served without it that would have had it if it had survived
)

// FateOf takes a write's value.
func (r *Run) FateOf(value int) Fate {
	if fate, known := r.fates[value]; known {
		return fate
	}
	return Open
}

func (r *Run) noteFates() {
	if r.Leader() == 0 {
		return
	}
	leader := r.Server(r.Leader())
	places := map[int]int{}
	for i, entry := range leader.Log {
		places[entry.Value] = i
	}
	for _, request := range r.Requests() {
		// An old leader that still serves knows nothing of what came after it.
		isLater := leader.CurrentEpoch > request.Epoch || leader.CurrentEpoch == request.Epoch && request.Outcome == zab.OK
		switch place, has := places[request.Value]; {
		case request.Verb != zab.Write || request.Outcome == zab.Refused:
		case has && place < leader.Applied:
			r.fates[request.Value] = Committed
		case !has && isLater && request.Outcome != zab.Waiting:
			r.fates[request.Value] = Gone
		}
	}
}

// IsCommitted reports whether an entry of a server's log is known to it as committed. A server that is out of its role
// has applied its whole log, so there the history that has been served decides.
func (r *Run) IsCommitted(s *zab.Server, index int) bool {
	history := r.History()
	return index < s.Applied && (s.Serving() || index < len(history) && history[index] == s.Log[index])
}

// WriteName is what pictures, sentences and facts call a write.
func WriteName(value int) string { return "w" + strconv.Itoa(value) }

// WriteNames names the entries of a log.
func WriteNames(entries []zab.Entry) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = WriteName(entry.Value)
	}
	return names
}

// ZxidName is the epoch and the counter: "1.7".
func ZxidName(z zab.Zxid) string {
	return strconv.Itoa(int(z.Epoch)) + "." + strconv.Itoa(int(z.Counter))
}

// IDs lists a set.
func IDs(set zab.Set) []int { return slices.Collect(set.Each) }
