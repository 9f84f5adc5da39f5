package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/shell/console"
)

func init() { register(newShellCommand) }

func newShellCommand() *cobra.Command {
	var hosts string
	cmd := &cobra.Command{
		Use:   "shell",
		Short: "Type zkCli's commands at a fresh simulator or a real ZooKeeper",
		Long: `Type zkCli's commands at a fresh simulator or, with --zk, at a real ZooKeeper.
With --zk there is no sandbox: commands act on the whole tree, as zkCli's do.
Commands can also be piped in. Then there is no banner and no prompt.`,
		Example: `  playground shell
  playground shell --zk 127.0.0.1:2181
  echo 'ls /' | playground shell`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return runShell(cmd, hosts) },
	}
	cmd.Flags().StringVar(&hosts, "zk", "", "use the real ZooKeeper at this connect string: `host:port,host:port/chroot`")
	return cmd
}

func runShell(cmd *cobra.Command, hosts string) error {
	open, welcome := console.Simulated, text.M("zkcli.welcome.simulator")
	if cmd.Flags().Changed("zk") {
		open = func() (*console.Console, error) { return console.Live(hosts) }
		welcome = text.M("zkcli.welcome.live", "host", hosts)
	}
	c, err := open()
	if err != nil {
		return err
	}
	defer c.Close()
	if !isTerminal(cmd.InOrStdin()) || !isTerminal(cmd.OutOrStdout()) {
		return c.Script(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
	}
	lang := text.English
	if strings.HasPrefix(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")), text.Chinese) {
		lang = text.Chinese
	}
	fmt.Fprintln(cmd.OutOrStdout(), welcome.In(lang))
	return c.Interact(cmd.Context(), lang)
}
