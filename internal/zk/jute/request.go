package jute

import "github.com/zkplayground/zkplayground/internal/zk/proto"

// AppendRequest adds a request. An unknown opcode is sent with no body.
func AppendRequest(dst []byte, xid int32, req *proto.Request) []byte {
	start := len(dst)
	dst = appendInt(appendInt(appendInt(dst, int32(0)), xid), req.Op)
	return seal(appendRequestBody(dst, req), start)
}

func appendRequestBody(dst []byte, req *proto.Request) []byte {
	switch req.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		dst = appendBuffer(appendString(dst, req.Path), req.Data)
		dst = appendInt(appendVector(dst, req.ACL, appendACL), req.Mode)
		if req.Op == proto.OpCreateTTL {
			dst = appendLong(dst, req.TTL)
		}
	case proto.OpDelete, proto.OpCheck:
		dst = appendInt(appendString(dst, req.Path), req.Version)
	case proto.OpExists, proto.OpGetData, proto.OpGetChildren, proto.OpGetChildren2:
		dst = appendBool(appendString(dst, req.Path), req.Watch)
	case proto.OpSetData:
		dst = appendInt(appendBuffer(appendString(dst, req.Path), req.Data), req.Version)
	case proto.OpSetACL:
		dst = appendInt(appendVector(appendString(dst, req.Path), req.ACL, appendACL), req.Version)
	case proto.OpGetACL, proto.OpSync, proto.OpGetEphemerals, proto.OpGetAllChildrenNumber:
		dst = appendString(dst, req.Path)
	case proto.OpCheckWatches, proto.OpRemoveWatches:
		dst = appendInt(appendString(dst, req.Path), req.WatchType)
	case proto.OpAddWatch:
		var mode int32
		if req.Recursive {
			mode = 1
		}
		dst = appendInt(appendString(dst, req.Path), mode)
	case proto.OpAuth:
		dst = appendBuffer(appendString(appendInt(dst, int32(0)), req.Scheme), req.Data)
	case proto.OpSetWatches, proto.OpSetWatches2:
		dst = appendWatchSet(dst, req.Op, req.Watches)
	case proto.OpMulti, proto.OpMultiRead:
		for i := range req.Ops {
			dst = appendRequestBody(appendMultiHeader(dst, req.Ops[i].Op, false, -1), &req.Ops[i])
		}
		dst = appendMultiEnd(dst)
	}
	return dst
}

func appendWatchSet(dst []byte, op proto.Op, set *proto.WatchSet) []byte {
	if set == nil {
		set = &proto.WatchSet{}
	}
	lists := [][]string{set.Data, set.Exist, set.Child, set.Persistent, set.Recursive}
	if op == proto.OpSetWatches {
		lists = lists[:3]
	}
	dst = appendLong(dst, set.LastZxid)
	for _, paths := range lists {
		dst = appendVector(dst, paths, appendString)
	}
	return dst
}

// RequestHeaderSize is the size of a request's xid and opcode.
const RequestHeaderSize = 8

// DecodeRequest overwrites req. Given RequestHeaderSize bytes, xid and req.Op are good even with an error,
// so that a server can answer it.
func DecodeRequest(body []byte, req *proto.Request) (xid int32, err error) {
	r := reader{rest: body}
	xid = r.int()
	*req = proto.Request{Op: proto.Op(r.int())}
	if r.err == nil {
		r.requestBody(req)
	}
	return xid, r.err
}

func (r *reader) requestBody(req *proto.Request) {
	switch req.Op {
	case proto.OpCreate, proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		req.Path, req.Data, req.ACL, req.Mode = r.string(), r.buffer(), r.acl(), proto.CreateMode(r.int())
		if req.Op == proto.OpCreateTTL {
			req.TTL = r.long()
		}
	case proto.OpDelete, proto.OpCheck:
		req.Path, req.Version = r.string(), r.int()
	case proto.OpExists, proto.OpGetData, proto.OpGetChildren, proto.OpGetChildren2:
		req.Path, req.Watch = r.string(), r.bool()
	case proto.OpSetData:
		req.Path, req.Data, req.Version = r.string(), r.buffer(), r.int()
	case proto.OpSetACL:
		req.Path, req.ACL, req.Version = r.string(), r.acl(), r.int()
	case proto.OpGetACL, proto.OpSync, proto.OpGetEphemerals, proto.OpGetAllChildrenNumber:
		req.Path = r.string()
	case proto.OpCheckWatches, proto.OpRemoveWatches:
		req.Path, req.WatchType = r.string(), proto.WatchType(r.int())
	case proto.OpAddWatch:
		req.Path = r.string()
		mode := r.int()
		if req.Recursive = mode == 1; mode != 0 && mode != 1 {
			r.fail()
		}
	case proto.OpAuth:
		r.int()
		req.Scheme, req.Data = r.string(), r.buffer()
	case proto.OpSetWatches, proto.OpSetWatches2:
		req.Watches = &proto.WatchSet{LastZxid: r.long(), Data: r.strings(), Exist: r.strings(), Child: r.strings()}
		if req.Op == proto.OpSetWatches2 {
			req.Watches.Persistent, req.Watches.Recursive = r.strings(), r.strings()
		}
	case proto.OpMulti, proto.OpMultiRead:
		req.Ops = r.multiOps()
	case proto.OpPing, proto.OpWhoAmI, proto.OpCloseSession:
	default:
		r.err = ErrUnknownOp
	}
}

// multiOps refuses a mix of reads and writes, as Java's decoder does.
func (r *reader) multiOps() []proto.Request {
	var ops []proto.Request
	for op, more := r.multiHeader(); more; op, more = r.multiHeader() {
		if !allowedInMulti(op) || len(ops) > 0 && ops[0].Op.IsWrite() != op.IsWrite() {
			r.fail()
			return nil
		}
		ops = append(ops, proto.Request{Op: op})
		r.requestBody(&ops[len(ops)-1])
	}
	return ops
}
