package zabtest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

type link struct{ from, to int }

// model is the ensemble of package zab. It has no sessions, so a write without a name stands for the opening of one.
type model struct {
	*zab.Cluster
	t      *testing.T
	holds  map[link]zab.Kind
	modes  map[int]zab.Kind
	names  map[int]string // by value
	writes map[string]int // the index of each one's request
}

func newModel(t *testing.T, e experiment) *model {
	settings := zab.Settings{Servers: e.servers, Observers: e.observers}
	settings.Stopped = settings.All()
	c, err := zab.New(settings)
	require.NoError(t, err)
	return &model{c, t, map[link]zab.Kind{}, map[int]zab.Kind{}, map[int]string{}, map[string]int{}}
}

func (m *model) do(a zab.Action) {
	events, err := m.Do(a)
	require.NoError(m.t, err, a)
	for _, e := range events {
		if e.Kind == zab.BeganSync && m.modes[e.Server] == 0 {
			m.modes[e.Server] = e.Message.Kind
		}
	}
	for i, packet := range m.Messages() {
		if at := (link{packet.From, packet.To}); m.holds[at] == packet.Kind {
			delete(m.holds, at)
			require.NoError(m.t, m.Apply(m.ActionOn(zab.Hold, i)))
		}
	}
}

func (m *model) await(done func() bool) {
	for deadline := m.Now() + 60_000; !done(); {
		a, at, ok := m.Natural()
		require.True(m.t, ok && at < deadline, "the model never got there")
		m.do(a)
	}
}

func (m *model) pause(d time.Duration) {
	until := m.Now() + d.Milliseconds()
	m.await(func() bool { _, at, _ := m.Natural(); return at > until })
}

func (m *model) start(id int) { m.do(zab.Action{Verb: zab.Start, Server: id}) }

func (m *model) stop(id int) {
	m.do(zab.Action{Verb: zab.Stop, Server: id})
	for {
		i := slices.IndexFunc(m.Messages(), func(p zab.Message) bool { return p.From == id && p.Kind != zab.Close })
		if i < 0 {
			return
		}
		m.do(m.ActionOn(zab.Drop, i))
	}
}

func (m *model) isolate(id int, isolated bool) {
	verb := zab.Heal
	if isolated {
		verb = zab.Cut
	}
	m.do(zab.Action{Verb: verb, Server: id})
}

func (m *model) hold(kind zab.Kind, from, to int) {
	m.pause(20 * time.Millisecond) // for the ACKs of what has been logged
	m.holds[link{from, to}] = kind
}

func (m *model) held(from, to int) int {
	return slices.IndexFunc(m.Messages(), func(p zab.Message) bool { return p.Held && p.From == from && p.To == to })
}

func (m *model) awaitHeld(from, to int) {
	m.await(func() bool { i := m.held(from, to); return i >= 0 && m.Obstacle(i) == zab.OnHold })
}

func (m *model) release(from, to int) { m.do(m.ActionOn(zab.Deliver, m.held(from, to))) }

func (m *model) ask(verb zab.Verb, id int) (index int) {
	m.do(zab.Action{Verb: verb, Server: id})
	return len(m.Requests()) - 1
}

func (m *model) answer(index int) zab.Request {
	m.await(func() bool { return m.Requests()[index].Outcome != zab.Waiting })
	return m.Requests()[index]
}

func (m *model) open(id int) { require.Equal(m.t, zab.OK, m.answer(m.ask(zab.Write, id)).Outcome) }

func (m *model) write(id int, name string) {
	m.writes[name] = m.ask(zab.Write, id)
	m.names[m.Requests()[m.writes[name]].Value] = name
}

func (m *model) outcome(name string) zab.Outcome { return m.answer(m.writes[name]).Outcome }

func (m *model) awaitLogged(id int, name string, logged bool) {
	m.await(func() bool {
		return slices.ContainsFunc(m.Server(id).Log, func(e zab.Entry) bool { return m.names[e.Value] == name }) == logged
	})
}

func (m *model) read(id int, verb zab.Verb) (nodes []string) {
	answer := m.answer(m.ask(verb, id))
	require.Equal(m.t, zab.OK, answer.Outcome)
	for _, e := range answer.Entries {
		if name := m.names[e.Value]; name != "" {
			nodes = append(nodes, fmt.Sprintf("%s(%d,%d)", name, e.Zxid.Epoch, e.Zxid.Counter))
		}
	}
	return nodes
}

func (m *model) awaitLeader(ids zab.Set) (leader int) {
	m.await(func() bool {
		leader = m.Leader()
		return ids.Has(leader) && !slices.ContainsFunc(slices.Collect(ids.Each), func(id int) bool {
			return !m.Server(id).Serving() || m.Server(id).Vote.Leader != leader
		})
	})
	return leader
}

func (m *model) role(id int) zab.Role {
	if !m.Server(id).Serving() {
		return zab.Down
	}
	return m.Server(id).Role
}

func (m *model) takeMode(id int) zab.Kind {
	defer delete(m.modes, id)
	return m.modes[id]
}
