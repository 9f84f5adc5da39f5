package jute

import "github.com/zkplayground/zkplayground/internal/zk/proto"

// ReplyHeaderSize is the size of a ReplyHeader on the wire.
const ReplyHeaderSize = 16

// ReplyHeader opens every frame that a server sends after the handshake.
type ReplyHeader struct {
	Xid  int32
	Zxid int64
	Err  proto.Code
}

func appendReplyHeader(dst []byte, h ReplyHeader) []byte {
	return appendInt(appendLong(appendInt(appendInt(dst, int32(0)), h.Xid), h.Zxid), h.Err)
}

func (r *reader) replyHeader() ReplyHeader {
	return ReplyHeader{Xid: r.int(), Zxid: r.long(), Err: proto.Code(r.int())}
}

// DecodeReplyHeader tells a client what a frame answers, or that it is an event.
func DecodeReplyHeader(body []byte) (ReplyHeader, error) {
	r := reader{rest: body}
	header := r.replyHeader()
	return header, r.err
}

// AppendResponse adds a reply, whose shape follows res.Op. One with an error has no body.
func AppendResponse(dst []byte, xid int32, res *proto.Response) []byte {
	start := len(dst)
	dst = appendReplyHeader(dst, ReplyHeader{Xid: xid, Zxid: res.Zxid, Err: res.Err})
	if res.Err == proto.OK {
		dst = appendResponseBody(dst, res)
	}
	return seal(dst, start)
}

func appendResponseBody(dst []byte, res *proto.Response) []byte {
	switch res.Op {
	case proto.OpCreate, proto.OpSync:
		dst = appendString(dst, res.Path)
	case proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		dst = appendStat(appendString(dst, res.Path), res.Stat)
	case proto.OpExists, proto.OpSetData, proto.OpSetACL:
		dst = appendStat(dst, res.Stat)
	case proto.OpGetData:
		dst = appendStat(appendBuffer(dst, res.Data), res.Stat)
	case proto.OpGetACL:
		dst = appendStat(appendVector(dst, res.ACL, appendACL), res.Stat)
	case proto.OpGetChildren, proto.OpGetEphemerals:
		dst = appendVector(dst, res.Children, appendString)
	case proto.OpGetChildren2:
		dst = appendStat(appendVector(dst, res.Children, appendString), res.Stat)
	case proto.OpGetAllChildrenNumber:
		dst = appendInt(dst, res.Count)
	case proto.OpWhoAmI:
		dst = appendVector(dst, res.Identities, appendIdentity)
	case proto.OpAddWatch, proto.OpError:
		dst = appendInt(dst, res.Err)
	case proto.OpMulti, proto.OpMultiRead:
		for i := range res.Results {
			result := &res.Results[i]
			dst = appendResponseBody(appendMultiHeader(dst, result.Op, false, result.Err), result)
		}
		dst = appendMultiEnd(dst)
	}
	return dst
}

// DecodeResponse reads the reply to a request with the opcode op, which the wire does not repeat.
func DecodeResponse(body []byte, op proto.Op) (proto.Response, error) {
	r := reader{rest: body}
	header := r.replyHeader()
	res := proto.Response{Op: op, Err: header.Err, Zxid: header.Zxid}
	if r.err == nil && res.Err == proto.OK {
		r.responseBody(&res)
	}
	return res, r.err
}

func (r *reader) responseBody(res *proto.Response) {
	switch res.Op {
	case proto.OpCreate, proto.OpSync:
		res.Path = r.string()
	case proto.OpCreate2, proto.OpCreateContainer, proto.OpCreateTTL:
		res.Path, res.Stat = r.string(), r.stat()
	case proto.OpExists, proto.OpSetData, proto.OpSetACL:
		res.Stat = r.stat()
	case proto.OpGetData:
		res.Data, res.Stat = r.buffer(), r.stat()
	case proto.OpGetACL:
		res.ACL, res.Stat = r.acl(), r.stat()
	case proto.OpGetChildren, proto.OpGetEphemerals:
		res.Children = r.strings()
	case proto.OpGetChildren2:
		res.Children, res.Stat = r.strings(), r.stat()
	case proto.OpGetAllChildrenNumber:
		res.Count = r.int()
	case proto.OpWhoAmI:
		res.Identities = r.identities()
	case proto.OpError:
		res.Err = proto.Code(r.int())
	case proto.OpMulti, proto.OpMultiRead:
		res.Results = r.multiResults()
	}
}

func (r *reader) multiResults() []proto.Response {
	var results []proto.Response
	for op, more := r.multiHeader(); more; op, more = r.multiHeader() {
		if op != proto.OpError && !allowedInMulti(op) {
			r.fail()
			return nil
		}
		results = append(results, proto.Response{Op: op})
		r.responseBody(&results[len(results)-1])
	}
	return results
}

// AppendEvent adds a watch event. Its zxid is -1 before ZooKeeper 3.9, and from then on that of the change.
func AppendEvent(dst []byte, zxid int64, event proto.Event) []byte {
	start := len(dst)
	dst = appendReplyHeader(dst, ReplyHeader{Xid: XidEvent, Zxid: zxid})
	return seal(appendString(appendInt(appendInt(dst, event.Type), event.State), event.Path), start)
}

// DecodeEvent reads a frame whose xid is XidEvent.
func DecodeEvent(body []byte) (proto.Event, error) {
	r := reader{rest: body}
	r.replyHeader()
	event := proto.Event{Type: proto.EventType(r.int()), State: proto.State(r.int()), Path: r.string()}
	return event, r.err
}
