package live

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	sandboxPrefix = "sandbox-"
	leaseSuffix   = ".lease"
	randomLetters = 12
	// hashLetters in base 31 can stand for any 32-bit number.
	hashLetters = 7
	// rootMark is the data of a root that a playground made, and that any playground may therefore remove.
	rootMark    = "Made by ZooKeeper Playground, and removed with its last sandbox."
	janitorUser = "zookeeper-playground"
)

var (
	readableACL = []proto.ACL{{Perms: proto.PermRead, Identity: proto.Anyone}}
	creatorACL  = []proto.ACL{{Perms: proto.PermAll, Identity: proto.Identity{Scheme: "auth"}}}
)

// sandbox is the full path of a node that a caller sees as "/". Beside it stands its lease, an ephemeral node
// of the process that uses it: inside, the lease would use up a sequence number.
type sandbox string

// newSandbox chooses a path whose Java hash is 0. Every path below it then hashes as it would without the prefix,
// so whatever ZooKeeper does in hash order, such as deleting a session's ephemerals, it does in the same order.
func newSandbox(root string) sandbox {
	for {
		name := make([]byte, randomLetters, randomLetters+hashLetters)
		_, _ = rand.Read(name) // never fails
		for i := range name {
			name[i] = 'a' + name[i]%26
		}
		stem := proto.Join(root, sandboxPrefix+string(name))
		letters := []byte(strings.Repeat("a", hashLetters))
		rest := -javaset.Hash(stem + string(letters))
		for i := hashLetters - 1; i >= 0; i-- {
			letters[i] += byte(rest % 31)
			rest /= 31
		}
		if slices.Max(letters) <= 'z' {
			return sandbox(stem + string(letters))
		}
	}
}

// isSandbox tells a sandbox from a node of somebody else's, however similar its name.
func isSandbox(path string) bool {
	_, name := proto.Split(path)
	letters, ok := strings.CutPrefix(name, sandboxPrefix)
	return ok && len(letters) == randomLetters+hashLetters && javaset.Hash(path) == 0
}

// janitor is the credentials that every ACL in the sandbox admits. The password is the sandbox's name,
// which a visitor is never told and a later playground can list.
func (s sandbox) janitor() string {
	_, name := proto.Split(string(s))
	return janitorUser + ":" + name
}

// janitorACL has ZooKeeper work out the janitor's digest, since its algorithm is a setting of the server's.
// The link must have the janitor's credentials, and no other sandbox's. The operator's are kept too if they have its name.
func (s sandbox) janitorACL(l *link) ([]proto.ACL, proto.Code) {
	path := string(s) + ".janitor"
	responses := l.callAll([]proto.Request{
		{Op: proto.OpCreate, Path: path, ACL: creatorACL, Mode: proto.Ephemeral}, {Op: proto.OpGetACL, Path: path}, deleteRequest(path),
	})
	if entries := slices.DeleteFunc(responses[1].ACL, func(entry proto.ACL) bool { return !isJanitor(entry) }); len(entries) > 0 {
		return entries, proto.OK
	}
	return nil, cmp.Or(responses[0].Err, responses[1].Err, proto.InvalidACL)
}

func isJanitor(entry proto.ACL) bool {
	return entry.Scheme == "digest" && strings.HasPrefix(entry.ID, janitorUser+":")
}

func (s sandbox) lease() proto.Request {
	return proto.Request{Op: proto.OpCreate, Path: string(s) + leaseSuffix, ACL: readableACL, Mode: proto.Ephemeral}
}

func authRequest(credentials string) *proto.Request {
	return &proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte(credentials)}
}

func deleteRequest(path string) proto.Request {
	return proto.Request{Op: proto.OpDelete, Path: path, Version: proto.AnyVersion}
}

// firstError is a reply's code, or that of the operation that failed a multi.
func firstError(response proto.Response) proto.Code {
	for _, result := range response.Results {
		if result.Err != proto.OK {
			return result.Err
		}
	}
	return response.Err
}

