package zab

import "slices"

// This file is what a serving leader does with writes and syncs.

type waitingSync struct {
	learner, request int
	after            Zxid
}

// submit takes a client's write or sync. A leader's own client gets its sync back at once, without a word to anyone.
func (s *Server) submit(t *turn, r Request) {
	m := Message{Kind: Forward, Value: r.Value, Request: r.Number}
	switch {
	case s.Role != Leading:
		s.note(t, Event{Kind: Forwarded, Peer: s.Vote.Leader, Message: m})
		s.tellLeader(t, m)
	case r.Verb == Write:
		s.propose(t, r.Value)
	default:
		t.synced = append(t.synced, r.Number)
	}
}

func (s *Server) handleRequest(t *turn, m *Message) {
	switch {
	case m.Value != 0:
		s.propose(t, m.Value)
	case len(s.Acks) == 0:
		s.tell(t, m.From, Message{Kind: Synced, Request: m.Request})
	default:
		s.note(t, Event{Kind: SyncWaits, Peer: m.From, Zxid: s.LastZxid()})
		s.waitingSyncs = append(slices.Clip(s.waitingSyncs), waitingSync{m.From, m.Request, s.LastZxid()})
	}
}

func (s *Server) propose(t *turn, value int) {
	entry := Entry{Zxid: s.LastZxid(), Value: value}
	entry.Zxid.Counter++
	s.Log, s.Acks = append(slices.Clip(s.Log), entry), append(slices.Clip(s.Acks), SetOf(s.ID))
	s.note(t, Event{Kind: Proposed, Entries: s.Log[len(s.Log)-1:]})
	for id := range (s.learnersFrom(Forwarding) &^ s.settings.Observers).Each {
		s.tell(t, id, Message{Kind: Proposal, Zxid: entry.Zxid, Value: value})
	}
	s.commit(t)
}

func (s *Server) countAck(t *turn, m *Message) {
	open := slices.IndexFunc(s.Log[s.Applied:], func(e Entry) bool { return e.Zxid == m.Zxid })
	if open < 0 {
		s.note(t, Event{Kind: Counted, Why: Late, Peer: m.From, Message: *m})
		return
	}
	s.Acks = slices.Clone(s.Acks)
	s.Acks[open] |= SetOf(m.From)
	why := Short
	if s.settings.isQuorum(s.Acks[open]) {
		why = Enough
	}
	s.note(t, Event{Kind: Counted, Why: why, Peer: m.From, Servers: s.Acks[open], Message: *m})
	s.commit(t)
}

// commit goes in zxid order, as far as there are majorities.
func (s *Server) commit(t *turn) {
	for len(s.Acks) > 0 && (s.settings.isQuorum(s.Acks[0]) || s.lacks(MajorityAck)) {
		entry := s.Log[s.Applied]
		s.note(t, Event{Kind: Committed, Entries: s.Log[s.Applied : s.Applied+1], Servers: s.Acks[0]})
		s.Applied, s.Acks = s.Applied+1, s.Acks[1:]
		for id := range s.learnersFrom(Forwarding).Each {
			if s.settings.Observers.Has(id) {
				s.tell(t, id, Message{Kind: Inform, Zxid: entry.Zxid, Value: entry.Value})
			} else {
				s.tell(t, id, Message{Kind: Commit, Zxid: entry.Zxid})
			}
		}
		for ; len(s.waitingSyncs) > 0 && s.waitingSyncs[0].after == entry.Zxid; s.waitingSyncs = s.waitingSyncs[1:] {
			s.tell(t, s.waitingSyncs[0].learner, Message{Kind: Synced, Request: s.waitingSyncs[0].request})
		}
	}
}
