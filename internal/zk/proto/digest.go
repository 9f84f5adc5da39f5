package proto

import "github.com/zkplayground/zkplayground/internal/base/digest"

// StatFields is a set of a Stat's fields, with the field that Numbers gives nth as bit n.
type StatFields uint16

// The fields, and the groups that change together.
const (
	Version StatFields = 1 << iota
	Cversion
	Aversion
	Czxid
	Mzxid
	Pzxid
	Ctime
	Mtime
	EphemeralOwner
	DataLength
	NumChildren

	Zxids     = Czxid | Mzxid | Pzxid
	Times     = Ctime | Mtime
	WholeStat = NumChildren<<1 - 1
)

// Numbers lists the fields in the order of StatFields.
func (s *Stat) Numbers() [11]int64 {
	return [...]int64{
		int64(s.Version), int64(s.Cversion), int64(s.Aversion), s.Czxid, s.Mzxid, s.Pzxid, s.Ctime, s.Mtime,
		s.EphemeralOwner, int64(s.DataLength), int64(s.NumChildren),
	}
}

// Digest adds some of the fields.
func (s *Stat) Digest(b *digest.Buffer, fields StatFields) {
	if fields == 0 {
		return
	}
	for i, number := range s.Numbers() {
		if fields&(1<<i) != 0 {
			b.Int(number)
		}
	}
}

// Digest adds a request that a program can make.
func (r *Request) Digest(b *digest.Buffer) {
	b.Int(int64(r.Op), int64(r.Mode), r.TTL, int64(r.Version), int64(r.WatchType), int64(len(r.Ops)))
	b.Bool(r.Watch, r.Recursive)
	b.String(r.Path, r.Scheme)
	b.Bytes(r.Data)
	DigestACL(b, r.ACL)
	for i := range r.Ops {
		r.Ops[i].Digest(b)
	}
}

// Digest adds what a program can read of the reply, if of a Stat it reads only some fields.
func (r *Response) Digest(b *digest.Buffer, fields StatFields) {
	b.Int(int64(r.Op), int64(r.Err), int64(r.Count), int64(len(r.Children)), int64(len(r.Identities)), int64(len(r.Results)))
	b.String(r.Path)
	b.String(r.Children...)
	b.Bytes(r.Data)
	DigestACL(b, r.ACL)
	for _, identity := range r.Identities {
		b.String(identity.Scheme, identity.ID)
	}
	if b.Bool(r.Stat != nil); r.Stat != nil {
		r.Stat.Digest(b, fields)
	}
	for i := range r.Results {
		r.Results[i].Digest(b, fields)
	}
}

// Digest adds the event.
func (e Event) Digest(b *digest.Buffer) {
	b.Int(int64(e.Type), int64(e.State))
	b.String(e.Path)
}

// DigestACL adds an access list.
func DigestACL(b *digest.Buffer, acl []ACL) {
	if len(acl) == 1 && acl[0] == OpenACL[0] {
		b.Len(-1)
		return
	}
	b.Len(len(acl))
	for _, entry := range acl {
		b.Len(int(entry.Perms))
		b.String(entry.Scheme, entry.ID)
	}
}
