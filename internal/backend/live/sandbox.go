package live

import (
	"crypto/rand"
	"crypto/sha1"
	"encoding/base64"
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

func (s sandbox) janitorACL() proto.ACL {
	hash := sha1.Sum([]byte(s.janitor()))
	id := janitorUser + ":" + base64.StdEncoding.EncodeToString(hash[:])
	return proto.ACL{Perms: proto.PermAll, Identity: proto.Identity{Scheme: "digest", ID: id}}
}

func (s sandbox) lease() proto.Request {
	acl := []proto.ACL{{Perms: proto.PermRead, Identity: proto.Anyone}}
	return proto.Request{Op: proto.OpCreate, Path: string(s) + leaseSuffix, ACL: acl, Mode: proto.Ephemeral}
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
		rootACL = []proto.ACL{{Perms: proto.PermAll, Identity: proto.Identity{Scheme: "auth"}}}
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
// an owner that comes back.
func sweep(l *link, config settings) {
	names := l.call(&proto.Request{Op: proto.OpGetChildren, Path: config.root}).Children
	slices.Sort(names)
	for _, name := range names {
		s := sandbox(proto.Join(config.root, name))
		if _, leased := slices.BinarySearch(names, name+leaseSuffix); leased || !isSandbox(string(s)) {
			continue
		}
		if l.call(new(s.lease())).Err == proto.OK && l.call(authRequest(s.janitor())).Err == proto.OK {
			config.log.Info("swept an abandoned sandbox", "path", s, "result", s.remove(l).String())
		}
	}
}

// removeRoot removes a root that a playground made. ZooKeeper refuses if it is not empty.
func removeRoot(l *link, root string) {
	response := l.call(&proto.Request{Op: proto.OpGetData, Path: root})
	if string(response.Data) == rootMark && response.Stat.NumChildren == 0 {
		l.call(&proto.Request{Op: proto.OpDelete, Path: root, Version: response.Stat.Version})
	}
}
