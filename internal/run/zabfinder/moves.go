package zabfinder

import "github.com/zkplayground/zkplayground/internal/zk/zab"

// This file spells out the model's moves in the actions that a learner has.

func (at state) do(a zab.Action) bool {
	if at.Apply(a) != nil {
		return false
	}
	if at.trail != nil {
		*at.trail = append(*at.trail, a)
	}
	return true
}

func (at state) on(verb zab.Verb, server int) bool {
	return at.do(zab.Action{Verb: verb, Server: server})
}

// deliverAll goes on until no message that is picked can be delivered.
func (at state) deliverAll(picks func(*zab.Message) bool) {
	for i := 0; i < len(at.Messages()); i++ {
		if picks(&at.Messages()[i]) && at.Obstacle(i) == zab.Free && at.do(at.ActionOn(zab.Deliver, i)) {
			i = -1
		}
	}
}

func (at state) dropAll(picks func(*zab.Message) bool) {
	for i := 0; i < len(at.Messages()); i++ {
		if m := &at.Messages()[i]; m.Kind != zab.Close && picks(m) && at.do(at.ActionOn(zab.Drop, i)) {
			i = -1
		}
	}
}

// stop loses all that the server has sent. Whatever could arrive after the stop could as well have arrived before it.
func (at state) stop(id int) bool {
	ok := at.on(zab.Stop, id)
	at.dropAll(func(m *zab.Message) bool { return m.From == id })
	return ok
}

// unseat takes a server out of its role, and lets the others know.
func (at state) unseat(id int, alive bool) bool {
	if !alive && (at.Server(id).Phase != zab.Election || at.Server(id).Forgetful()) {
		at.stop(id)
	}
	for peer := range at.Settings().Voters().Each {
		if at.Server(id).Learners[peer].Milestone != zab.Unconnected {
			at.do(zab.Action{Verb: zab.Timeout, Server: id, Peer: peer})
		}
	}
	for at.Server(id).Phase != zab.Election {
		at.on(zab.Timeout, id)
	}
	at.dropAll(func(m *zab.Message) bool { return m.Kind != zab.Notification && (m.From == id || m.To == id) })
	at.deliverAll(func(m *zab.Message) bool { return m.Kind == zab.Close })
	return true
}

// elect keeps the other servers out: by a stop, or, if that would change them, by losing their votes.
func (at state) elect(voters zab.Set) bool {
	for id := range (at.Settings().All() &^ voters).Each {
		if s := at.Server(id); s.Role != zab.Down && !s.Forgetful() {
			at.stop(id)
		}
	}
	return at.vote(voters)
}

// vote lets some servers vote undisturbed, and reports whether each has come to a role.
func (at state) vote(voters zab.Set) bool {
	for id := range voters.Each {
		if at.Server(id).Role == zab.Down {
			at.on(zab.Start, id)
		}
	}
	among := func(m *zab.Message) bool { return m.Kind == zab.Notification && voters.Has(m.From) && voters.Has(m.To) }
	// At worst they repeat their votes, a majority decides, and the rest ask again and join it.
	for range 4 {
		at.deliverAll(among)
		looking, waiting := voters&^at.inRole(), zab.Set(0)
		for id := range looking.Each {
			if at.Server(id).Timer.Kind == zab.FinalizeTimer {
				waiting |= zab.SetOf(id)
			}
		}
		if waiting.Len() >= at.Settings().Majority() {
			looking = waiting
		} else {
			looking &^= waiting
		}
		for id := range looking.Each {
			at.on(zab.Timeout, id)
		}
	}
	at.dropAll(func(m *zab.Message) bool { return m.Kind == zab.Notification })
	return voters&^at.inRole() == 0
}
