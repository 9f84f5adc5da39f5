package room

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

const (
	mostSections   = 16
	longestSection = 100
)

// occupy notes the critical sections that a seat's recipe is in.
func (s *seat) occupy(sections []string) error {
	sections = slices.Clone(sections[:min(len(sections), mostSections)])
	for i, name := range sections {
		sections[i] = text.Shorten(name, longestSection)
	}
	c := s.class
	c.mu.Lock()
	if s.attempt == nil {
		c.mu.Unlock()
		return backend.Lost(text.M("room.no-ticket"))
	}
	for _, name := range s.inside {
		if !slices.Contains(sections, name) {
			s.attempt.link.Announce(s.name, handson.Crossing{Left: name})
		}
	}
	for _, name := range sections {
		if !slices.Contains(s.inside, name) {
			s.attempt.link.Announce(s.name, handson.Crossing{Entered: name})
		}
	}
	s.inside = sections
	c.changes++
	c.mu.Unlock()
	return s.lookForOverlap()
}

// lookForOverlap records who shares a section with the seat. A student who is away and has no session left is not
// running, and counts for nothing. If they come back still inside, that is an overlap, as after a long pause.
func (s *seat) lookForOverlap() error {
	c := s.class
	c.mu.Lock()
	s.returned = false
	sharers := map[string][]*seat{}
	for _, other := range c.seats {
		for _, section := range other.inside {
			if other != s && slices.Contains(s.inside, section) && !slices.Contains(sharers[section], other) {
				sharers[section] = append(sharers[section], other)
			}
		}
	}
	known, inside := c.overlap != nil, s.inside
	c.mu.Unlock()
	if known || len(sharers) == 0 {
		return nil
	}

	sessions, err := c.sessionsByName()
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, section := range inside {
		overlap := &handson.Overlap{Section: section}
		for _, sharer := range append(sharers[section], s) {
			outlived := sessions[sharer.name] == nil
			if !outlived || !sharer.away {
				overlap.Names = append(overlap.Names, sharer.name)
			}
			if outlived && !sharer.away {
				overlap.Outlived = append(overlap.Outlived, sharer.name)
			}
		}
		if len(overlap.Names) > 1 && c.overlap == nil {
			c.overlap = overlap
			c.changes++
		}
	}
	return nil
}
