package recipe

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// World is the truth about a run, as checks, facts and panels see it.
type World struct {
	Snapshot backend.Snapshot
	Clients  []ClientView
	Store    Store
	Owner    func(sessionID int64) string
	Past     *Past // nil for checks
	Memo     *Memo // nil outside a search

	sum digest.Sum // zero until a Memo needs it
}

// ClientView is one client of a World. What a check can read of it must be in digestWorld.
type ClientView struct {
	Name       string
	State      *State // nil without a recipe
	Alive      bool
	Done       bool
	Paused     bool
	HasSession bool
	Connection string
	SessionID  int64
	Member     int
	Entered    int
	Wakeups    int
	Process    string
	Sessions   int
	Inside     []string
}

type worldValue struct {
	opaque
	*World
}

var worldFields = []string{"stat", "data", "children", "owner", "store", "inside", "leader", "clients", "calls", "events"}

func (worldValue) Type() string   { return "world" }
func (worldValue) String() string { return "world" }

func (w worldValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "stat", "data", "children", "owner":
		return builtin(name, w.readTree), nil
	case "store":
		return builtin(name, w.readStore), nil
	case "inside":
		return builtin(name, w.readSection), nil
	case "calls", "events":
		return w.Past.list(name)
	case "leader":
		for _, member := range w.Snapshot.Members {
			if member.Role == backend.Leader || member.Role == backend.Standalone {
				return starlark.MakeInt(member.ID), nil
			}
		}
		return starlark.None, nil
	case "clients":
		clients := starlark.NewDict(len(w.Clients))
		for i := range w.Clients {
			_ = clients.SetKey(starlark.String(w.Clients[i].Name), clientValue{ClientView: &w.Clients[i]})
		}
		return clients, nil
	}
	return nil, noField("world", name, worldFields)
}

func (w worldValue) readTree(c call) (starlark.Value, error) {
	var path string
	if err := c.unpack("path", &path); err != nil {
		return nil, err
	}
	var children []string
	for i := range w.Snapshot.Nodes {
		node := &w.Snapshot.Nodes[i]
		if parent, name := proto.Split(node.Path); parent == path && name != "" {
			children = append(children, name)
		}
		switch {
		case node.Path != path:
		case c.name == "stat":
			return statValue(&node.Stat), nil
		case c.name == "data":
			return textOrNone(node.Data), nil
		case c.name == "owner":
			return nameOrNone(w.Owner(node.Stat.EphemeralOwner)), nil
		}
	}
	if c.name == "children" {
		return stringList(children), nil
	}
	return starlark.None, nil
}

func (w worldValue) readSection(c call) (starlark.Value, error) {
	var section string
	err := c.unpack("name", &section)
	var names []string
	for i := range w.Clients {
		if slices.Contains(w.Clients[i].Inside, section) {
			names = append(names, w.Clients[i].Name)
		}
	}
	return stringList(names), err
}

func (w worldValue) readStore(c call) (starlark.Value, error) {
	var key string
	var fallback starlark.Value = starlark.None
	if err := c.unpack("key", &key, "default?", &fallback); err != nil || !w.Store.Has(key) {
		return fallback, err
	}
	return thawed(w.Store.get(key)), nil
}

type clientValue struct {
	opaque
	*ClientView
}

var clientFields = []string{
	"name", "state", "alive", "done", "paused", "connection", "has_session", "session_id", "member", "entered", "wakeups",
	"process", "sessions",
}

func (clientValue) Type() string     { return "client" }
func (c clientValue) String() string { return c.Name }

func (c clientValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "name":
		return starlark.String(c.Name), nil
	case "state":
		if c.State == nil {
			return &stateObject{frozen: true}, nil
		}
		return c.State.object, nil
	case "alive":
		return starlark.Bool(c.Alive), nil
	case "done":
		return starlark.Bool(c.Done), nil
	case "paused":
		return starlark.Bool(c.Paused), nil
	case "connection":
		return nameOrNone(c.Connection), nil
	case "has_session":
		return starlark.Bool(c.HasSession), nil
	case "session_id":
		return starlark.MakeInt64(c.SessionID), nil
	case "member":
		return numberOrNone(c.Member), nil
	case "entered":
		return starlark.MakeInt(c.Entered), nil
	case "process":
		return starlark.String(c.Process), nil
	case "sessions":
		return starlark.MakeInt(c.Sessions), nil
	case "wakeups":
		return starlark.MakeInt(c.Wakeups), nil
	}
	return nil, noField("client", name, clientFields)
}
