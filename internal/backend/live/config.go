package live

import (
	"cmp"
	"log/slog"
	"net"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// DefaultRoot is where sandboxes go unless Config.Root says otherwise.
const DefaultRoot = "/playground"

// Config says where ZooKeeper is.
type Config struct {
	// Hosts is a connect string: "zk1:2181,zk2/chroot". Members are numbered in its order.
	Hosts string
	// Root is the node, below the chroot, that holds the sandboxes. If it is missing it is made, and removed
	// with the last sandbox. Its parent must exist.
	Root string
	// Auth is digest credentials, "user:password", for a Root that needs them. A sandbox's sessions never get them.
	Auth string
	Log  *slog.Logger
}

// settings is a Config that has been checked.
type settings struct {
	hosts  []string
	chroot string // empty for none
	root   string // a full path
	auth   string
	log    *slog.Logger
}

// key is equal for settings that reach the same sandboxes in the same way.
func (s settings) key() Config {
	return Config{Hosts: strings.Join(s.hosts, ","), Root: s.root, Auth: s.auth}
}

// Validate finds the mistakes that need no server to be found.
func (c Config) Validate() error {
	_, err := c.parse()
	return err
}

// Members lists the addresses in Hosts.
func (c Config) Members() ([]string, error) {
	s, err := c.parse()
	return s.hosts, err
}

func (c Config) parse() (settings, error) {
	s := settings{auth: c.Auth, log: cmp.Or(c.Log, slog.New(slog.DiscardHandler))}
	hosts, chroot, _ := strings.Cut(strings.TrimSpace(c.Hosts), "/")
	for host := range strings.SplitSeq(hosts, ",") {
		addr, ok := address(strings.TrimSpace(host))
		if !ok {
			return s, text.M("live.bad-hosts", "hosts", c.Hosts)
		}
		s.hosts = append(s.hosts, addr)
	}
	if chroot != "" {
		s.chroot = "/" + chroot
	}
	root := cmp.Or(c.Root, DefaultRoot)
	for _, path := range []string{"/" + chroot, root} {
		if err := proto.ValidatePath(path, false); err != nil {
			return s, text.M("live.bad-path", "path", path, "cause", err)
		}
	}
	s.root = below(s.chroot, root)
	if c.Auth != "" && !strings.Contains(c.Auth, ":") {
		return s, text.M("live.bad-auth")
	}
	return s, nil
}

func address(host string) (string, bool) {
	if !strings.Contains(host, ":") || strings.HasSuffix(host, "]") {
		host += ":2181"
	}
	name, port, err := net.SplitHostPort(host)
	number, _ := strconv.Atoi(port)
	return host, err == nil && name != "" && number > 0 && number < 1<<16
}

// below puts a valid path under a prefix, which may be empty.
func below(prefix, path string) string {
	if path == "/" && prefix != "" {
		return prefix
	}
	return prefix + path
}
