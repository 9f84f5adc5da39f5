package proto

import (
	"fmt"
	"slices"
	"strings"
)

// Perms is a set of permissions.
type Perms int32

// The bits of ZooDefs.Perms.
const (
	PermRead Perms = 1 << iota
	PermWrite
	PermCreate
	PermDelete
	PermAdmin
	PermAll Perms = 31
)

// Identity is who a connection is, or whom an ACL entry names.
type Identity struct {
	Scheme string `json:"scheme"`
	ID     string `json:"id"`
}

// ACL is one entry of a node's access list.
type ACL struct {
	Perms Perms `json:"perms"`
	Identity
}

// Anyone matches every connection.
var Anyone = Identity{Scheme: "world", ID: "anyone"}

// OpenACL is Java's OPEN_ACL_UNSAFE. Do not change it.
var OpenACL = []ACL{{Perms: PermAll, Identity: Anyone}}

// IsPublic reports whether a list lets anyone read.
func IsPublic(acl []ACL) bool {
	return slices.ContainsFunc(acl, func(entry ACL) bool { return entry.Identity == Anyone && entry.Perms&PermRead != 0 })
}

const permLetters = "cdrwa"

var permsByLetter = [...]Perms{PermCreate, PermDelete, PermRead, PermWrite, PermAdmin}

// PermOf returns the permission that a letter of "cdrwa" stands for.
func PermOf(letter rune) (Perms, bool) {
	i := strings.IndexRune(permLetters, letter)
	if i < 0 {
		return 0, false
	}
	return permsByLetter[i], true
}

func (p Perms) String() string {
	var letters []byte
	for i, perm := range permsByLetter {
		if p&perm != 0 {
			letters = append(letters, permLetters[i])
		}
	}
	return string(letters)
}

// String is the entry as zkCli takes it: "world:anyone:cdrwa".
func (a ACL) String() string { return a.Scheme + ":" + a.ID + ":" + a.Perms.String() }

func (i Identity) String() string { return i.Scheme + ":" + i.ID }

// Spell writes each entry of an ACL, or each identity.
func Spell[T ACL | Identity](entries []T) []string {
	spelled := make([]string, len(entries))
	for i, entry := range entries {
		spelled[i] = fmt.Sprint(entry)
	}
	return spelled
}
