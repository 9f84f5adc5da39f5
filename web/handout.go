package web

import "github.com/zkplayground/zkplayground/internal/lesson"

// Handout says which lessons are exercises, beside those whose folders say so.
type Handout struct {
	Exercises []string // LESSON or LESSON:STAGE
	Only      bool     // the site has no other lessons
	Solutions bool     // no lesson is an exercise
}

// Of returns a course as the site's visitors get it.
func (h Handout) Of(course *lesson.Course) *lesson.Course {
	switch {
	case h.Solutions:
		return course
	case h.Only:
		return course.Handout(h.Exercises).ExercisesOnly()
	default:
		return course.Handout(h.Exercises)
	}
}
