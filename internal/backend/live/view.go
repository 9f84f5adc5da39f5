package live

import (
	"slices"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// view translates between what a caller sees and what ZooKeeper holds. Every request of a caller passes inward,
// which is what confines it.
type view struct {
	prefix  string      // a sandbox or a chroot; empty for neither
	sandbox sandbox     // empty without one
	janitor []proto.ACL // lets the clean-up into a sandbox's nodes
	// holdReaper keeps ZooKeeper from removing containers and TTL nodes, because its clock is not the caller's.
	holdReaper bool
}

func (v *view) realPath(path string) string { return below(v.prefix, path) }

func (v *view) callerPath(path string) string {
	if path == v.prefix {
		return "/"
	}
	return strings.TrimPrefix(path, v.prefix)
}

func hasPath(op proto.Op) bool {
	switch op {
	case proto.OpDelete, proto.OpSetData, proto.OpGetACL, proto.OpSetACL, proto.OpSync, proto.OpCheck,
		proto.OpCheckWatches, proto.OpRemoveWatches, proto.OpGetEphemerals, proto.OpGetAllChildrenNumber, proto.OpAddWatch:
		return true
	default:
		return op.IsCreate() || leavesWatch(op)
	}
}

func fitsMulti(multi, op proto.Op) bool {
	if multi == proto.OpMultiRead {
		return op == proto.OpGetData || op == proto.OpGetChildren
	}
	return op.IsCreate() || op == proto.OpDelete || op == proto.OpSetData || op == proto.OpCheck
}

// refusal is the error of a request that must not reach ZooKeeper, or OK.
func (v *view) refusal(request *proto.Request) proto.Code {
	switch op := request.Op; op {
	case proto.OpAuth, proto.OpWhoAmI, proto.OpCloseSession, proto.OpPing:
	case proto.OpMulti, proto.OpMultiRead:
		if slices.ContainsFunc(request.Ops, func(part proto.Request) bool { return !fitsMulti(op, part.Op) }) {
			return proto.MarshallingError
		}
	case proto.OpSetWatches, proto.OpSetWatches2:
		if set := request.Watches; set != nil {
			for _, path := range slices.Concat(set.Data, set.Exist, set.Child, set.Persistent, set.Recursive) {
				if proto.ValidatePath(path, false) != nil {
					return proto.BadArguments
				}
			}
		}
	default:
		switch {
		case !hasPath(op):
			return proto.Unimplemented
		case v.prefix != "" && proto.ValidatePath(request.Path, isSequential(request)) != nil:
			return proto.BadArguments
		case v.sandbox != "":
			return builtInRefusal(request)
		}
	}
	return proto.OK
}

func isSequential(request *proto.Request) bool {
	return request.Op.IsCreate() && request.Mode.IsSequential()
}

// ownAnswer is the reply to a request that the view answers by itself. A stand-in is sent all the same,
// for the zxid and so that a broken connection shows.
func (v *view) ownAnswer(request *proto.Request) (proto.Response, bool) {
	code := v.refusal(request)
	if request.Op == proto.OpCheck {
		code = proto.Unimplemented // outside a multi, which no client sends
	}
	if code != proto.OK || request.Op == proto.OpPing {
		return proto.Response{Op: request.Op, Err: code}, true
	}
	if v.sandbox == "" {
		return proto.Response{}, false
	}
	return readBuiltIn(request)
}

// inward returns the request to send.
func (v *view) inward(request *proto.Request) proto.Request {
	if v.refusal(request) == proto.NodeExists {
		return v.doomedCreate(request)
	}
	if answer, ok := v.ownAnswer(request); ok {
		if answer.Err == proto.OK && request.Watch && leavesWatch(request.Op) {
			// A built-in node never changes, and its real path never exists, so this watch never fires.
			return proto.Request{Op: proto.OpExists, Path: v.realPath(request.Path), Watch: true}
		}
		return proto.Request{Op: proto.OpExists, Path: v.realPath("/")}
	}
	sent := v.translate(request)
	if request.Op == proto.OpMulti || request.Op == proto.OpMultiRead {
		sent.Ops = make([]proto.Request, len(request.Ops))
		for i := range request.Ops {
			sent.Ops[i] = v.inwardPart(&request.Ops[i])
		}
	}
	return sent
}

// inwardPart lets ZooKeeper itself fail a multi at a refused operation, so that an earlier failure still wins.
func (v *view) inwardPart(part *proto.Request) proto.Request {
	const noSuchVersion = -2
	switch refused := v.refusal(part) != proto.OK; {
	case v.refusal(part) == proto.NodeExists:
		return v.doomedCreate(part)
	case refused && part.Op.IsWrite():
		return proto.Request{Op: proto.OpCheck, Path: v.realPath("/"), Version: noSuchVersion}
	case refused:
		return proto.Request{Op: proto.OpGetData, Path: v.realPath("/")}
	case part.Op == proto.OpCheck && v.sandbox != "" && isBuiltIn(part.Path):
		return proto.Request{Op: proto.OpCheck, Path: v.realPath("/"), Version: proto.AnyVersion}
	default:
		sent := v.translate(part)
		sent.Watch = false // ZooKeeper's multiRead sets none
		return sent
	}
}

// doomedCreate stands in for the create of a built-in node. ZooKeeper looks at the ACL and at the permission
// to create before it finds the trailing slash, and those errors come before NodeExists too.
func (v *view) doomedCreate(request *proto.Request) proto.Request {
	sent := v.translate(request)
	sent.Path = v.prefix + "/"
	return sent
}

// outranks reports whether the error that a stand-in met comes before the view's own.
func outranks(met, own proto.Code) bool {
	return met == proto.ConnectionLoss || own == proto.NodeExists && met != proto.BadArguments
}

func (v *view) translate(request *proto.Request) proto.Request {
	sent := *request
	sent.Path = v.realPath(request.Path)
	if isSequential(request) || request.Op == proto.OpGetEphemerals {
		sent.Path = v.prefix + request.Path // here "/" is the start of a name, which must not make a sibling of the prefix
	}
	if request.Watches != nil {
		sent.Watches = v.inwardWatches(*request.Watches)
	}
	// An empty list is left for ZooKeeper to refuse, and an open one admits the janitor already.
	if v.sandbox != "" && len(request.ACL) > 0 && !slices.Contains(request.ACL, proto.OpenACL[0]) {
		sent.ACL = append(slices.Clip(request.ACL), v.janitor...)
	}
	if v.holdReaper && isContainer(request) {
		sent.Op, sent.Mode = proto.OpCreate2, proto.Persistent
	}
	if v.holdReaper && isTTL(request) && request.TTL > 0 && request.TTL <= proto.MaxTTL {
		sent.TTL = proto.MaxTTL
	}
	return sent
}

func isContainer(request *proto.Request) bool {
	return request.Op == proto.OpCreateContainer && request.Mode == proto.Container
}

func isTTL(request *proto.Request) bool {
	return request.Op == proto.OpCreateTTL && request.Mode.HasTTL()
}

func (v *view) inwardWatches(set proto.WatchSet) *proto.WatchSet {
	if v.sandbox != "" {
		// ZooKeeper would report a built-in node as deleted.
		set.Data = slices.DeleteFunc(slices.Clone(set.Data), isBuiltIn)
		set.Child = slices.DeleteFunc(slices.Clone(set.Child), isBuiltIn)
	}
	for _, list := range []*[]string{&set.Data, &set.Exist, &set.Child, &set.Persistent, &set.Recursive} {
		paths := make([]string, len(*list))
		for i, path := range *list {
			paths[i] = v.realPath(path)
		}
		*list = paths
	}
	return &set
}

// outward turns the reply to inward(request) into the reply to request.
// rootPeak is the most children that the sandbox's own node has had at once.
func (v *view) outward(request *proto.Request, response proto.Response, rootPeak int) proto.Response {
	if answer, ok := v.ownAnswer(request); ok && !outranks(response.Err, answer.Err) {
		answer.Zxid = response.Zxid
		return answer
	}
	response.Op = request.Op
	if response.Err != proto.OK {
		return response
	}
	v.untranslate(request, &response, rootPeak)
	for i := range min(len(response.Results), len(request.Ops)) {
		v.outwardPart(&request.Ops[i], &response.Results[i], response.Zxid, rootPeak)
	}
	return response
}

func (v *view) outwardPart(part *proto.Request, result *proto.Response, zxid int64, rootPeak int) {
	answer, own := v.ownAnswer(part)
	switch code := v.refusal(part); {
	case own && !part.Op.IsWrite():
		if *result = answer; answer.Err != proto.OK {
			result.Op = proto.OpError
		}
	case result.Op != proto.OpError:
		v.untranslate(part, result, rootPeak)
		if v.holdReaper && isContainer(part) && result.Stat == nil {
			// ZooKeeper 3.8 answers the plain create that stood in for the container without a Stat.
			now := time.Now().UnixMilli()
			result.Op = proto.OpCreate2
			result.Stat = &proto.Stat{Czxid: zxid, Mzxid: zxid, Pzxid: zxid, Ctime: now, Mtime: now, DataLength: int32(len(part.Data))}
		}
	case code != proto.OK && result.Err != proto.OK && result.Err != proto.RuntimeInconsistency && !outranks(result.Err, code):
		result.Err = code
	}
}

func (v *view) untranslate(request *proto.Request, response *proto.Response, rootPeak int) {
	if response.Path != "" {
		response.Path = v.callerPath(response.Path)
	}
	if request.Op == proto.OpGetEphemerals {
		for i, path := range response.Children {
			response.Children[i] = v.callerPath(path)
		}
	}
	if v.sandbox == "" {
		return
	}
	response.ACL = slices.DeleteFunc(response.ACL, isJanitor)
	if request.Path == "/" && !request.Op.IsCreate() {
		asRealRoot(request.Op, response, rootPeak)
	}
}
