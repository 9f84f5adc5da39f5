package live

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/zkplayground/zkplayground/internal/zk/jute"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	// sequenceDigits is the longest suffix of a sequential node.
	sequenceDigits = len("-2147483648")
	// digestLength is a colon and the longest digest that a server can be set to make, 512 bits in base 64.
	digestLength = 1 + 88
	// javaCharSize is the most that ZooKeeper writes for one Java char.
	javaCharSize = 3
)

// frameSize is what ZooKeeper compares with jute.maxbuffer when a request arrives.
func frameSize(request *proto.Request) int {
	return len(jute.AppendRequest(nil, 0, request)) - jute.LengthSize
}

// listedSize is the room that a string takes in a list.
func listedSize(s string) int { return jute.LengthSize + len(s) }

// storedLength is the length of a string once ZooKeeper has read it and written it again. A byte that is not UTF-8
// has become U+FFFD, and each half of a surrogate pair is encoded by itself.
func storedLength(s string) (length int) {
	for _, c := range s {
		if utf16.RuneLen(c) == 2 {
			length += 2 * javaCharSize
		} else {
			length += utf8.RuneLen(c)
		}
	}
	return length
}

// identitySize is the most room that the identity from an addauth takes in an ACL. ZooKeeper reads credentials in
// its platform's charset, where any byte past ASCII may become a char of its own.
func identitySize(auth *proto.Request) int {
	size := entrySize(proto.Identity{Scheme: auth.Scheme}) + digestLength
	for _, b := range auth.Data {
		if b < utf8.RuneSelf {
			size++
		} else {
			size += javaCharSize
		}
	}
	return size
}

func entrySize(who proto.Identity) int {
	const permsAndLengths = 12
	return permsAndLengths + storedLength(who.Scheme) + storedLength(who.ID)
}

// storedACLSize takes the size of the connection's identities, which ZooKeeper puts in place of each "auth" entry.
func storedACLSize(acl []proto.ACL, identities int) (size int) {
	for _, entry := range acl {
		if entry.Scheme == "auth" {
			size += max(identities, entrySize(entry.Identity))
		} else {
			size += entrySize(entry.Identity)
		}
	}
	return size
}

// createdLength is the most bytes in the path that a create makes.
func createdLength(create *proto.Request) int {
	if isSequential(create) {
		return storedLength(create.Path) + sequenceDigits
	}
	return storedLength(create.Path)
}

// recordGrowth is the most by which a write's record in ZooKeeper's log, headers aside, outgrows its frame.
func recordGrowth(write *proto.Request, identities int) (growth int) {
	for _, part := range parts(write) {
		growth += createdLength(&part) - len(part.Path) + storedACLSize(part.ACL, identities)
		for _, entry := range part.ACL {
			growth -= entrySize(proto.Identity{}) + len(entry.Scheme) + len(entry.ID)
		}
	}
	return growth
}

// parts is the operations of a multi, or else the request alone.
func parts(request *proto.Request) []proto.Request {
	if request.Op == proto.OpMulti || request.Op == proto.OpMultiRead {
		return request.Ops
	}
	return []proto.Request{*request}
}
