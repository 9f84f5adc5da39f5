package quota_test

import (
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/web/internal/quota"
)

const (
	mib     = 1 << 20
	inClass = ""
)

type person struct {
	*quota.Account
	ousted atomic.Bool
}

func arrive(pool *quota.Pool, address string) *person {
	p := &person{}
	p.Account = pool.Open(quota.Holder{Address: address, Oust: func(error) {
		p.ousted.Store(true)
		p.Close()
	}})
	return p
}

type claim struct {
	address string
	mib     int
}

func TestWhoGivesWay(t *testing.T) {
	const nobody = -1
	for name, c := range map[string]struct {
		holders []claim // who use the pool up
		asker   claim
		idle    bool
		loser   int
	}{
		"the largest borrower, to someone within their share":   {holders: []claim{{"a", 3}, {"a", 20}, {"a", 1}}, asker: claim{"a", 1}, loser: 1},
		"a borrower, to one who borrows much less":              {holders: []claim{{"a", 20}}, asker: claim{"b", 4}, loser: 0},
		"no borrower, to one who would borrow about as much":    {holders: []claim{{"a", 20}}, asker: claim{"b", 10}, loser: nobody},
		"nobody within their share, at the asker's own address": {holders: []claim{{"a", 1}, {"a", 2}}, asker: claim{"a", 1}, loser: nobody},
		"one of many at an address, to another address":         {holders: []claim{{"b", 2}, {"a", 2}, {"a", 1}, {"a", 1}}, asker: claim{"c", 1}, loser: 1},
		"nobody who is alone at their address":                  {holders: []claim{{"a", 2}, {"b", 2}}, asker: claim{"c", 1}, loser: nobody},
		"someone idle, to anyone":                               {holders: []claim{{"a", 1}}, asker: claim{"a", 1}, idle: true, loser: 0},
		"any visitor, to a class":                               {holders: []claim{{inClass, 2}, {"a", 1}}, asker: claim{inClass, 1}, loser: 1},
		"no visitor, to a student who borrows":                  {holders: []claim{{"a", 2}, {"b", 2}}, asker: claim{inClass, 3}, loser: nobody},
		"no student within their share, however idle":           {holders: []claim{{inClass, 2}, {inClass, 2}}, asker: claim{"a", 1}, idle: true, loser: nobody},
		"a student who borrows, to a classmate":                 {holders: []claim{{inClass, 2}, {inClass, 5}}, asker: claim{inClass, 1}, loser: 1},
	} {
		t.Run(name, func(t *testing.T) {
			config := quota.Config{}
			for _, h := range c.holders {
				config.Ceiling += 2 * h.mib * mib
			}
			if c.idle {
				config.Idle = -time.Second
			}
			pool := quota.NewPool(config)
			var holders []*person
			for _, h := range c.holders {
				holders = append(holders, arrive(pool, h.address))
				require.NoError(t, holders[len(holders)-1].Claim(quota.Memory).Set(h.mib*mib))
			}

			err := arrive(pool, c.asker.address).Claim(quota.Memory).Set(c.asker.mib * mib)
			assert.Equal(t, c.loser == nobody, err != nil, err)
			for i, h := range holders {
				assert.Equal(t, i == c.loser, h.ousted.Load(), i)
			}
		})
	}
}

func TestARushNeverPassesTheCapacityAndOustsNoMoreThanItNeeds(t *testing.T) {
	pool := quota.NewPool(quota.Config{Ceiling: 200 * mib})
	for range 10 {
		require.NoError(t, arrive(pool, "a").Claim(quota.Memory).Set(10*mib))
	}
	var rush sync.WaitGroup
	for range 25 {
		rush.Go(func() {
			assert.NoError(t, arrive(pool, inClass).Claim(quota.Memory).Set(mib))
			assert.LessOrEqual(t, pool.Used(quota.Memory), 100*mib)
		})
	}
	rush.Wait()
	assert.Equal(t, (70+25)*mib, pool.Used(quota.Memory))
}

func TestAClosedAccountHasAndGetsNothing(t *testing.T) {
	pool := quota.NewPool(quota.Config{})
	p := arrive(pool, "a")
	memory := p.Claim(quota.Memory)
	require.NoError(t, memory.Set(mib))
	p.Close()
	p.Close()
	require.Error(t, memory.Set(2*mib))
	memory.Release()
	assert.Zero(t, pool.Used(quota.Memory))
}

func TestAFullZooKeeperStaysFullIfEveryoneIsWithinTheirShare(t *testing.T) {
	pool := quota.NewPool(quota.Config{})
	first, second := arrive(pool, "a"), arrive(pool, "a")
	require.NoError(t, first.Claim(quota.Connections).Set(12))
	crowded := text.M("live.crowded", "host", "zk")
	assert.Equal(t, crowded, second.Dial(func() error { return crowded }))
	assert.False(t, first.ousted.Load())
}

type conn struct{ closed bool }

func (c *conn) Close() error {
	c.closed = true
	return nil
}

func TestAFullLobbyClosesTheOldestOfTheBusiestAddress(t *testing.T) {
	pool := quota.NewPool(quota.Config{Ceiling: 3 * 512 << 10})
	conns := make([]conn, 5)
	var last *quota.Caller
	for i, address := range []string{"a", "b", "b", "c"} {
		last = pool.Enter(address, &conns[i])
	}
	last.Leave()
	pool.Enter("d", &conns[4])
	assert.Equal(t, []conn{{false}, {true}, {false}, {false}, {false}}, conns)
}

func TestAddressOf(t *testing.T) {
	for _, c := range [][3]string{
		{"192.0.2.1:5", "", "192.0.2.1"},
		{"192.0.2.1:5", "198.51.100.7", "192.0.2.1"},
		{"127.0.0.1:5", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{"127.0.0.1:5", "nonsense", "127.0.0.1"},
		{"[::ffff:192.0.2.1]:5", "", "192.0.2.1"},
		{"[2001:db8::1234]:5", "", "2001:db8::/64"},
	} {
		assert.Equal(t, c[2], quota.AddressOf(&http.Request{RemoteAddr: c[0], Header: http.Header{"X-Forwarded-For": {c[1]}}}))
	}
}
