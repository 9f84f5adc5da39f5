package zabshow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

func (s scene) links() (links []frame.Link) {
	for a := 1; a <= s.Settings().Servers; a++ {
		for b := a + 1; b <= s.Settings().Servers; b++ {
			links = append(links, s.link(a, b))
		}
	}
	return links
}

func (s scene) link(a, b int) frame.Link {
	follows := func(learner, leader int) bool {
		server := s.Server(learner)
		return (server.Role == zab.Following || server.Role == zab.Observing) && server.Vote.Leader == leader && s.Server(leader).Learners[learner].Milestone != zab.Unconnected
	}
	link := frame.Link{A: a, B: b, Connected: follows(a, b) || follows(b, a), CutToA: s.IsCut(b, a), CutToB: s.IsCut(a, b)}
	link.Card = frame.Card{Title: s.say("link.title", "server", a, "peer", b), Text: s.say(choose(link.CutToA || link.CutToB, "rewired.cut", "link.whole"))}
	offer := func(isCut bool, form string, from, to int) {
		verb := choose(isCut, zab.Heal, zab.Cut)
		action := zab.Action{Verb: verb, Server: from, Peer: to, OneWay: form == "one-way"}
		link.Card.Controls = append(link.Card.Controls, s.control(string(verb)+"."+form, action))
	}
	if !link.CutToA || !link.CutToB {
		offer(false, "both", a, b)
	}
	if link.CutToA || link.CutToB {
		offer(true, "both", a, b)
	}
	offer(link.CutToB, "one-way", a, b)
	offer(link.CutToA, "one-way", b, a)
	return link
}

// packets leaves out pings, which never end and decide nothing by arriving. The timers show what they are for.
func (s scene) packets() (packets []frame.Packet) {
	_, events := s.Last()
	var sent []int // by this action, and so never seen at rest
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == zab.Sent:
			sent = append(sent, e.Message.ID)
		case e.Message.ID == 0 || slices.Contains(sent, e.Message.ID):
		case e.Kind == zab.Delivered || e.Kind == zab.Dropped || e.Kind == zab.Vanished:
			packet := s.packet(&e.Message)
			packet.Fate = choose(e.Kind == zab.Delivered, "delivered", "lost")
			packets = append(packets, packet)
		}
	}
	for i := range s.Messages() {
		if m := &s.Messages()[i]; m.Kind != zab.Ping || m.Held {
			packet, obstacle := s.packet(m), s.Obstacle(i)
			packet.Held, packet.Card = m.Held || obstacle != zab.Free && obstacle != zab.Behind, s.packetCard(i, obstacle)
			packets = append(packets, packet)
		}
	}
	return packets
}

func (s scene) packet(m *zab.Message) frame.Packet {
	packet := frame.Packet{ID: m.ID, From: m.From, To: m.To, Family: "handshake", Label: s.label(m), Short: m.Kind.String()}
	switch m.Kind {
	case zab.Notification:
		packet.Family, packet.Short = "vote", choose(m.Vote.Leader == 0, "?", strconv.Itoa(m.Vote.Leader))
	case zab.Forward, zab.Proposal, zab.Synced:
		packet.Family = "write"
	case zab.Ack:
		packet.Family = choose(m.Zxid.Counter > 0, "write", "handshake")
	case zab.Commit, zab.Inform:
		packet.Family = "commit"
	case zab.Close, zab.Ping:
		packet.Family = "close"
	default:
	}
	return packet
}

func (s scene) packetCard(index int, obstacle zab.Obstacle) frame.Card {
	m := &s.Messages()[index]
	kind := strings.ToLower(m.Kind.String())
	if m.Kind == zab.Ack && m.Zxid.Counter == 0 {
		kind = "ack-epoch-start"
	}
	card := frame.Card{Title: s.say("packet.title", "message", s.label(m), "server", m.From, "peer", m.To), Text: s.say("packet." + kind), Fields: s.fieldsOf(m)}
	if obstacle != zab.Free {
		card.Text = s.then(card.Text, s.say("waits."+string(obstacle), "peer", m.To))
	}
	offer := func(verb zab.Verb, isPossible bool) {
		control := s.control(string(verb), s.ActionOn(verb, index))
		if !isPossible {
			control.Action = ""
		}
		card.Controls = append(card.Controls, control)
	}
	offer(zab.Deliver, obstacle == zab.Free || obstacle == zab.OnHold)
	offer(choose(m.Held, zab.Release, zab.Hold), true)
	offer(zab.Drop, m.Kind != zab.Close)
	return card
}

func (s scene) fieldsOf(m *zab.Message) (fields []frame.Field) {
	add := func(name, key string, value any) {
		fields = append(fields, frame.Field{Name: name, Value: fmt.Sprint(value), Meaning: s.say("field." + key)})
	}
	zxid := zabrun.ZxidName(m.Zxid)
	switch m.Kind {
	case zab.Notification:
		if m.Vote.Leader != 0 {
			noHistory, noEpoch := s.Settings().Removed.Has(zab.HistoryInVotes), s.Settings().Removed.Has(zab.EpochInVotes)
			add("peerEpoch", choose(noHistory || noEpoch, "vote.unused", "vote.epoch"), m.Vote.Epoch)
			add("zxid", choose(noHistory, "vote.unused", choose(noEpoch, "vote.zxid-first", "vote.zxid")), zabrun.ZxidName(m.Vote.Zxid))
			add("leader", "vote.leader", m.Vote.Leader)
		}
		add("round", "vote.round", m.Vote.Round)
		add("state", "vote.state", strings.ToUpper(m.Vote.Role.String()))
	case zab.FollowerInfo, zab.ObserverInfo:
		add("acceptedEpoch", "sender-accepted", m.Epoch)
	case zab.LeaderInfo:
		add("epoch", "new-epoch", m.Epoch)
	case zab.AckEpoch:
		add("currentEpoch", choose(m.Epoch < 0, "accepted-before", "sender-current"), m.Epoch)
		add("lastZxid", "sender-zxid", zxid)
	case zab.Diff, zab.Trunc:
		add("zxid", choose(m.Kind == zab.Diff, "diff-end", "trunc-end"), zxid)
	case zab.Snap:
		add("zxid", "diff-end", zxid)
		add("tree", "snapshot", choose(len(m.Entries) == 0, s.say("nothing"), s.writes(m.Entries)))
	case zab.NewLeader, zab.Proposal, zab.Ack, zab.Commit, zab.Inform:
		add("zxid", choose(m.Zxid.Counter == 0, "epoch-start", "zxid"), zxid)
	default:
	}
	if m.Value != 0 {
		add("txn", "txn", zabrun.WriteName(m.Value))
	}
	return fields
}
