package quota

import (
	"errors"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Holder is whom an account is for.
type Holder struct {
	// Address is a visitor's. A holder without one belongs to a class, and comes before every visitor.
	Address string
	// Oust ends what the holder has, and closes the account. It gets a goroutine of its own.
	// A holder without it never gives way, and is due whatever it asks for.
	Oust func(why error)
}

// Account is what one holder uses.
type Account struct {
	Holder
	pool *Pool
	over chan struct{} // is closed once it has been ousted or closed

	// The rest is under pool.mu.
	used           [resources]int
	lastAction     time.Time
	ousted, closed bool
}

// Open returns an account that has nothing yet.
func (p *Pool) Open(holder Holder) *Account {
	a := &Account{Holder: holder, pool: p, over: make(chan struct{}), lastAction: time.Now()}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.accounts[a] = true
	return a
}

// Close frees all of the account's claims. It may be called again.
func (a *Account) Close() {
	p := a.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if a.closed {
		return
	}
	for resource, amount := range a.used {
		a.add(Resource(resource), -amount)
	}
	if a.closed = true; !a.ousted {
		close(a.over)
	}
	delete(p.accounts, a)
	close(p.freed)
	p.freed = make(chan struct{})
}

// Act notes that the holder is not idle.
func (a *Account) Act() {
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.lastAction = time.Now()
}

// add needs pool.mu.
func (a *Account) add(resource Resource, amount int) {
	a.used[resource] += amount
	a.pool.used[resource] += amount
	if a.ousted {
		a.pool.leaving[resource] += amount
	}
}

// Dial calls connect, and again whenever ZooKeeper is full and someone has given way.
// The connection must have been claimed.
func (a *Account) Dial(connect func() error) error {
	for deadline := time.Now().Add(reclaimTime); ; {
		err := connect()
		message, _ := errors.AsType[text.Message](err)
		if message.Key != "live.crowded" || !a.reclaimConnections(deadline) {
			return err
		}
	}
}

func (a *Account) reclaimConnections(deadline time.Time) bool {
	p := a.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.leaving[Connections] == 0 {
		loser := p.loserTo(a, Connections, 0)
		if loser == nil {
			return false
		}
		p.crowdedAt = time.Now()
		p.oust(loser, Connections)
	}
	return a.awaitFreed(deadline)
}

// awaitFreed needs pool.mu, and lets go of it meanwhile.
func (a *Account) awaitFreed(deadline time.Time) bool {
	freed := a.pool.freed
	a.pool.mu.Unlock()
	defer a.pool.mu.Lock()
	select {
	case <-freed:
		return time.Now().Before(deadline)
	case <-a.over:
	case <-time.After(time.Until(deadline)):
	}
	return false
}

// Claim is a part of an account that grows and shrinks by itself.
type Claim struct {
	account  *Account
	resource Resource
	amount   int // under pool.mu
}

// Claim returns one for nothing yet.
func (a *Account) Claim(resource Resource) *Claim { return &Claim{account: a, resource: resource} }

// Set changes the claim, and waits if someone has to give way first. After a refusal it is as it was.
// Lowering a claim never fails.
func (c *Claim) Set(amount int) error {
	a, p := c.account, c.account.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	for deadline := time.Now().Add(reclaimTime); !c.take(amount); {
		if c.resource == Connections || a.ousted || a.closed {
			return p.shortage(c.resource)
		}
		if more := amount - c.amount; p.lacks(a, c.resource, more-p.leaving[c.resource]) {
			loser := p.loserTo(a, c.resource, more)
			if loser == nil {
				return p.shortage(c.resource)
			}
			p.oust(loser, c.resource)
		} else if !a.awaitFreed(deadline) {
			return p.shortage(c.resource)
		}
	}
	return nil
}

// Try is Set for what is not worth anyone's giving way.
func (c *Claim) Try(amount int) bool {
	c.account.pool.mu.Lock()
	defer c.account.pool.mu.Unlock()
	return c.take(amount)
}

// Release sets the claim to nothing.
func (c *Claim) Release() { c.Try(0) }

// take needs pool.mu.
func (c *Claim) take(amount int) bool {
	a, more := c.account, amount-c.amount
	if a.closed {
		return more <= 0
	}
	if a.pool.lacks(a, c.resource, more) {
		return false
	}
	a.add(c.resource, more)
	c.amount = amount
	return true
}
