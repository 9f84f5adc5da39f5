package lesson

import "slices"

// Next returns the lesson to take after l, or nil at the end of the course. It is in l's language if it has that.
// From the main path it stays on the main path. From a side trip it is whatever follows.
func (c *Course) Next(l *Lesson) *Lesson {
	all := c.Lessons(l.Lang)
	at := slices.IndexFunc(all, func(other *Lesson) bool { return other.ID == l.ID })
	if at < 0 {
		return nil
	}
	for _, later := range all[at+1:] {
		if l.Side || !later.Side {
			return later
		}
	}
	return nil
}
