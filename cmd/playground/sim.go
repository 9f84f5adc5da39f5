package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/backend/wire"
	"github.com/zkplayground/zkplayground/internal/zk/ensemble"
)

func init() { register(newSimCommand) }

func newSimCommand() *cobra.Command {
	var config wire.Config
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Serve a simulated ZooKeeper to your own clients",
		Long: `Serve a simulated ZooKeeper to your own clients: zkCli.sh, Java, Curator, kazoo, go-zookeeper.

Its data lasts until it is stopped with Ctrl-C.`,
		Example: `  playground sim --listen 127.0.0.1:2181
  playground sim --listen 127.0.0.1:2181 --members 3 --tick 500ms`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if config.Members == 0 || config.Tick == 0 { // which wire would take for its defaults
				return errors.New("--members and --tick must be more than 0")
			}
			server, err := wire.Listen(config)
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "Simulated ZooKeeper listening on", server.Addr())
			<-cmd.Context().Done()
			return server.Close()
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&config.Addr, "listen", "127.0.0.1:2181", "the first member's `address`; the others take the next ports")
	flags.DurationVar(&config.Tick, "tick", 2*time.Second, "ZooKeeper's tickTime; a session's timeout is 2 to 20 ticks")
	flags.IntVar(&config.Members, "members", 1, fmt.Sprintf("the size of the ensemble, 1 to %d", ensemble.MaxMembers))
	return cmd
}
