package fidelity

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// A generator makes up the requests of one program, which works below a root of its own.
//
// It keeps clear of what the simulator does as ZooKeeper 3.9 does (see docs/fidelity.md): a connection uses
// one kind of watch on a path, checkWatches asks about a path that no one else watches, and a multi has no create2.
type generator struct {
	*rand.Rand
	root       string
	made       []string // paths that the server has said it made; some are gone again
	connection int      // the one that the next request is for, numbered across the whole run
	families   map[watchKey]proto.WatchKind
}

type watchKey struct {
	connection int
	path       string
}

func pick[T any](g *generator, options ...T) T { return options[g.IntN(len(options))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) path() string {
	switch roll := g.IntN(100); {
	case roll < 3:
		return g.root + pick(g, "/", "//a", "/a/", "/.", "/a/..", "/\x01", "/a\x00", "/\ue000", "/\u009f", "/none/a", "/..a")
	case roll < 4:
		return pick(g, "a", "/zookeeper", "/zookeeper/config", "/zookeeper/quota")
	case roll < 10:
		return g.root
	case roll < 40 && len(g.made) > 0:
		return g.made[max(0, len(g.made)-1-g.IntN(30))]
	}
	names := []string{g.root}
	for range pick(g, 1, 1, 1, 2, 2, 3) {
		names = append(names, pick(g, "a", "a", "b", "ab", "锁", "x y"))
	}
	return strings.Join(names, "/")
}

// newPath favours names that share a bucket of Java's hash table.
func (g *generator) newPath() string {
	if g.oneIn(10) {
		return g.path() + pick(g, "/a", "/a", "/a", "/😀") // elsewhere the real server would echo it garbled
	}
	if g.oneIn(8) {
		return g.root + "/a/" + pick(g, "Aa", "BB") + pick(g, "Aa", "BB")
	}
	return g.path()
}

func (g *generator) data() []byte {
	return pick(g, nil, []byte{}, []byte("x"), fmt.Append(nil, g.Int64()))
}

func (g *generator) version() int32 { return pick[int32](g, -1, -1, -1, -1, 0, 0, 1, 2, -2) }

func (g *generator) acl() []proto.ACL {
	var acl []proto.ACL
	for range pick(g, 0, 1, 1, 2, 2, 3, 3) {
		who := pick(g, proto.Anyone, proto.Anyone, proto.Identity{Scheme: "auth"},
			proto.Identity{Scheme: "digest", ID: "ann:Fx0AVWDQDRpLbSjgsJ7wqKDtZ3U="},
			proto.Identity{Scheme: "ip", ID: pick(g, "127.0.0.1", "127.0.0.0/8", "127.0.0.2/31", "0.0.0.0/0", "10.0.0.01")})
		if g.oneIn(12) {
			who = proto.Identity{
				Scheme: pick(g, "world", "digest", "ip", "nonsense"),
				ID:     pick(g, "bob", "a:b:c", "a:", ":b", "a:b:", "1.2.3", "1.2.3.4/33", "1.2.3.256", "::1"),
			}
		}
		acl = append(acl, proto.ACL{Perms: pick(g, proto.PermAll, proto.PermAll, proto.Perms(g.IntN(32))), Identity: who})
	}
	return acl
}

func (g *generator) create(inMulti bool) proto.Request {
	mode := pick(g, proto.Persistent, proto.Persistent, proto.EphemeralSequential, proto.CreateMode(g.IntN(7)), proto.CreateMode(g.IntN(7)))
	req := proto.Request{Op: mode.Op(), Path: g.newPath(), Data: g.data(), Mode: mode, ACL: proto.OpenACL}
	if !proto.Within(req.Path, g.root) || req.Path == g.root {
		req.Mode = proto.Persistent // a sequence number would lead out of the root
		req.Op = proto.OpCreate
	}
	if g.oneIn(6) {
		req.ACL = g.acl()
	}
	switch {
	case req.Op == proto.OpCreateTTL:
		req.TTL = pick[int64](g, 1, 1000, 1000, proto.MaxTTL, proto.MaxTTL+1, 0)
	case inMulti:
	case g.oneIn(30):
		req.Op, req.Mode = proto.OpCreate, pick(g, proto.Container, proto.PersistentWithTTL, 7, -1)
	case req.Op == proto.OpCreate && g.oneIn(2):
		req.Op = proto.OpCreate2
	}
	return req
}

func (g *generator) write(inMulti bool) proto.Request {
	req := proto.Request{Op: proto.OpDelete, Path: g.path(), Version: g.version()}
	switch roll := g.IntN(10); {
	case roll < 4:
		return g.create(inMulti)
	case roll < 6:
		req.Op, req.Data = proto.OpSetData, g.data()
	case roll < 7 && inMulti:
		req.Op = proto.OpCheck
	case req.Path == g.root:
		req.Version = -2 // the root stays
	}
	return req
}

// family is the kind of watch that the connection uses on a path; DataWatch stands for all one-shot watches.
func (g *generator) family(path string) proto.WatchKind {
	key := watchKey{g.connection, path}
	if g.families[key] == "" {
		g.families[key] = pick(g, proto.DataWatch, proto.DataWatch, proto.DataWatch, proto.PersistentWatch, proto.RecursiveWatch)
	}
	return g.families[key]
}

func (g *generator) read(ops ...proto.Op) proto.Request {
	path := g.path()
	return proto.Request{Op: pick(g, ops...), Path: path, Watch: g.family(path) == proto.DataWatch && !g.oneIn(3)}
}

func (g *generator) aboutWatches() proto.Request {
	path, kind := g.path(), pick(g, proto.WatchChildren, proto.WatchData, proto.WatchAny)
	switch family := g.family(path); {
	case g.oneIn(4):
		own := fmt.Sprint("/watched-by-", g.connection)
		return proto.Request{Op: pick(g, proto.OpExists, proto.OpCheckWatches, proto.OpRemoveWatches), Path: own, Watch: true, WatchType: kind}
	case family == proto.DataWatch:
		return proto.Request{Op: proto.OpRemoveWatches, Path: path, WatchType: kind}
	case g.oneIn(5):
		return proto.Request{Op: proto.OpRemoveWatches, Path: path, WatchType: proto.WatchAny}
	default:
		return proto.Request{Op: proto.OpAddWatch, Path: path, Recursive: family == proto.RecursiveWatch}
	}
}

func (g *generator) setWatches(zxid int64) proto.Request {
	set := &proto.WatchSet{LastZxid: zxid - g.Int64N(40)}
	for range g.IntN(8) {
		path := g.path()
		lists := map[proto.WatchKind]*[]string{
			proto.DataWatch:       pick(g, &set.Data, &set.Exist, &set.Child),
			proto.PersistentWatch: &set.Persistent, proto.RecursiveWatch: &set.Recursive,
		}
		list := lists[g.family(path)]
		*list = append(*list, path)
	}
	return proto.Request{Op: pick(g, proto.OpSetWatches, proto.OpSetWatches2), Watches: set}
}

func (g *generator) several(op proto.Op, one func() proto.Request) proto.Request {
	req := proto.Request{Op: op}
	for range pick(g, 0, 1, 1, 2, 2, 2, 3, 4) {
		req.Ops = append(req.Ops, one())
	}
	return req
}

func (g *generator) request(zxid int64) proto.Request {
	switch roll := g.IntN(100); {
	case roll < 36:
		return g.write(false)
	case roll < 46:
		return g.several(proto.OpMulti, func() proto.Request { return g.write(true) })
	case roll < 74:
		return g.read(proto.OpExists, proto.OpGetData, proto.OpGetChildren, proto.OpGetChildren2)
	case roll < 80:
		return g.read(proto.OpGetACL, proto.OpGetACL, proto.OpGetAllChildrenNumber, proto.OpSync)
	case roll < 82:
		return g.several(proto.OpMultiRead, func() proto.Request { return g.read(proto.OpGetData, proto.OpGetChildren) })
	case roll < 90:
		return g.aboutWatches()
	case roll < 92:
		return g.setWatches(zxid)
	case roll < 94:
		return proto.Request{Op: proto.OpGetEphemerals, Path: pick(g, "/", "", " / ", g.root+"/a", g.path())}
	case roll < 96:
		if path := g.path(); !slices.Contains([]string{g.root, "/zookeeper", "/zookeeper/quota"}, path) {
			return proto.Request{Op: proto.OpSetACL, Path: path, ACL: pick(g, proto.OpenACL, g.acl()), Version: g.version()}
		}
		return proto.Request{Op: proto.OpGetChildren2, Path: "/"}
	case roll < 98:
		credentials := pick(g, "ann:secret", "ann:other", "bob:x:y", "no colon")
		return proto.Request{Op: proto.OpAuth, Scheme: pick(g, "digest", "digest", "ip"), Data: []byte(credentials)}
	default:
		return proto.Request{Op: pick(g, proto.OpWhoAmI, proto.OpPing)}
	}
}
