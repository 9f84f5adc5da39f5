package lesson

import (
	"cmp"
	"maps"
	"slices"
)

// arranged works the order out once, so that a lesson's page costs the same in a course of any size.
func (c *Course) arranged() *Course {
	c.order = slices.SortedFunc(maps.Keys(c.lessons), func(one, other string) int {
		a, b := c.lessons[one].in(""), c.lessons[other].in("")
		return cmp.Or(rankOf(a)-rankOf(b), cmp.Compare(a.Chapter, b.Chapter), cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
	c.next = map[string]string{}
	var following, followingOnPath string
	for _, id := range slices.Backward(c.order) {
		if c.lessons[id].in("").Side {
			c.next[id], following = following, id
		} else {
			c.next[id], following, followingOnPath = followingOnPath, id, id
		}
	}
	return c
}

// rankOf is the place of a lesson's chapter. A teacher's own headings share the last.
func rankOf(l *Lesson) int {
	if i := slices.Index(chapters, l.Chapter); i >= 0 {
		return i
	}
	return len(chapters)
}

// Next returns the lesson to take after l, or nil at the end of the course. It is in l's language if it has that.
// From the main path it stays on the main path. From a side trip it is whatever follows.
func (c *Course) Next(l *Lesson) *Lesson { return c.lessons[c.next[l.ID]].in(l.Lang) }
