package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/zkplayground/zkplayground/internal/backend/live"
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web"
)

func init() { register(newServeCommand) }

const (
	shutdownGrace = 3 * time.Second
	// leastMemory, in MiB, leaves something for visitors beside the engine and the pages.
	leastMemory = 512

	// authVariable keeps a password out of the process list.
	authVariable = "PLAYGROUND_ZK_AUTH"
	// secretVariable keeps the teacher's secret the same from one start to the next.
	secretVariable = "PLAYGROUND_TEACHER_SECRET"
)

type serveFlags struct {
	listen    string
	lessons   string
	handout   web.Handout
	publicURL string
	maxMemory int // in MiB
	servers   web.ServersConfig
}

func newServeCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground to browsers",
		Example: `  playground serve
  playground serve --zk 127.0.0.1:2181
  playground serve --listen :8080 --lessons ./my-lessons
  playground serve --listen :8080 --exercise sequential-lock`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return serve(cmd, flags) },
	}
	f := cmd.Flags()
	f.StringVar(&flags.listen, "listen", "127.0.0.1:8080", "serve on this `address`; :8080 lets other machines in")
	f.StringVar(&flags.lessons, "lessons", "", "add the lesson folders in this `directory`")
	f.StringVar(&flags.publicURL, "public-url", "", "the `URL` that visitors type, if it has a host name or a reverse proxy serves it")
	f.StringVar(&flags.servers.Live.Hosts, "zk", "", "offer the real ZooKeeper at this connect string: `host:port,host:port/chroot`")
	f.StringVar(&flags.servers.Live.Root, "root", live.DefaultRoot, "keep visitors' sandboxes under this `node`, and touch nothing else")
	f.StringVar(&flags.servers.Live.Auth, "zk-auth", "", "digest credentials for --root, as `user:password`; or set "+authVariable)
	f.StringVar(&flags.servers.SimListen, "sim-listen", "", "let learners' own programs connect to a simulator on this `address`")
	f.StringVar(&flags.servers.TapListen, "tap-listen", "", "pass programs on this `address` through to --zk, and show them; a port alone is on loopback")
	f.IntVar(&flags.servers.MaxVisitors, "max-visitors", 500, "the most visitors on the server's backends at once, and as many students in rooms")
	f.IntVar(&flags.maxMemory, "max-memory", web.DefaultMaxMemory>>20, "keep the server's memory within this many `MiB`")
	f.IntVar(&flags.servers.Rooms.MaxRooms, "max-rooms", web.DefaultMaxRooms, "the most rooms open at once")
	addHandoutFlags(cmd, &flags.handout)
	return cmd
}

func serve(cmd *cobra.Command, flags serveFlags) error {
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	config, err := flags.siteConfig(log)
	if err != nil {
		return err
	}
	course := lesson.Builtin().With(flags.lessons)
	for _, problem := range course.Problems {
		log.Warn("a lesson needs mending", "problem", problem.Error())
	}
	var exercises strings.Builder
	if err := announceHandout(&exercises, course, flags.handout); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", flags.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()

	flags.servers.Log, flags.servers.MaxMemory = log, flags.maxMemory<<20
	collectBelow(flags.servers.MaxMemory)
	flags.servers.Live.Auth = cmp.Or(flags.servers.Live.Auth, os.Getenv(authVariable))
	if flags.servers.Rooms.Secret, err = web.TeacherSecret(os.Getenv(secretVariable)); err != nil {
		return fmt.Errorf("%s %w", secretVariable, err)
	}
	servers, err := web.StartServers(flags.servers)
	if err != nil {
		return err
	}
	defer servers.Close()
	config.Servers, config.Listen = servers, listener.Addr().(*net.TCPAddr).AddrPort()

	if config.Engine, err = wasmbuild.Load(cmd.Context()); err != nil {
		return err
	}

	fmt.Fprint(cmd.OutOrStdout(), greeting(config, servers.WireAddr(), flags.servers.Rooms.Secret), exercises.String())
	return serveUntilDone(cmd.Context(), listener, servers.HTTP(web.New(config)), log)
}

// collectBelow has garbage collected in time for a ceiling. The collector's limit is soft, and leaves out the program's code.
func collectBelow(ceiling int) {
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(ceiling)/4*3))
}

// siteConfig checks the flags that need nothing started.
func (f serveFlags) siteConfig(log *slog.Logger) (web.Config, error) {
	config := web.Config{Lessons: f.lessons, Handout: f.handout, Log: log}
	if f.servers.MaxVisitors < 1 {
		return config, errors.New("--max-visitors must be at least 1")
	}
	if f.servers.Rooms.MaxRooms < 1 {
		return config, errors.New("--max-rooms must be at least 1")
	}
	if f.maxMemory < leastMemory || f.maxMemory > 1<<20 {
		return config, fmt.Errorf("--max-memory is in MiB, from %d to %d", leastMemory, 1<<20)
	}
	if f.publicURL != "" {
		public, err := url.Parse(f.publicURL)
		if err != nil || public.Host == "" || public.Scheme != "http" && public.Scheme != "https" {
			return config, fmt.Errorf("--public-url %q is not a URL such as https://example.edu/zk/", f.publicURL)
		}
		public.Path = strings.TrimSuffix(public.Path, "/") + "/"
		config.PublicURL = public
	}
	if f.lessons != "" {
		if _, err := os.ReadDir(f.lessons); err != nil {
			return config, fmt.Errorf("--lessons: %w", err)
		}
	}
	return config, nil
}

func greeting(config web.Config, wireAddr, secret string) string {
	host := config.Listen.Addr().Unmap().String()
	if config.Listen.Addr().Unmap().IsUnspecified() {
		host = "127.0.0.1"
	}
	address := "http://" + net.JoinHostPort(host, strconv.Itoa(int(config.Listen.Port()))) + "/"
	lines := "ZooKeeper Playground is at " + address + "\n"
	if config.PublicURL != nil {
		lines = fmt.Sprintf("ZooKeeper Playground is at %s (on this machine, %s)\n", config.PublicURL, address)
		address = config.PublicURL.String()
	}
	if wireAddr != "" {
		lines += "Your own programs can connect to " + wireAddr + "\n"
		lines += "To watch them, open " + address + "programs/?source=sim\n"
	}
	if tapAddr := config.Servers.TapAddr(); tapAddr != "" {
		lines += "The tap is at " + tapAddr + ". To watch it, open " + address + "programs/ with the teacher's secret\n"
	}
	if os.Getenv(secretVariable) != "" {
		return lines + "To teach a class, open " + address + "room/ with the secret in " + secretVariable + "\n"
	}
	return lines + "The teacher's secret is " + secret + ". To teach a class, open " + address + "room/#" + secret + "\n"
}

func serveUntilDone(ctx context.Context, listener net.Listener, server *http.Server, log *slog.Logger) error {
	server.ErrorLog = slog.NewLogLogger(log.Handler(), slog.LevelWarn)
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	_ = server.Shutdown(grace) // Close cuts off whoever is still downloading
	return nil
}
