package monitor

import (
	"slices"
	"time"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// rewatchTime is what a program gets to set a watch again.
const rewatchTime = 3 * time.Second

// A spentWatch has fired and is not set again. That alone is no mistake, since a program may have finished waiting.
// It is one if the program still reads the node, or if the node then changes unseen.
type spentWatch struct {
	fired          time.Time
	reread, missed bool
	finding        *finding
}

func (m *Monitor) noteSpent(s *session, at time.Time, key proto.Watch, event proto.EventType) {
	if event != proto.NodeDataChanged && event != proto.NodeChildrenChanged {
		return
	}
	if key.Kind == proto.ChildWatch && s.takesPartIn(key.Path) {
		return
	}
	if s.spent == nil {
		s.spent = map[proto.Watch]*spentWatch{}
	}
	if s.spent[key] == nil {
		m.watches++
	}
	s.spent[key] = &spentWatch{fired: at}
	if m.spent[key] == nil {
		m.spent[key] = map[*session]struct{}{}
	}
	m.spent[key][s] = struct{}{}
}

// takesPartIn tells a lock's or a queue's contender, which stops watching once it has its turn.
func (s *session) takesPartIn(parent string) bool { return slices.Contains(s.parents[:], parent) }

func (s *session) noteWriteBelow(parent string) {
	if !s.takesPartIn(parent) {
		copy(s.parents[1:], s.parents[:])
		s.parents[0] = parent
	}
}

// settleSpent is for a watch that is set again, or no longer wanted.
func (m *Monitor) settleSpent(s *session, key proto.Watch) {
	if w := s.spent[key]; w != nil {
		if w.finding != nil {
			m.withdraw(w.finding)
		}
		m.dropSpent(s, key)
	}
}

func (m *Monitor) dropSpent(s *session, key proto.Watch) {
	m.watches--
	delete(s.spent, key)
	if delete(m.spent[key], s); len(m.spent[key]) == 0 {
		delete(m.spent, key)
	}
}

func (m *Monitor) forgetSpent(s *session) {
	for key := range s.spent {
		m.dropSpent(s, key)
	}
}

func (s *session) noticeRead(key proto.Watch) {
	if w := s.spent[key]; w != nil {
		w.reread, w.missed = true, false
	}
}

// noticeChange counts only a write that was asked for after the event: the one that caused it may be answered later.
func (m *Monitor) noticeChange(writer *session, e *tap.Event, req *proto.Request, res *proto.Response) {
	key := proto.Watch{Kind: proto.DataWatch, Path: req.Path}
	switch {
	case res.Err != proto.OK:
		return
	case req.Op.IsCreate() || req.Op == proto.OpDelete:
		parent, _ := proto.Split(req.Path)
		key = proto.Watch{Kind: proto.ChildWatch, Path: parent}
		if req.Op == proto.OpDelete || req.Mode.IsSequential() {
			writer.noteWriteBelow(parent)
			m.settleSpent(writer, key)
		}
	case req.Op != proto.OpSetData:
		return
	}
	for s := range m.spent[key] {
		if w := s.spent[key]; s != writer && e.Asked.After(w.fired) {
			w.missed = true
		}
	}
}

// reportSpentWatches goes by when the program was last heard, so that one that is paused or cut off is not blamed.
func (m *Monitor) reportSpentWatches(s *session, now time.Time) {
	for key, w := range s.spent {
		if !w.reread && !w.missed || s.answered.Sub(w.fired) < rewatchTime || s.hasLastingWatch(key.Path) {
			continue
		}
		variant := choose(w.missed, "missed", "reread")
		if w.finding == nil {
			w.finding = m.report(finding{mistake: lapsedWatch, session: s, path: key.Path, variant: variant, at: now})
		} else if w.missed {
			w.finding.variant = variant
		}
	}
}
