package quota

import (
	"cmp"
	"time"
)

// ground is why one account must give way to another. A stronger ground is used first.
type ground int

const (
	noGround ground = iota
	// forAClass is any visitor's, when a class is short.
	forAClass
	// fromABusyAddress is a visitor's whose address has more than the asker's would.
	fromABusyAddress
	idle
	borrowing
)

// muchMore is how many times as much someone must have to give way to one who is borrowing too.
const muchMore = 4

func (a *Account) inClass() bool { return a.Address == "" }

// isDue and the rest of this file need pool.mu.
func (a *Account) isDue(resource Resource, more int) bool {
	return a.Oust == nil || a.used[resource]+more <= shares[resource]
}

// loserTo returns who must give way so that asker can have more, or nil.
func (p *Pool) loserTo(asker *Account, resource Resource, more int) (loser *Account) {
	byAddress := map[string]int{}
	for a := range p.accounts {
		if !a.ousted {
			byAddress[a.Address] += a.used[resource]
		}
	}
	due, now := asker.isDue(resource, more), time.Now()
	groundOf := func(a *Account) ground {
		has := a.used[resource]
		switch {
		case a == asker || a.Oust == nil || a.ousted || has == 0:
			return noGround
		case has > shares[resource] && (due || has > muchMore*(asker.used[resource]+more)):
			return borrowing
		case a.inClass():
			return noGround
		case now.Sub(a.lastAction) > p.idle && (due || has >= more):
			return idle
		case !due:
			return noGround
		case asker.inClass():
			return forAClass
		case byAddress[a.Address]-has >= byAddress[asker.Address]+more:
			return fromABusyAddress
		}
		return noGround
	}

	strongest := noGround
	for a := range p.accounts {
		g := groundOf(a)
		if g > strongest || g == strongest && g != noGround && losesBefore(a, loser, resource, byAddress) {
			loser, strongest = a, g
		}
	}
	return loser
}

func losesBefore(a, b *Account, resource Resource, byAddress map[string]int) bool {
	if a.inClass() != b.inClass() {
		return b.inClass()
	}
	return cmp.Or(
		cmp.Compare(byAddress[a.Address], byAddress[b.Address]),
		cmp.Compare(a.used[resource], b.used[resource]),
		b.lastAction.Compare(a.lastAction),
	) > 0
}
