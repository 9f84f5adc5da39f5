package zabshow

import (
	"fmt"
	"strings"

	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// remark is an event in a sentence.
type remark struct {
	kind         zab.EventKind
	sentence     string
	weight       weight
	server, peer int
	cause        int    // the index of the delivery, timeout or action that it came of
	gist         string // is the same for sentences that differ only in the server or the peer
}

// weight decides which remarks a caption has room for.
type weight int

const (
	bare      weight = iota + 1 // a message arrived, or a timer ran out
	routine                     // nothing that the picture shows has changed
	minor                       // a count or a step on the way
	notable                     // a vote, an epoch or a log has changed
	important                   // a write is proposed or answered, or a learner has come a stage further
	major                       // a role has changed
	decisive                    // a commit, a mode, a loss, or what a read saw
	failing
	chosen // the learner's own action
)

// remarks leaves out the events that another tells of, such as each message that is sent.
func (s scene) remarks(events []zab.Event) (all []remark) {
	t := teller{scene: s}
	cause := 0
	for i := range events {
		t.Event, t.gist = &events[i], ""
		if t.Kind == zab.Delivered || t.Kind == zab.TimedOut {
			cause, t.arrived = i, t.Message
		}
		for _, tell := range []func() (string, weight){t.network, t.election, t.handshake, t.writing, t.client} {
			if sentence, weight := tell(); sentence != "" {
				all = append(all, remark{t.Kind, sentence, weight, t.Server, t.Peer, cause, t.gist})
				break
			}
		}
	}
	return all
}

// teller puts one event into words. Each of its methods knows some kinds, and gives "" for the others.
type teller struct {
	scene scene
	*zab.Event
	arrived zab.Message // the one that is being handled, if any
	gist    string      // of the last sentence
}

// say gives every sentence the event's server and peer.
func (t *teller) say(key string, args ...any) string {
	t.gist = fmt.Sprintln(key, args)
	return t.scene.say(key, append(args, "server", t.Server, "peer", t.Peer)...)
}

func (t *teller) lacks(rule zab.Rules) bool { return t.scene.Settings().Removed.Has(rule) }

func (t *teller) isObserver(id int) bool { return t.scene.Settings().Observers.Has(id) }

func (t *teller) network() (string, weight) {
	switch t.Kind {
	case zab.Held, zab.Released:
		return t.say(string(t.Kind), "message", t.scene.label(&t.Message)), chosen
	case zab.Dropped:
		return t.say(choose(t.Message.Lane == zab.ElectionPort, "dropped.vote", "dropped.packet"), "message", t.scene.label(&t.Message)), chosen
	case zab.Stopped:
		return t.say("stopped"), chosen
	case zab.TimedOut:
		return t.say("timed-out", "timer", t.say("timer."+string(t.Timer.Kind))), bare
	case zab.Delivered:
		return t.delivery(), bare
	case zab.Failed:
		return t.scene.failure(t.Failure), failing
	default:
		return "", 0
	}
}

// delivery is for the messages that may change nothing else.
func (t *teller) delivery() string {
	switch m := &t.Message; {
	case m.Kind == zab.Ack && m.Zxid.Counter == 0:
		return t.say("delivered.ack")
	case m.Kind == zab.Forward && m.Value == 0:
		return t.say("delivered.sync")
	default:
		return t.say("delivered", "message", t.scene.label(m))
	}
}

func (t *teller) election() (string, weight) {
	vote := t.Vote
	switch t.Kind {
	case zab.BeganElection:
		if t.Why != zab.JustStarted {
			return t.say(choose(t.isObserver(t.Server), "looks.observer", "looks"), "why", t.say("because."+string(t.Why)), "round", vote.Round), major
		}
		return t.say(choose(t.isObserver(t.Server), "started.observer", "started"), "epoch", vote.Epoch, "zxid", zabrun.ZxidName(vote.Zxid)), chosen
	case zab.JoinedRound:
		return t.say("joined-round", "round", vote.Round), minor
	case zab.AdoptedVote:
		return t.say("adopted", "winner", vote.Leader, "loser", t.Rival.Leader, "why", t.comparison()), notable
	case zab.KeptVote:
		if vote.Leader == t.Rival.Leader {
			return t.say("kept.same", "winner", vote.Leader), routine
		}
		return t.say("kept", "winner", vote.Leader, "loser", t.Rival.Leader, "why", t.comparison()), minor
	case zab.AnsweredVote:
		return t.say("answered."+string(t.Why), "leader", vote.Leader), minor
	case zab.IgnoredVote:
		return t.say("ignored." + string(t.Why)), routine
	case zab.NotedLeader:
		return t.say("noted-leader", "leader", vote.Leader), minor
	case zab.SawMajority:
		return t.say("saw-majority", "leader", vote.Leader, "servers", t.scene.servers(t.Servers), "time", zab.FinalizeWait), minor
	case zab.ResentVote:
		return t.say("resent"), routine
	case zab.Decided:
		return t.say("decided."+string(t.Why)+choose(vote.Role == zab.Leading, ".leads", ".joins"), "leader", vote.Leader), choose(vote.Role == zab.Leading, major, important)
	default:
		return "", 0
	}
}

// comparison says which field made Vote beat Rival.
func (t *teller) comparison() string {
	key, won, lost := "by."+string(t.Why), any(t.Vote.Epoch), any(t.Rival.Epoch)
	if t.Why == zab.ByZxid {
		won, lost = zabrun.ZxidName(t.Vote.Zxid), zabrun.ZxidName(t.Rival.Zxid)
	}
	if t.Why == zab.ByZxid && t.Vote.Epoch != t.Rival.Epoch || t.Why == zab.ByID && (t.lacks(zab.HistoryInVotes) || t.Vote.Epoch != t.Rival.Epoch) {
		key += "-alone"
	}
	return t.say(key, "winner", t.Vote.Leader, "won", won, "lost", lost)
}

func (t *teller) handshake() (string, weight) {
	switch t.Kind {
	case zab.Counted:
		return t.count(), minor
	case zab.ChoseEpoch:
		return t.say("chose-epoch", "epoch", t.Epoch), notable
	case zab.AcceptedEpoch:
		return t.say(choose(t.Why == zab.AlreadyAccepted, "accepted-epoch.again", "accepted-epoch"), "epoch", t.Epoch), notable
	case zab.SavedEpoch:
		key := choose(t.arrived.Kind == zab.AckEpoch, "leader", choose(t.arrived.Kind == zab.NewLeader, "learner", "early"))
		return t.say("saved-epoch."+key, "epoch", t.Epoch), notable
	case zab.ChoseSync:
		return t.syncChoice()
	case zab.BeganSync:
		return t.say("began-sync."+strings.ToLower(t.Message.Kind.String()), "zxid", zabrun.ZxidName(t.Message.Zxid)), minor
	case zab.Truncated:
		return t.say(choose(t.Message.Kind == zab.Trunc, "truncated", "truncated.snap"), "writes", t.scene.writes(t.Entries)), decisive
	case zab.Buffered:
		return t.say("buffered", "message", t.scene.label(&t.Message)), minor
	case zab.SavedSnapshot:
		return t.say("saved-snapshot"), notable
	case zab.BeganServing:
		return t.say(choose(t.arrived.Kind == zab.UpToDate, "serves.learner", "serves.leader"), "epoch", t.Epoch), choose(t.arrived.Kind == zab.UpToDate, important, major)
	case zab.LostLearner:
		return t.say("lost-learner." + string(t.Why)), notable
	case zab.TurnedAway:
		return t.say("turned-away"), notable
	default:
		return "", 0
	}
}

func (t *teller) count() string {
	key, message := "counted."+string(t.Why), t.scene.label(&t.Message)
	if t.Why == zab.NotCounted && t.isObserver(t.Peer) {
		key = "counted.observer"
	} else if t.Why == zab.Late && t.Message.Kind == zab.Ack && t.Message.Zxid.Counter > 0 {
		key = "counted.committed"
	}
	return t.say(key, "message", message, "servers", t.scene.servers(t.Servers))
}

// syncChoice makes little of the empty DIFF that every first election ends in.
func (t *teller) syncChoice() (string, weight) {
	key := "chose-sync." + string(t.Why)
	if t.Why == zab.InWindow && len(t.Entries) == 0 {
		key = "chose-sync.nothing-missing"
	}
	sentence := t.say(key, "theirs", zabrun.ZxidName(t.Zxid), "zxid", zabrun.ZxidName(t.Message.Zxid), "writes", t.scene.writes(t.Entries))
	if t.Message.Kind == zab.Diff && len(t.Entries) == 0 {
		return sentence, major
	}
	return sentence, decisive
}

func (t *teller) writing() (string, weight) {
	writes, kind := t.scene.writes(t.Entries), t.arrived.Kind
	switch t.Kind {
	case zab.Forwarded:
		if t.Message.Value == 0 {
			return t.say("forwarded.sync"), major
		}
		return t.say("forwarded", "write", zabrun.WriteName(t.Message.Value)), major
	case zab.Proposed:
		return t.say("proposed", "write", writes, "zxid", zabrun.ZxidName(t.Entries[0].Zxid)), important
	case zab.Logged:
		key := choose(kind == zab.Proposal, "logged.proposal", choose(kind == zab.Inform, "logged.inform", "logged"))
		return t.say(key, "writes", writes), notable
	case zab.Committed:
		key := choose((t.Servers&t.scene.Settings().Voters()).Len() < t.scene.Settings().Majority(), "committed.alone", "committed")
		return t.say(key, "write", writes, "servers", t.scene.servers(t.Servers)), decisive
	case zab.Applied:
		if t.Why == zab.WholeLog {
			return t.say("applied.whole-log", "writes", writes), minor
		}
		return t.say(choose(kind == zab.Commit, "applied.commit", "applied"), "writes", writes), choose(kind == zab.Commit, notable, minor)
	case zab.SyncWaits:
		return t.say("sync-waits", "zxid", zabrun.ZxidName(t.Zxid)), notable
	default:
		return "", 0
	}
}

func (t *teller) client() (string, weight) {
	r := t.Request
	if t.Kind != zab.Answered {
		return "", 0
	}
	if r.Outcome == zab.Refused {
		return t.say("answer.refused"), decisive
	}
	if r.Verb == zab.Write {
		// The commit or the lost role that it follows from comes first.
		return t.say("answer.write."+string(r.Outcome), "write", zabrun.WriteName(r.Value)), important
	}
	if r.Outcome != zab.OK {
		return t.say("answer.read.connection-loss"), important
	}
	key := "answer." + string(r.Verb)
	if r.Verb == zab.Sync && t.arrived.Kind != zab.Synced {
		key += "-leader"
	}
	saw := choose(len(r.Entries) == 0, t.say("nothing"), t.scene.writes(r.Entries))
	if r.Missed != 0 {
		saw = t.say("but-not", "saw", saw, "missed", zabrun.WriteName(r.Missed))
	}
	return t.say(key, "saw", saw), decisive
}

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
