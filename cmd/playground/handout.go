package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web"
)

func addHandoutFlags(cmd *cobra.Command, handout *web.Handout) {
	cmd.Flags().StringSliceVar(&handout.Exercises, "exercise", nil, "hand out the Fix stage of `LESSON[:STAGE]` without its solution; may be repeated")
	cmd.Flags().BoolVar(&handout.Solutions, "solutions", false, "show exercises whole, with their solutions")
	cmd.Flags().BoolVar(&handout.Only, "exercises-only", false, "leave out every lesson that is no exercise")
	cmd.MarkFlagsMutuallyExclusive("exercises-only", "solutions")
	cmd.MarkFlagsMutuallyExclusive("exercise", "solutions")
}

// announceHandout says what students will get of a course. It refuses a name that cannot be handed out.
func announceHandout(out io.Writer, whole *lesson.Course, handout web.Handout) error {
	if handout.Solutions {
		fmt.Fprintln(out, "Solutions are shown, so this site is not for students who have yet to hand in.")
		return nil
	}
	course := handout.Of(whole)
	if len(course.Refused) > 0 {
		return course.Refused
	} else if len(course.Problems) == 0 && len(course.Lessons(text.English)) == 0 {
		return errors.New("--exercises-only: no lesson is an exercise; name one with --exercise")
	}
	for _, l := range slices.DeleteFunc(course.Lessons(text.English), func(l *lesson.Lesson) bool { return !l.Exercise }) {
		fmt.Fprintf(out, "The exercise %s is at lessons/%s/, without its solution.\n", l.ID, l.ID)
	}
	if len(course.Withheld) > 0 {
		fmt.Fprintln(out, text.M("folder.exercise.withheld", "count", len(course.Withheld), "first", course.Withheld[0]).Error())
	}
	return nil
}
