// Package quota divides what a server has among the people on it.
//
//	account := pool.Open(quota.Holder{Address: quota.AddressOf(r), Oust: end})
//	defer account.Close()
//	err := account.Claim(quota.Memory).Set(bytes)
//
// Everyone is due a share of each resource, and may borrow more while there is some to spare. When there is none,
// whoever asks for no more than their share gets it from someone who has more. A limit for each address would be
// simpler, but a whole class may sit behind one.
package quota

import (
	"cmp"
	"sync"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Resource is something that can run out.
type Resource int

const (
	// Places are for visitors. The students of rooms need none.
	Places Resource = iota
	// Connections are those to a real ZooKeeper. Only ZooKeeper knows how many it allows: see Account.Dial.
	Connections
	// Memory is in bytes.
	Memory
	resources
)

// The defaults of Config.
const (
	DefaultPlaces  = 500
	DefaultCeiling = 1 << 30
)

// shares are what a lesson needs at its default size: the herd has ten clients, a shell and an observer.
var shares = [resources]int{Places: 1, Connections: 12, Memory: 2 << 20}

// reclaimTime is how long anyone waits for another to give way, which takes a clean-up on ZooKeeper.
const reclaimTime = 10 * time.Second

// Config sets a Pool up. Every field has a default.
type Config struct {
	Places int
	// Ceiling is the bytes that the whole process may use. Half can be claimed. The rest is for the program itself,
	// for connections in the lobby, and for garbage that has yet to be collected.
	Ceiling int
	// Idle is how long after their last action a visitor gives way to anyone; 2 minutes.
	Idle time.Duration
}

// Pool is what a server has. It is safe for concurrent use, and so are its accounts.
type Pool struct {
	Lobby
	capacity [resources]int
	idle     time.Duration

	mu       sync.Mutex
	accounts map[*Account]bool
	used     [resources]int
	leaving  [resources]int // the part of used that ousted accounts have yet to free
	freed    chan struct{}  // is closed and replaced when an account closes
	// crowdedAt is when someone last had to give up connections.
	crowdedAt time.Time
}

// NewPool returns a Pool of which nothing is used.
func NewPool(config Config) *Pool {
	const ceilingPerCaller = 512 << 10
	ceiling := cmp.Or(config.Ceiling, DefaultCeiling)
	return &Pool{
		Lobby:    Lobby{capacity: ceiling / ceilingPerCaller, byAddress: map[string][]*Caller{}},
		capacity: [resources]int{Places: cmp.Or(config.Places, DefaultPlaces), Memory: ceiling / 2},
		idle:     cmp.Or(config.Idle, 2*time.Minute), accounts: map[*Account]bool{}, freed: make(chan struct{}),
	}
}

// Used is the sum of all claims.
func (p *Pool) Used(resource Resource) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.used[resource]
}

// shortage is the refusal of a resource that has run out.
func (p *Pool) shortage(resource Resource) error {
	switch resource {
	case Places:
		return text.M("proxy.full", "limit", p.capacity[Places])
	case Connections:
		return text.M("proxy.connections", "limit", shares[Connections]-1) // one is the observer's
	default:
		return text.M("proxy.memory", "limit", shares[Memory]>>20)
	}
}

// lacks needs mu.
func (p *Pool) lacks(a *Account, resource Resource, more int) bool {
	if resource != Connections {
		return more > 0 && p.used[resource]+more > p.capacity[resource]
	}
	// A page opens its run again by itself, so without this pause two large runs would oust each other for ever.
	const noLendingFor = time.Minute
	return more > 0 && !a.isDue(resource, more) && time.Since(p.crowdedAt) < noLendingFor
}

// oust needs mu.
func (p *Pool) oust(a *Account, resource Resource) {
	why := [resources]string{Places: "proxy.ousted.place", Connections: "proxy.ousted.connections", Memory: "proxy.ousted.memory"}
	for r, amount := range a.used {
		p.leaving[r] += amount
	}
	a.ousted = true
	close(a.over)
	go a.Oust(text.M(why[resource]))
}
