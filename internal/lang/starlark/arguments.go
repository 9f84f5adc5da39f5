package starlark

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// These types implement starlark.Unpacker for the arguments of zk calls.

type dataArgument []byte

func (d *dataArgument) Unpack(value starlark.Value) error {
	switch value := value.(type) {
	case starlark.NoneType:
	case starlark.String:
		*d = append([]byte{}, value...)
	case starlark.Bytes:
		*d = append([]byte{}, value...)
	default:
		return badArgument("data", value, "data")
	}
	return nil
}

type modeArgument proto.CreateMode

func (m *modeArgument) Unpack(value starlark.Value) error {
	name, _ := starlark.AsString(value)
	for mode := range proto.PersistentSequentialWithTTL + 1 {
		if name == mode.String() {
			*m = modeArgument(mode)
			return nil
		}
	}
	return badArgument("mode", value, "mode")
}

type watchModeArgument bool

func (recursive *watchModeArgument) Unpack(value starlark.Value) error {
	name, _ := starlark.AsString(value)
	if name != persistentRecursive && name != proto.Persistent.String() {
		return badArgument("mode", value, "watch-mode")
	}
	*recursive = name == persistentRecursive
	return nil
}

type watchTypeArgument proto.WatchType

var watchTypes = map[string]proto.WatchType{"children": proto.WatchChildren, "data": proto.WatchData, "any": proto.WatchAny}

func (t *watchTypeArgument) Unpack(value starlark.Value) error {
	name, _ := starlark.AsString(value)
	if *t = watchTypeArgument(watchTypes[strings.ToLower(name)]); *t == 0 {
		return badArgument("type", value, "watch-type")
	}
	return nil
}

type aclArgument []proto.ACL

func (a *aclArgument) Unpack(value starlark.Value) error {
	list, ok := value.(*starlark.List)
	if !ok || list.Len() == 0 {
		return badArgument("acl", value, "acl")
	}
	for item := range list.Elements() {
		written, _ := starlark.AsString(item)
		entry, ok := parseACL(written)
		if !ok {
			return badArgument("acl", item, "acl")
		}
		*a = append(*a, entry)
	}
	return nil
}

func (a aclArgument) orOpen() []proto.ACL {
	if a == nil {
		return proto.OpenACL
	}
	return a
}

func parseACL(written string) (proto.ACL, bool) {
	first, last := strings.IndexByte(written, ':'), strings.LastIndexByte(written, ':')
	if first == last {
		return proto.ACL{}, false
	}
	entry := proto.ACL{Identity: proto.Identity{Scheme: written[:first], ID: written[first+1 : last]}}
	for _, letter := range written[last+1:] {
		perm, ok := proto.PermOf(letter)
		if !ok {
			return entry, false
		}
		entry.Perms |= perm
	}
	return entry, true
}
