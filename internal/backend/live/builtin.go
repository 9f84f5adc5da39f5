package live

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// builtIns are the nodes that every ZooKeeper starts with, besides "/". A sandbox shows them without having them.
var builtIns = []proto.Node{
	{Path: "/zookeeper", Data: []byte{}, ACL: proto.OpenACL, Stat: proto.Stat{Cversion: -2, NumChildren: 2}},
	{
		Path: proto.ConfigNode, Data: []byte{}, Stat: proto.Stat{Aversion: -1},
		ACL: []proto.ACL{{Perms: proto.PermRead, Identity: proto.Anyone}},
	},
	{Path: "/zookeeper/quota", Data: []byte{}, ACL: proto.OpenACL},
}

func findBuiltIn(path string) int {
	return slices.IndexFunc(builtIns, func(node proto.Node) bool { return node.Path == path })
}

func isBuiltIn(path string) bool { return findBuiltIn(path) >= 0 }

// builtInRefusal guards the sandbox's own node, and keeps the built-in nodes read-only.
func builtInRefusal(request *proto.Request) proto.Code {
	parent, _ := proto.Split(request.Path)
	builtIn := isBuiltIn(request.Path)
	permanent := builtIn || request.Path == "/"
	switch op := request.Op; {
	case op.IsCreate() && permanent && !isSequential(request):
		return proto.NodeExists
	case op.IsCreate() && isBuiltIn(parent), builtIn && (op == proto.OpSetData || op == proto.OpSetACL):
		return proto.NoAuth
	case op == proto.OpDelete && permanent:
		return proto.BadArguments
	case op == proto.OpCheck && builtIn && request.Version != 0 && request.Version != proto.AnyVersion:
		return proto.BadVersion
	default:
		return proto.OK
	}
}

// readBuiltIn answers a request if it reads a built-in node.
func readBuiltIn(request *proto.Request) (proto.Response, bool) {
	i := findBuiltIn(request.Path)
	if i < 0 {
		return proto.Response{}, false
	}
	node := builtIns[i]
	var children []string
	if node.Stat.NumChildren > 0 {
		children = []string{"config", "quota"}
	}
	response := proto.Response{Op: request.Op}
	switch request.Op {
	case proto.OpExists:
		response.Stat = &node.Stat
	case proto.OpGetData:
		response.Data, response.Stat = node.Data, &node.Stat
	case proto.OpGetACL:
		response.ACL, response.Stat = slices.Clone(node.ACL), &node.Stat
	case proto.OpGetChildren:
		response.Children = children
	case proto.OpGetChildren2:
		response.Children, response.Stat = children, &node.Stat
	case proto.OpGetAllChildrenNumber:
		response.Count = node.Stat.NumChildren
	default:
		return proto.Response{}, false
	}
	return response, true
}

// asRealRoot makes a reply about the sandbox's own node read as one about a fresh ZooKeeper's "/".
func asRealRoot(op proto.Op, response *proto.Response, peak int) {
	if stat := response.Stat; stat != nil {
		stat.NumChildren++
		stat.Cversion--
		if stat.Mzxid == stat.Czxid {
			stat.Mzxid, stat.Mtime = 0, 0
		}
		if stat.Pzxid == stat.Czxid {
			stat.Pzxid = 0
		}
		stat.Czxid, stat.Ctime = 0, 0
	}
	switch op {
	case proto.OpGetAllChildrenNumber:
		response.Count += int32(len(builtIns))
	case proto.OpGetChildren, proto.OpGetChildren2:
		response.Children = withBuiltInChild(response.Children, peak)
	}
}

// withBuiltInChild lists the root's children as a HashSet would that held "zookeeper" first.
// Such a set never shrinks, so its order depends on the most children it ever had.
func withBuiltInChild(children []string, peak int) []string {
	capacity := 8
	for peak+1 > capacity*3/4 {
		capacity *= 2
	}
	set := javaset.New(capacity).With("zookeeper")
	for _, name := range children {
		set = set.With(name)
	}
	return set.Append(nil)
}

func listsRoot(request *proto.Request) bool {
	if request.Op == proto.OpMultiRead {
		return slices.ContainsFunc(request.Ops, func(part proto.Request) bool { return listsRoot(&part) })
	}
	return request.Path == "/" && (request.Op == proto.OpGetChildren || request.Op == proto.OpGetChildren2)
}
