package room

import (
	"maps"
	"slices"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

const (
	mostOptions = 32
	mostPolls   = 200
	// mostVoters bounds a poll's memory, since a page that comes back may call itself anything.
	mostVoters    = 5000
	longestAnswer = 200
)

// Question names a lesson's prediction. Each page has the words, in its own language.
type Question struct {
	Lesson  string   `json:"lesson"`
	Stage   string   `json:"stage"`
	Options []string `json:"options"`
}

// Result is how a poll stands. It does not say who voted for what.
type Result struct {
	Question
	Asked  time.Time
	Closed bool
	Tally  map[string]int // by option
	Answer string         // the run's, once the teacher has played it to its end
}

type poll struct {
	Result
	votes map[string]string // by token, until it is closed and put away
}

// ballot is a poll as one member may see it. Students get the tally only once it is closed.
type ballot struct {
	Question
	Closed bool           `json:"closed,omitzero"`
	Tally  map[string]int `json:"tally,omitzero"`
	Vote   string         `json:"vote,omitzero"`
	Answer string         `json:"answer,omitzero"`
}

// ask takes a question up again with its votes, unless it has been closed. Then the class votes afresh.
func (r *room) ask(q Question) error {
	if len(q.Options) == 0 || len(q.Options) > mostOptions {
		return text.M("room.poll.options", "limit", mostOptions)
	}
	i := slices.IndexFunc(r.polls, func(p *poll) bool {
		return !p.Closed && p.Lesson == q.Lesson && p.Stage == q.Stage && slices.Equal(p.Options, q.Options)
	})
	if i < 0 {
		if i = len(r.polls); i == mostPolls {
			return text.M("room.poll.too-many", "limit", mostPolls)
		}
		r.polls = append(r.polls, &poll{Result{Question: q, Asked: time.Now(), Tally: map[string]int{}}, map[string]string{}})
	}
	r.setPoll(r.polls[i])
	return nil
}

// reveal closes the poll. It comes a second time with the answer, which only the run's end gives.
func (r *room) reveal(answer string) {
	if p := r.poll; p != nil {
		if p.Closed = true; answer != "" {
			p.Answer = text.Shorten(answer, longestAnswer)
		}
		r.setPoll(p)
	}
}

func (r *room) setPoll(p *poll) {
	if old := r.poll; old != nil && old != p && old.Closed {
		old.votes = nil
	}
	r.poll = p
	for m := range r.members {
		r.sendPoll(m)
	}
}

// vote may change an earlier one. A vote that comes too late is answered with the poll as it stands.
func (r *room) vote(voter *member, option string) {
	defer r.sendPoll(voter)
	p := r.poll
	if p == nil || p.Closed || !slices.Contains(p.Options, option) {
		return
	}
	if earlier, voted := p.votes[voter.token]; voted {
		p.Tally[earlier]--
	} else if len(p.votes) == mostVoters {
		return
	}
	p.votes[voter.token] = option
	p.Tally[option]++
	for m := range r.members {
		if m.teacher {
			r.sendPoll(m)
		}
	}
}

func (r *room) sendPoll(m *member) {
	var shown *ballot
	if p := r.poll; p != nil {
		shown = &ballot{Question: p.Question, Closed: p.Closed, Vote: p.votes[m.token], Answer: p.Answer}
		if m.teacher || p.Closed {
			shown.Tally = p.Tally
		}
	}
	m.send(message{Type: "poll", Poll: shown})
}

// Polls lists every poll of an open room, the earliest first.
func (h *Hub) Polls(code string) (results []Result, open bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[code]
	if r == nil {
		return nil, false
	}
	for _, p := range r.polls {
		result := p.Result
		result.Tally = maps.Clone(p.Tally)
		results = append(results, result)
	}
	return results, true
}
