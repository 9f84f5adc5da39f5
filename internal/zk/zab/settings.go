// Package zab is ZooKeeper's atomic broadcast as version 3.9 implements it, message by message.
//
// A [Server] is a state machine with no I/O, clock or randomness. A [Cluster] puts several on a network, with virtual
// time, a client and checks, and is changed only by an [Action]. What happens is reported as [Event] values, and
// never in words. docs/zab.md says what is modelled and what is left out.
package zab

import (
	"cmp"
	"math/bits"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// The sizes of a cluster, observers included.
const (
	MinServers = 3
	MaxServers = 7
)

// Times, in milliseconds. The first three are zoo.cfg's tickTime=500, initLimit=10 and syncLimit=5.
const (
	TickTime     = 500
	InitLimit    = 10 * TickTime
	SyncLimit    = 5 * TickTime
	FinalizeWait = 200
	// Latency is how long a message takes if nothing holds it up.
	Latency = 5

	longestResend = 60_000
)

// DefaultWindow is ZooKeeper's commitLogCount.
const DefaultWindow = 500

// Settings describe a cluster.
type Settings struct {
	Servers   int // numbered from 1
	Observers Set // those of them that do not vote
	Stopped   Set // those that have not been started yet
	// Window is how many of its last commits a leader can send as a DIFF. Zero means DefaultWindow.
	Window  int
	Removed Rules
}

// All is the set of every server.
func (s *Settings) All() Set { return Set(1<<(s.Servers+1) - 2) }

// Voters are the servers that are no observers.
func (s *Settings) Voters() Set { return s.All() &^ s.Observers }

// Majority is how many voters make a quorum.
func (s *Settings) Majority() int { return s.Voters().Len()/2 + 1 }

func (s *Settings) isQuorum(set Set) bool { return (set & s.Voters()).Len() >= s.Majority() }

func (s *Settings) validate() error {
	switch {
	case s.Servers < MinServers || s.Servers > MaxServers:
		return text.M("zabrun.size", "least", MinServers, "most", MaxServers)
	case (s.Observers|s.Stopped)&^s.All() != 0:
		return text.M("zabrun.no-server", "server", bits.TrailingZeros8(uint8((s.Observers|s.Stopped)&^s.All())))
	case s.Voters().Len() < 2:
		return text.M("zabrun.voters")
	case s.Window < 0:
		return text.M("zabrun.window")
	}
	return nil
}

// Rules is a set of the rules that can be taken out of the protocol.
type Rules uint8

// The rules.
const (
	// HistoryInVotes has the newest history win an election. Without it the highest id wins, and a leader does not
	// turn away a follower that is ahead of it.
	HistoryInVotes Rules = 1 << iota
	// MajorityAck has a commit wait for a majority. Without it the leader's own ACK is enough.
	MajorityAck
	// EpochInZxids keeps the proposals of two leaders apart. Without it a zxid is one counter, with epoch 0.
	EpochInZxids
	// EpochInVotes has histories compare by currentEpoch first, in votes and in ACKEPOCH. Without it the zxid decides.
	EpochInVotes
	// HistoryBeforeEpoch has a follower save the leader's history before it saves currentEpoch. Without it the epoch
	// is saved as soon as synchronisation begins.
	HistoryBeforeEpoch
)

// EachRule lists the rules one by one.
var EachRule = []Rules{HistoryInVotes, MajorityAck, EpochInZxids, EpochInVotes, HistoryBeforeEpoch}

var ruleNames = []string{"history-in-votes", "majority-ack", "epoch-in-zxids", "epoch-in-votes", "history-before-epoch"}

// Names lists the rules of the set as files and links name them.
func (r Rules) Names() (names []string) {
	for i, rule := range EachRule {
		if r.Has(rule) {
			names = append(names, ruleNames[i])
		}
	}
	return names
}

// RuleNamed is the inverse of Names, for one rule.
func RuleNamed(name string) (rule Rules, ok bool) {
	for i, known := range ruleNames {
		if name == known {
			return EachRule[i], true
		}
	}
	return 0, false
}

// Has reports whether the rule is in the set.
func (r Rules) Has(rule Rules) bool { return r&rule != 0 }

// Set is a set of servers, with server n as bit n.
type Set uint8

// SetOf returns the set of some servers.
func SetOf(ids ...int) (s Set) {
	for _, id := range ids {
		s |= 1 << id
	}
	return s
}

// Has reports whether a server is in the set.
func (s Set) Has(id int) bool { return s&(1<<id) != 0 }

// Len counts the servers.
func (s Set) Len() int { return bits.OnesCount8(uint8(s)) }

// Each ranges over the ids in order.
func (s Set) Each(yield func(id int) bool) {
	for s != 0 && yield(bits.TrailingZeros8(uint8(s))) {
		s &= s - 1
	}
}

// Zxid numbers a proposal: the epoch of the leader that made it, and its place in that epoch, from 1.
type Zxid struct{ Epoch, Counter int32 }

// Compare orders zxids as cmp.Compare does.
func (z Zxid) Compare(other Zxid) int {
	return cmp.Or(cmp.Compare(z.Epoch, other.Epoch), cmp.Compare(z.Counter, other.Counter))
}

// After reports whether z is the greater.
func (z Zxid) After(other Zxid) bool { return z.Compare(other) > 0 }

// Entry is a write in a log.
type Entry struct {
	Zxid Zxid
	// Value tells it from every other write. The client writes 1, then 2, and so on.
	Value int
}