// create makes the sandbox with its lease, and the root if need be.
func (s sandbox) create(l *link, config settings) error {
	rootACL := proto.OpenACL
	if config.auth != "" {
		rootACL = creatorACL
	}
	both := []proto.Request{s.lease(), {Op: proto.OpCreate, Path: string(s), Data: []byte{}, ACL: proto.OpenACL}}
	withRoot := append([]proto.Request{{Op: proto.OpCreate, Path: config.root, Data: []byte(rootMark), ACL: rootACL}}, both...)
	code := proto.NodeExists
	// Another playground may make or remove the root at any moment.
	for tries := 0; code == proto.NodeExists && tries < 100; tries++ {
		if code = firstError(l.call(&proto.Request{Op: proto.OpMulti, Ops: both})); code == proto.NoNode {
			code = firstError(l.call(&proto.Request{Op: proto.OpMulti, Ops: withRoot}))
		}
	}
	switch parent, _ := proto.Split(config.root); code {
	case proto.OK:
		return nil
	case proto.NoNode:
		return text.M("live.no-parent", "root", config.root, "parent", parent)
	case proto.NoAuth:
		return text.M("live.no-auth", "root", config.root)
	default:
		return text.M("live.no-sandbox", "root", config.root, "code", code)
	}
}

// remove needs a link with the janitor's credentials. The lease goes last, so that no one sweeps meanwhile.
func (s sandbox) remove(l *link) proto.Code {
	code := proto.NotEmpty
	for tries := 0; code == proto.NotEmpty && tries < 5; tries++ {
		var deletes []proto.Request
		for _, path := range slices.Backward(listTree(l, string(s))) {
			deletes = append(deletes, deleteRequest(path))
		}
		responses := l.callAll(deletes)
		code = responses[len(responses)-1].Err
	}
	l.call(new(deleteRequest(string(s) + leaseSuffix)))
	if code == proto.NoNode {
		return proto.OK
	}
	return code
}

// removeWithRoot also removes the root, if this was its last sandbox.
func (s sandbox) removeWithRoot(l *link, root string) proto.Code {
	code := s.remove(l)
	removeRoot(l, root)
	if l.isEnded() {
		return proto.ConnectionLoss
	}
	return code
}

// listTree returns root and every path below it, parents first, in one round trip for each level.
func listTree(l *link, root string) []string {
	paths := []string{root}
	for listed := 0; listed < len(paths); {
		level := make([]proto.Request, len(paths)-listed)
		for i := range level {
			level[i] = proto.Request{Op: proto.OpGetChildren, Path: paths[listed+i]}
		}
		listed = len(paths)
		for i, response := range l.callAll(level) {
			for _, name := range response.Children {
				paths = append(paths, proto.Join(level[i].Path, name))
			}
		}
	}
	return paths
}

// sweep removes the sandboxes that have no lease. Taking the lease first keeps out both other sweepers and
// an owner that comes back. It reports whether it passed one over.
func sweep(l *link, config settings) (sawLease bool) {
	names := l.call(&proto.Request{Op: proto.OpGetChildren, Path: config.root}).Children
	slices.Sort(names)
	for _, name := range names {
		s := sandbox(proto.Join(config.root, name))
		if !isSandbox(string(s)) {
			continue
		}
		if _, leased := slices.BinarySearch(names, name+leaseSuffix); leased {
			sawLease = true
			continue
		}
		if l.call(new(s.lease())).Err == proto.OK && l.call(authRequest(s.janitor())).Err == proto.OK {
			config.log.Info("swept an abandoned sandbox", "path", s, "result", s.remove(l).String())
		}
	}
	return sawLease
}

// removeRoot removes a root that a playground made. ZooKeeper refuses if it is not empty.
func removeRoot(l *link, root string) {
	response := l.call(&proto.Request{Op: proto.OpGetData, Path: root})
	if string(response.Data) == rootMark && response.Stat.NumChildren == 0 {
		l.call(&proto.Request{Op: proto.OpDelete, Path: root, Version: response.Stat.Version})
	}
}
