package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

func init() { register(newLessonsCommand) }

func newLessonsCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "lessons",
		Short: "List the lessons, or make and test your own",
		Long:  "List the lessons, one a line: id, chapter and title. Mistakes in your own lessons are reported too.",
		Example: `  playground lessons
  playground lessons --lessons my-lessons`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			course := lesson.Builtin().With(dir)
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, l := range course.Lessons(text.English) {
				fmt.Fprintf(table, "%s\t%s\t%s\n", l.ID, l.Chapter, l.Title)
			}
			if err := table.Flush(); err != nil {
				return err
			}
			if len(course.Problems) > 0 {
				return course.Problems
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&dir, "lessons", "", "also read the lesson folders in `DIR`")
	cmd.AddCommand(newLessonsNewCommand(), newLessonsTestCommand())
	return cmd
}

// completeLesson is the ValidArgsFunction of a command that takes LESSON|FILE.star.
func completeLesson(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var ids []cobra.Completion
	for _, l := range lesson.Builtin().Lessons(text.English) {
		ids = append(ids, cobra.CompletionWithDesc(l.ID, l.Title))
	}
	return ids, cobra.ShellCompDirectiveDefault
}
