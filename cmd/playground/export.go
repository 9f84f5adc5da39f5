package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web"
)

func init() { register(newExportCommand) }

func newExportCommand() *cobra.Command {
	var lessons string
	var handout web.Handout
	cmd := &cobra.Command{
		Use:   "export DIR",
		Short: "Write the course as a static site",
		Long: `Write the course as a static site, for any file server and any path on it.
Over HTTPS or on localhost, the whole course works offline after the first visit.
DIR must be new, empty or an earlier export, which is then replaced.`,
		Example: `  playground export site
  playground export site --lessons my-lessons
  playground export site --exercise sequential-lock`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var exercises strings.Builder
			if err := announceHandout(&exercises, lesson.Builtin().With(lessons), handout); err != nil {
				return err
			}
			engine, err := wasmbuild.Load(cmd.Context())
			if err != nil {
				return err
			}
			files, err := web.Export(engine, lessons, handout)
			if err != nil {
				return err
			}
			if err := files.Write(args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %d files to %s. Put them on a web server: browsers do not run them from file:// URLs.\n",
				len(files), args[0])
			fmt.Fprint(cmd.OutOrStdout(), exercises.String())
			return nil
		},
	}
	cmd.Flags().StringVar(&lessons, "lessons", "", "also export the lesson folders in `DIR`")
	addHandoutFlags(cmd, &handout)
	return cmd
}
