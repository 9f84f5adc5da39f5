package recipe

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// DefaultTimeout is the session timeout that a client asks for, in milliseconds.
const DefaultTimeout = 10_000

// FaultKinds are the faults that the bug finder knows.
var FaultKinds = []string{
	"crash", "restart", "close", "expire", "cut", "pause", "lose-request", "lose-reply", "stop", "partition", "hold",
}

// CheckFaultKind refuses a name that is not in FaultKinds.
func CheckFaultKind(kind string) error {
	if slices.Contains(FaultKinds, kind) {
		return nil
	}
	if near := suggest.Nearest(kind, FaultKinds); near != "" {
		return text.M("recipe.fault-near", "name", kind, "near", near)
	}
	return text.M("recipe.fault", "name", kind)
}

// counts reports whether a declaration takes effect. Each client runs the top level again, and then it does not.
func (c call) counts(inChecks bool) (bool, error) {
	if !c.declaring && c.starting == nil {
		return false, text.M("recipe.top-level", "name", c.name)
	}
	if c.checksOnly && !inChecks {
		return false, text.M("recipe.not-in-checks", "name", c.name)
	}
	return c.declaring, nil
}

func declareNode(c call) (starlark.Value, error) {
	if counts, err := c.counts(false); !counts {
		return starlark.None, err
	}
	var path string
	var data dataArgument
	var acl aclArgument
	if err := c.unpack("path", &path, "data?", &data, "acl??", &acl); err != nil {
		return nil, err
	}
	if err := proto.ValidatePath(path, false); err != nil {
		return nil, err
	}
	if path == "/" || proto.Within(path, "/zookeeper") {
		return nil, text.M("recipe.built-in-node", "path", path)
	}
	node := c.program.node(path)
	node.Data, node.ACL = data, acl.orOpen()
	if len(c.program.Nodes) > MaxNodes {
		return nil, text.M("recipe.too-many-nodes", "limit", MaxNodes)
	}
	return starlark.None, nil
}

// node finds a declared node, or adds it after its parents.
func (p *Program) node(path string) *Node {
	if i := slices.IndexFunc(p.Nodes, func(n Node) bool { return n.Path == path }); i >= 0 {
		return &p.Nodes[i]
	}
	if parent, _ := proto.Split(path); parent != "/" {
		p.node(parent)
	}
	p.Nodes = append(p.Nodes, Node{Path: path, ACL: proto.OpenACL})
	return &p.Nodes[len(p.Nodes)-1]
}

func declareClient(c call) (starlark.Value, error) {
	counts, err := c.counts(false)
	if err != nil {
		return nil, err
	}
	declared := Client{Timeout: DefaultTimeout, Connected: true}
	var main, watcher starlark.Callable
	servers := starlark.NewList(nil)
	if err := c.unpack("name", &declared.Name, "fn", &main, "timeout?", &declared.Timeout, "watcher??", &watcher,
		"connected?", &declared.Connected, "servers??", &servers, "read_only?", &declared.ReadOnly,
		"process??", &declared.Process); err != nil {
		return nil, err
	}
	if !counts {
		c.starting.adopt(declared.Name, main, watcher)
		return starlark.None, nil
	}
	for server := range servers.Elements() {
		member, err := starlark.AsInt32(server)
		if err != nil || member < 1 || member > trace.MaxMembers {
			return nil, badArgument("servers", servers, "members")
		}
		declared.Members = append(declared.Members, member)
	}
	declared.HasWatcher = watcher != nil
	return starlark.None, c.program.addClient(declared, main)
}

func (p *Program) addClient(declared Client, main starlark.Callable) error {
	fn, isDef := main.(*starlark.Function)
	switch {
	case !trace.ValidName(declared.Name):
		return text.M("recipe.client-name", "name", text.Shorten(declared.Name, 40))
	case slices.ContainsFunc(p.Clients, func(other Client) bool { return other.Name == declared.Name }):
		return text.M("recipe.twice", "name", declared.Name)
	case len(p.Clients) == MaxClients:
		return text.M("recipe.too-many-clients", "limit", MaxClients)
	case declared.Timeout <= 0:
		return badArgument("timeout", starlark.MakeInt(int(declared.Timeout)), "millis")
	case isDef && fn.NumParams() == 0:
		return text.M("recipe.takes-zk", "name", fn.Name())
	}
	p.Clients = append(p.Clients, declared)
	return nil
}

func declareEnsemble(c call) (starlark.Value, error) {
	if counts, err := c.counts(false); !counts {
		return starlark.None, err
	}
	p := c.program
	if err := c.unpack("members", &p.Members, "read_only?", &p.ReadOnly); err != nil {
		return nil, err
	}
	if p.Members < 1 || p.Members > trace.MaxMembers {
		return nil, badArgument("members", starlark.MakeInt(p.Members), "size")
	}
	return starlark.None, nil
}

func declareFaults(c call) (starlark.Value, error) {
	if counts, err := c.counts(true); !counts {
		return starlark.None, err
	}
	if err := starlark.UnpackArgs(c.name, nil, c.kwargs); err != nil {
		return nil, err
	}
	for _, arg := range c.args {
		kind := plain(arg)
		if err := CheckFaultKind(kind); err != nil {
			return nil, err
		}
		c.program.Faults = append(c.program.Faults, kind)
	}
	return starlark.None, nil
}

func declareMayWait(c call) (starlark.Value, error) {
	counts, err := c.counts(true)
	if !counts {
		return starlark.None, err
	}
	c.program.MayWait = true
	return starlark.None, c.unpack()
}

func param(c call) (starlark.Value, error) {
	var name string
	var value int
	if err := c.unpack("name", &name, "default", &value); err != nil {
		return nil, err
	}
	if chosen, ok := c.program.params[name]; ok {
		value = chosen
	}
	return starlark.MakeInt(value), nil
}
