package ensemble

import (
	"cmp"
	"crypto/sha1" // the digest scheme is defined by SHA-1
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/javaset"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	schemeAuth   = "auth"
	schemeDigest = "digest"
	schemeIP     = "ip"
)

func (c *connection) authenticate(scheme string, credentials []byte) proto.Code {
	switch scheme {
	case schemeIP:
	case schemeDigest:
		user, _, _ := strings.Cut(string(credentials), ":")
		sum := sha1.Sum(credentials)
		if id := user + ":" + base64.StdEncoding.EncodeToString(sum[:]); !slices.Contains(c.digests, id) {
			c.digests = append(slices.Clip(c.digests), id)
		}
	default:
		return proto.AuthFailed
	}
	return proto.OK
}

// identities are in the order of the hash table in which ZooKeeper keeps them.
func (c *connection) identities() []proto.Identity {
	all := []proto.Identity{{Scheme: schemeIP, ID: c.address}}
	for _, id := range c.digests {
		all = append(all, proto.Identity{Scheme: schemeDigest, ID: id})
	}
	bucket := func(who proto.Identity) uint32 {
		return javaset.Bucket(37*(37*17+javaset.Hash(who.Scheme))+javaset.Hash(who.ID), javaset.DefaultCapacity)
	}
	slices.SortStableFunc(all, func(a, b proto.Identity) int { return cmp.Compare(bucket(a), bucket(b)) })
	return all
}

func (c *connection) whoAmI() []proto.Identity {
	all := c.identities()
	for i := range all {
		if all[i].Scheme == schemeDigest {
			all[i].ID, _, _ = strings.Cut(all[i].ID, ":")
		}
	}
	return all
}

// may reports whether the list grants the connection one of perms.
func (c *connection) may(perms proto.Perms, acl []proto.ACL) bool {
	for i := range acl {
		if acl[i].Perms&perms != 0 && c.is(acl[i].Identity) {
			return true
		}
	}
	return c.super
}

func (c *connection) is(who proto.Identity) bool {
	switch who.Scheme {
	case schemeDigest:
		return slices.Contains(c.digests, who.ID)
	case schemeIP:
		network, bits, _ := parseNetwork(who.ID)
		address, _, ok := parseNetwork(c.address)
		return ok && (network^address)>>(32-bits) == 0
	default:
		return who == proto.Anyone
	}
}

// resolveACL returns the list as it is stored, or nil if it is invalid.
func (c *connection) resolveACL(asked []proto.ACL) []proto.ACL {
	if slices.Equal(asked, proto.OpenACL) {
		return proto.OpenACL
	}
	var acl []proto.ACL
	seen := map[proto.ACL]bool{}
	for _, entry := range asked {
		switch {
		case seen[entry]:
		case entry.Scheme == schemeAuth && len(c.digests) > 0:
			for _, who := range c.identities() {
				if who.Scheme == schemeDigest {
					acl = append(acl, proto.ACL{Perms: entry.Perms, Identity: who})
				}
			}
		case validIdentity(entry.Identity):
			acl = append(acl, entry)
		default:
			return nil
		}
		seen[entry] = true
	}
	return acl
}

func validIdentity(who proto.Identity) bool {
	switch who.Scheme {
	case schemeDigest:
		return strings.Count(strings.TrimRight(who.ID, ":"), ":") == 1 // Java's split drops empty parts at the end
	case schemeIP:
		_, _, ok := parseNetwork(who.ID)
		return ok
	default:
		return who == proto.Anyone
	}
}

// parseNetwork reads "10.0.0.1" or "10.0.0.0/8". Like Java, and unlike net/netip, it takes leading zeros.
func parseNetwork(s string) (address uint32, bits int, ok bool) {
	s, suffix, hasSuffix := strings.Cut(s, "/")
	for part := range strings.SplitSeq(s, ".") {
		octet, err := strconv.ParseUint(part, 10, 8)
		if err != nil {
			return 0, 0, false
		}
		address = address<<8 | uint32(octet)
	}
	if !hasSuffix {
		suffix = "32"
	}
	bits, err := strconv.Atoi(suffix)
	return address, bits, err == nil && bits >= 0 && bits <= 32 && strings.Count(s, ".") == 3
}

// visibleACL hides password hashes from those who may not change the list.
func (c *connection) visibleACL(acl []proto.ACL) []proto.ACL {
	visible := slices.Clone(acl)
	if c.may(proto.PermAdmin, acl) {
		return visible
	}
	for i, entry := range visible {
		if user, _, _ := strings.Cut(entry.ID, ":"); entry.Scheme == schemeDigest {
			visible[i].ID = user + ":x"
		}
	}
	return visible
}
