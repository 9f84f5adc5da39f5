package starlark

import (
	"go.starlark.net/starlark"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

var methods = map[string]proto.Op{
	"create": proto.OpCreate, "delete": proto.OpDelete, "exists": proto.OpExists, "get_data": proto.OpGetData,
	"set_data": proto.OpSetData, "get_children": proto.OpGetChildren2, "get_acl": proto.OpGetACL,
	"set_acl": proto.OpSetACL, "sync": proto.OpSync, "multi": proto.OpMulti, "add_watch": proto.OpAddWatch,
	"remove_watches": proto.OpRemoveWatches, "check_watches": proto.OpCheckWatches, "add_auth": proto.OpAuth,
	"who_am_i": proto.OpWhoAmI, "get_ephemerals": proto.OpGetEphemerals, "close": proto.OpCloseSession,
	"get_all_children_number": proto.OpGetAllChildrenNumber,
}

// buildRequest reads a call's arguments, and refuses what the Java client would refuse before sending.
func buildRequest(c call) (r proto.Request, watch starlark.Value, err error) {
	var known bool
	if r.Op, known = methods[c.name]; !known {
		r.Op = proto.OpCheck // only inside a multi
	}
	data, acl := (*dataArgument)(&r.Data), (*aclArgument)(&r.ACL)
	switch r.Op {
	case proto.OpCreate:
		err = readCreate(c, &r)
	case proto.OpExists, proto.OpGetData, proto.OpGetChildren2:
		err = c.unpack("path", &r.Path, "watch?", &watch)
	case proto.OpDelete, proto.OpCheck:
		r.Version = proto.AnyVersion
		err = c.unpack("path", &r.Path, "version?", &r.Version)
	case proto.OpSetData:
		r.Version = proto.AnyVersion
		err = c.unpack("path", &r.Path, "data", data, "version?", &r.Version)
	case proto.OpSetACL:
		r.Version = proto.AnyVersion
		err = c.unpack("path", &r.Path, "acl", acl, "version?", &r.Version)
	case proto.OpAddWatch:
		r.Recursive = true
		err = c.unpack("path", &r.Path, "watch", &watch, "mode?", (*watchModeArgument)(&r.Recursive))
	case proto.OpRemoveWatches, proto.OpCheckWatches:
		r.WatchType = proto.WatchAny
		err = c.unpack("path", &r.Path, "type?", (*watchTypeArgument)(&r.WatchType))
	case proto.OpGetEphemerals:
		r.Path = "/"
		err = c.unpack("prefix?", &r.Path)
	case proto.OpAuth:
		err = c.unpack("scheme", &r.Scheme, "auth", data)
		return r, nil, err
	case proto.OpMulti:
		err = readMulti(c, &r)
		return r, nil, err
	case proto.OpWhoAmI, proto.OpCloseSession:
		return r, nil, c.unpack()
	default:
		err = c.unpack("path", &r.Path)
	}
	if err == nil {
		err = proto.ValidatePath(r.Path, r.Mode.IsSequential())
	}
	return r, watch, err
}

func readCreate(c call, r *proto.Request) error {
	var acl aclArgument
	if err := c.unpack("path", &r.Path, "data?", (*dataArgument)(&r.Data), "mode?", (*modeArgument)(&r.Mode),
		"acl??", &acl, "ttl??", &r.TTL); err != nil {
		return err
	}
	if r.Mode.HasTTL() != (r.TTL != 0) || r.TTL < 0 || r.TTL > proto.MaxTTL {
		return text.M("recipe.ttl")
	}
	r.Op, r.ACL = r.Mode.Op(), acl.orOpen()
	return nil
}

// multiOp is a request that op.create and the like have made for a multi.
type multiOp struct {
	opaque
	request proto.Request
}

func (*multiOp) Type() string     { return "op" }
func (o *multiOp) String() string { return "op." + o.request.Op.String() + "(" + o.request.Path + ")" }

func multiOps() starlark.Value {
	build := func(c call) (starlark.Value, error) {
		request, watch, err := buildRequest(c)
		if err == nil && watch != nil {
			err = text.M("recipe.multi-watch")
		}
		if request.Op == proto.OpGetChildren2 {
			request.Op = proto.OpGetChildren
		}
		return &multiOp{request: request}, err
	}
	return withMethods("op", map[string]function{
		"create": build, "delete": build, "set_data": build, "check": build, "get_data": build, "get_children": build,
	})
}

func readMulti(c call, r *proto.Request) error {
	var ops starlark.Indexable
	if err := c.unpack("ops", &ops); err != nil {
		return err
	}
	for i := range ops.Len() {
		op, ok := ops.Index(i).(*multiOp)
		if !ok {
			return badArgument("ops", ops.Index(i), "op")
		}
		if i > 0 && op.request.Op.IsWrite() != r.Ops[0].Op.IsWrite() {
			return text.M("recipe.multi-mixed")
		}
		if !op.request.Op.IsWrite() {
			r.Op = proto.OpMultiRead
		}
		r.Ops = append(r.Ops, op.request)
	}
	return nil
}
