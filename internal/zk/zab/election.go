package zab

import "cmp"

// This file is fast leader election, after FastLeaderElection.java.

type electionState struct {
	// settled has the votes of those who say that they follow or lead, of whatever round.
	settled     *[MaxServers + 1]Vote
	resendAfter int64
}

// lookForLeader gives up the server's role, if it has one, and begins the next round.
func (s *Server) lookForLeader(t *turn, why Reason) {
	s.hangUp(t)
	round := s.Vote.Round + 1
	*s = Server{ID: s.ID, Disk: s.Disk, Role: Looking, Applied: s.Applied, settings: s.settings, floor: s.floor}
	s.Vote, s.resendAfter, t.progress = s.ownVote(round), FinalizeWait, true
	s.note(t, Event{Kind: BeganElection, Why: why, Vote: s.Vote})
	s.apply(t, len(s.Log), WholeLog)
	s.broadcastVote(t)
	s.countVotes(t)
}

func (s *Server) ownVote(round int32) Vote {
	if s.observes() {
		return Vote{Round: round, Role: Looking}
	}
	return Vote{Leader: s.ID, Epoch: s.CurrentEpoch, Zxid: s.LastZxid(), Round: round, Role: Looking}
}

// compare orders two candidates, and says which field decided.
func (s *Server) compare(a, b Vote) (order int, why Reason) {
	if order, why = s.compareHistories(a, b); order != 0 {
		return order, why
	}
	if a.Leader == b.Leader {
		return 0, SameVote
	}
	return cmp.Compare(a.Leader, b.Leader), ByID
}

func (s *Server) compareHistories(a, b Vote) (order int, why Reason) {
	switch {
	case s.lacks(HistoryInVotes):
		return 0, SameVote
	case a.Epoch != b.Epoch && !s.lacks(EpochInVotes):
		return cmp.Compare(a.Epoch, b.Epoch), ByEpoch
	default:
		return a.Zxid.Compare(b.Zxid), ByZxid
	}
}

func (s *Server) stepElection(t *turn, from int, vote Vote) {
	switch {
	case s.settings.Observers.Has(from):
		s.answerVote(t, from, FromObserver)
	case s.Role != Looking && vote.Role == Looking && !s.observes():
		s.answerVote(t, from, Settled)
	case s.Role != Looking:
		s.note(t, Event{Kind: IgnoredVote, Why: Settled, Peer: from})
	case s.observes() && vote.Role == Looking:
		s.note(t, Event{Kind: IgnoredVote, Why: FromObserver, Peer: from})
	default:
		s.considerVote(t, from, vote)
	}
}

func (s *Server) considerVote(t *turn, from int, vote Vote) {
	older := vote.Role == Looking && vote.Round < s.Vote.Round
	if older {
		s.answerVote(t, from, OlderRound)
	}
	// In its last wait a server throws away every vote but a better one, even that of a higher round.
	if order, why := s.compare(s.Vote, vote); s.Timer.Kind == FinalizeTimer && order >= 0 {
		if !older {
			s.note(t, Event{Kind: KeptVote, Why: why, Peer: from, Vote: s.Vote, Rival: vote})
		}
		s.setTimer(t, FinalizeTimer, FinalizeWait)
		return
	}
	s.setTimer(t, ResendTimer, s.resendAfter)
	if vote.Role != Looking {
		s.considerLeader(t, from, vote)
	} else if !older {
		s.considerCandidate(t, from, vote)
	}
}

func (s *Server) considerCandidate(t *turn, from int, vote Vote) {
	before := s.Vote
	if vote.Round > s.Vote.Round {
		s.Vote, s.Tally = s.ownVote(vote.Round), [MaxServers + 1]Vote{}
		s.note(t, Event{Kind: JoinedRound, Peer: from, Vote: vote})
	}
	if order, why := s.compare(vote, s.Vote); order > 0 {
		s.note(t, Event{Kind: AdoptedVote, Why: why, Peer: from, Vote: vote, Rival: s.Vote})
		s.Vote = vote
	} else {
		s.note(t, Event{Kind: KeptVote, Why: why, Peer: from, Vote: s.Vote, Rival: vote})
	}
	if s.Vote != before {
		t.progress = true
		s.broadcastVote(t)
	}
	s.Tally[from] = vote
	s.countVotes(t)
}

// considerLeader joins a leader that a majority has settled on, however good the server's own history is.
func (s *Server) considerLeader(t *turn, from int, vote Vote) {
	confirmed := func(votes *[MaxServers + 1]Vote) bool {
		if vote.Leader == s.ID {
			return vote.Round == s.Vote.Round && s.settings.isQuorum(holders(votes, vote))
		}
		return votes[vote.Leader].Role == Leading && s.settings.isQuorum(holders(votes, vote))
	}
	sameRound := vote.Round == s.Vote.Round
	settled := *cmp.Or(s.settled, &[MaxServers + 1]Vote{})
	if settled[from], s.settled = vote, &settled; sameRound {
		s.Tally[from] = vote
	}
	if sameRound && confirmed(&s.Tally) || confirmed(s.settled) {
		s.decide(t, vote, LeaderKnown)
	} else {
		s.note(t, Event{Kind: NotedLeader, Peer: from, Vote: vote, Servers: holders(s.settled, vote)})
	}
}

func holders(votes *[MaxServers + 1]Vote, vote Vote) (set Set) {
	for id := range votes {
		if votes[id].Role != Down && votes[id].agrees(vote) {
			set |= SetOf(id)
		}
	}
	return set
}

// countVotes counts the server's own vote too, which ZooKeeper sends to itself.
func (s *Server) countVotes(t *turn) {
	if !s.observes() {
		s.Tally[s.ID] = s.Vote
	}
	if backers := holders(&s.Tally, s.Vote); s.settings.isQuorum(backers) {
		t.progress = true
		s.note(t, Event{Kind: SawMajority, Vote: s.Vote, Servers: backers})
		s.setTimer(t, FinalizeTimer, FinalizeWait)
	} else {
		s.setTimer(t, ResendTimer, s.resendAfter)
	}
}

func (s *Server) resendVote(t *turn) {
	s.resendAfter = min(2*s.resendAfter, longestResend)
	s.note(t, Event{Kind: ResentVote, Vote: s.Vote})
	s.broadcastVote(t)
	s.countVotes(t)
}

func (s *Server) broadcastVote(t *turn) {
	for id := range (s.settings.Voters() &^ SetOf(s.ID)).Each {
		s.sendVote(t, id)
	}
}

func (s *Server) answerVote(t *turn, to int, why Reason) {
	s.note(t, Event{Kind: AnsweredVote, Why: why, Peer: to, Vote: s.Vote})
	s.sendVote(t, to)
}

func (s *Server) sendVote(t *turn, to int) {
	s.send(t, Message{Kind: Notification, To: to, Vote: s.Vote})
}

// decide ends the election for this server alone. Nobody is told.
func (s *Server) decide(t *turn, vote Vote, why Reason) {
	switch {
	case vote.Leader == s.ID:
		vote.Role = Leading
	case s.observes():
		vote.Role = Observing
	default:
		vote.Role = Following
	}
	s.Vote, s.Role, s.Phase, t.progress = vote, vote.Role, Discovery, true
	s.Tally, s.electionState = [MaxServers + 1]Vote{}, electionState{}
	s.note(t, Event{Kind: Decided, Why: why, Vote: vote})
	s.setTimer(t, HandshakeTimer, InitLimit)
	if s.Role == Leading {
		s.lead()
	} else {
		s.register(t)
	}
}
