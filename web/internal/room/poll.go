package room

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

const (
	mostOptions = 32
	// mostVoters bounds a poll's memory, since a page that comes back may call itself anything.
	mostVoters = 5000
)

// question names a lesson's prediction. Each page has the words, in its own language.
type question struct {
	Lesson  string   `json:"lesson"`
	Stage   string   `json:"stage"`
	Options []string `json:"options"`
}

type poll struct {
	question
	closed bool
	votes  map[string]string // by token
	tally  map[string]int    // by option
}

// ballot is a poll as one member may see it. Students get the tally only once it is closed.
type ballot struct {
	question
	Closed bool           `json:"closed,omitzero"`
	Tally  map[string]int `json:"tally,omitzero"`
	Vote   string         `json:"vote,omitzero"`
}

func (r *room) ask(q question) error {
	if len(q.Options) == 0 || len(q.Options) > mostOptions {
		return text.M("room.poll.options", "limit", mostOptions)
	}
	r.setPoll(&poll{question: q, votes: map[string]string{}, tally: map[string]int{}})
	return nil
}

func (r *room) reveal() {
	if r.poll != nil {
		r.poll.closed = true
		r.setPoll(r.poll)
	}
}

func (r *room) setPoll(p *poll) {
	r.poll = p
	for m := range r.members {
		r.sendPoll(m)
	}
}

// vote may change an earlier one. A vote that comes too late is answered with the poll as it stands.
func (r *room) vote(voter *member, option string) {
	defer r.sendPoll(voter)
	p := r.poll
	if p == nil || p.closed || !slices.Contains(p.Options, option) {
		return
	}
	if earlier, voted := p.votes[voter.token]; voted {
		p.tally[earlier]--
	} else if len(p.votes) == mostVoters {
		return
	}
	p.votes[voter.token] = option
	p.tally[option]++
	for m := range r.members {
		if m.teacher {
			r.sendPoll(m)
		}
	}
}

func (r *room) sendPoll(m *member) {
	var shown *ballot
	if p := r.poll; p != nil {
		shown = &ballot{question: p.question, Closed: p.closed, Vote: p.votes[m.token]}
		if m.teacher || p.closed {
			shown.Tally = p.tally
		}
	}
	m.send(message{Type: "poll", Poll: shown})
}
