package jute

import (
	"encoding/binary"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// null is the length of a buffer, string or vector that is absent.
const null = -1

func appendInt[T ~int32](dst []byte, v T) []byte {
	return binary.BigEndian.AppendUint32(dst, uint32(v))
}

func appendLong(dst []byte, v int64) []byte { return binary.BigEndian.AppendUint64(dst, uint64(v)) }

func appendBool(dst []byte, v bool) []byte {
	if v {
		return append(dst, 1)
	}
	return append(dst, 0)
}

func appendBuffer(dst, v []byte) []byte {
	if v == nil {
		return appendInt(dst, int32(null))
	}
	return append(appendInt(dst, int32(len(v))), v...)
}

func appendString(dst []byte, v string) []byte { return append(appendInt(dst, int32(len(v))), v...) }

func appendVector[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	dst = appendInt(dst, int32(len(items)))
	for _, item := range items {
		dst = appendItem(dst, item)
	}
	return dst
}

func appendIdentity(dst []byte, v proto.Identity) []byte {
	return appendString(appendString(dst, v.Scheme), v.ID)
}

func appendACL(dst []byte, v proto.ACL) []byte {
	return appendIdentity(appendInt(dst, v.Perms), v.Identity)
}

func appendStat(dst []byte, s *proto.Stat) []byte {
	if s == nil {
		s = &proto.Stat{}
	}
	dst = appendLong(appendLong(dst, s.Czxid), s.Mzxid)
	dst = appendLong(appendLong(dst, s.Ctime), s.Mtime)
	dst = appendInt(appendInt(appendInt(dst, s.Version), s.Cversion), s.Aversion)
	dst = appendLong(dst, s.EphemeralOwner)
	dst = appendInt(appendInt(dst, s.DataLength), s.NumChildren)
	return appendLong(dst, s.Pzxid)
}

// reader yields zero values once it has failed, so a decoder checks err once, at the end.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail() { r.rest, r.err = nil, ErrMalformed }

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) int() int32 {
	if b := r.take(4); b != nil {
		return int32(binary.BigEndian.Uint32(b))
	}
	return 0
}

func (r *reader) long() int64 {
	if b := r.take(8); b != nil {
		return int64(binary.BigEndian.Uint64(b))
	}
	return 0
}

func (r *reader) bool() bool {
	b := r.take(1)
	return b != nil && b[0] != 0
}

func (r *reader) buffer() []byte {
	if n := r.int(); n != null {
		return append([]byte{}, r.take(int(n))...)
	}
	return nil
}

func (r *reader) string() string {
	if n := r.int(); n != null {
		return string(r.take(int(n)))
	}
	return ""
}

// count reads a vector's length, which the bytes that remain must be able to fill.
func (r *reader) count(leastItemSize int) int {
	n := max(int(r.int()), 0)
	if n > len(r.rest)/leastItemSize {
		r.fail()
		return 0
	}
	return n
}

// vector is nil when empty: no caller tells an empty vector from an absent one.
func vector[T any](n int) []T {
	if n == 0 {
		return nil
	}
	return make([]T, n)
}

func (r *reader) strings() []string {
	items := vector[string](r.count(4))
	for i := range items {
		items[i] = r.string()
	}
	return items
}

func (r *reader) identity() proto.Identity {
	return proto.Identity{Scheme: r.string(), ID: r.string()}
}

func (r *reader) identities() []proto.Identity {
	items := vector[proto.Identity](r.count(8))
	for i := range items {
		items[i] = r.identity()
	}
	return items
}

func (r *reader) acl() []proto.ACL {
	items := vector[proto.ACL](r.count(12))
	for i := range items {
		items[i] = proto.ACL{Perms: proto.Perms(r.int()), Identity: r.identity()}
	}
	return items
}

func (r *reader) stat() *proto.Stat {
	return &proto.Stat{
		Czxid: r.long(), Mzxid: r.long(), Ctime: r.long(), Mtime: r.long(),
		Version: r.int(), Cversion: r.int(), Aversion: r.int(),
		EphemeralOwner: r.long(), DataLength: r.int(), NumChildren: r.int(), Pzxid: r.long(),
	}
}

// Each entry of a multi has a header, and a header marked done ends the list.
func appendMultiHeader(dst []byte, op proto.Op, done bool, code proto.Code) []byte {
	return appendInt(appendBool(appendInt(dst, op), done), code)
}

func appendMultiEnd(dst []byte) []byte { return appendMultiHeader(dst, proto.OpError, true, -1) }

func (r *reader) multiHeader() (op proto.Op, more bool) {
	op, done, _ := proto.Op(r.int()), r.bool(), r.int()
	return op, !done && r.err == nil
}

func allowedInMulti(op proto.Op) bool {
	return op.IsCreate() || op == proto.OpDelete || op == proto.OpSetData || op == proto.OpCheck ||
		op == proto.OpGetData || op == proto.OpGetChildren
}
