package run

import (
	"math/bits"
	"sync"
)

// Races says which uses of memory a search takes to race with another thread's, and gathers what shows it wrong.
// A front end numbers the places. Several goroutines may use it at once.
type Races struct {
	assumed map[uint64]threadSets
	seen    *sharing
	growth  int
}

// threadSets has a bit for each thread of a process. The last stands for all the rest.
type threadSets struct{ reading, writing uint64 }

const lastThread = 63

// sharing is who has been seen to use each place.
type sharing struct {
	mutex  sync.RWMutex
	users  map[uint64]threadSets
	growth int // counts the changes to what races
}

// rivals is the threads for which some other is in a set.
func rivals(threads uint64) uint64 {
	switch {
	case threads == 0:
		return 0
	case bits.OnesCount64(threads) > 1 || threads == 1<<lastThread:
		return ^uint64(0)
	default:
		return ^threads
	}
}

// racing is whose reads and whose writes of a place would race with its users', or nobody's if those do not race.
func (users threadSets) racing() threadSets {
	racing := threadSets{rivals(users.writing), rivals(users.reading | users.writing)}
	if racing.writing&users.writing == 0 {
		return threadSets{}
	}
	return racing
}

// Races assumes all that has been seen so far.
func (s *Sight) Races() *Races {
	seen := &s.sharing
	seen.mutex.RLock()
	defer seen.mutex.RUnlock()
	r := &Races{assumed: map[uint64]threadSets{}, seen: seen, growth: seen.growth}
	for place, users := range seen.users {
		if racing := users.racing(); racing != (threadSets{}) {
			r.assumed[place] = racing
		}
	}
	return r
}

// Outgrown reports whether a race has been seen that is not assumed.
func (r *Races) Outgrown() bool {
	r.seen.mutex.RLock()
	defer r.seen.mutex.RUnlock()
	return r.growth != r.seen.growth
}

// Any reports whether it assumes any race.
func (r *Races) Any() bool { return len(r.assumed) > 0 }

// Use notes a use of a place, and reports whether it is assumed to race.
func (r *Races) Use(place uint64, thread int, writes bool) bool {
	use := threadSets{reading: 1 << min(thread, lastThread)}
	if writes {
		use = threadSets{writing: use.reading}
	}
	r.seen.add(place, use)
	assumed := r.assumed[place]
	return assumed.reading&use.reading|assumed.writing&use.writing != 0
}

func (s *sharing) add(place uint64, use threadSets) {
	with := func(users threadSets) threadSets {
		return threadSets{users.reading | use.reading, users.writing | use.writing}
	}
	s.mutex.RLock()
	before := s.users[place]
	s.mutex.RUnlock()
	if with(before) == before {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.users == nil {
		s.users = map[uint64]threadSets{}
	}
	before = s.users[place]
	if s.users[place] = with(before); with(before).racing() != before.racing() {
		s.growth++
	}
}
