package proto_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// The rules and the positions are those of ZooKeeper's PathUtils.
func TestPathsAreJudgedAsByJava(t *testing.T) {
	for _, path := range []string{"/", "/a/b", "/a b", "/.a", "/a.", "/..a", "/a..", "/...", "/锁/订单", "/\u00a0"} {
		assert.NoError(t, proto.ValidatePath(path, false), "%q", path)
	}
	for path, reason := range map[string]string{
		"":        "Path length must be > 0",
		"a":       "Path must start with / character",
		"/a/":     "Path must not end with / character",
		"//a":     "empty node name specified @1",
		"/锁//a":   "empty node name specified @3",
		"/.":      "relative paths not allowed @1",
		"/a/./b":  "relative paths not allowed @3",
		"/a/..":   "relative paths not allowed @4",
		"/a\x00":  "null character not allowed @2",
		"/a\n":    "invalid character @2",
		"/\u0085": "invalid character @1",
		"/\ue000": "invalid character @1",
		"/a😀":     "invalid character @2",
		"/\xff":   "invalid character @1",
	} {
		assert.ErrorContains(t, proto.ValidatePath(path, false), reason, "%q", path)
	}
}

func TestASequentialPathIsJudgedWithItsNumber(t *testing.T) {
	assert.NoError(t, proto.ValidatePath("/queue/", true))
	assert.NoError(t, proto.ValidatePath("/queue/..", true))
	assert.ErrorContains(t, proto.ValidatePath("/queue//", true), `"/queue//1"`)
}

func TestJoinUndoesSplit(t *testing.T) {
	for path, want := range map[string][2]string{"/": {"/", ""}, "/a": {"/", "a"}, "/a/b/c": {"/a/b", "c"}} {
		parent, name := proto.Split(path)
		assert.Equal(t, want, [2]string{parent, name})
		assert.Equal(t, path, proto.Join(parent, name))
	}
}

func TestAPathIsWithinOnlyItselfAndItsAncestors(t *testing.T) {
	for root, want := range map[string]bool{"/": true, "/app": true, "/app/lock": true, "/ap": false, "/app/lo": false, "/app/lock/1": false} {
		assert.Equal(t, want, proto.Within("/app/lock", root), root)
	}
}

func TestPermissionsHaveZooKeepersBitsAndLetters(t *testing.T) {
	for letter, want := range map[rune]proto.Perms{'r': 1, 'w': 2, 'c': 4, 'd': 8, 'a': 16, 'x': 0} {
		perm, known := proto.PermOf(letter)
		assert.Equal(t, want, perm)
		assert.Equal(t, want != 0, known)
	}
	acl := []proto.ACL{proto.OpenACL[0], {Perms: proto.PermAdmin | proto.PermRead, Identity: proto.Identity{Scheme: "ip", ID: "10.0.0.0/8"}}}
	assert.Equal(t, []string{"world:anyone:cdrwa", "ip:10.0.0.0/8:ra"}, proto.Spell(acl))
}

func TestFailureIsWhatJavaThrows(t *testing.T) {
	rolledBack := []proto.Response{{Err: proto.OK}, {Err: proto.BadVersion}, {Err: proto.RuntimeInconsistency}}
	for name, c := range map[string]struct {
		reply proto.Response
		want  proto.Code
	}{
		"exists gives null":              {proto.Response{Op: proto.OpExists, Err: proto.NoNode}, proto.OK},
		"getData throws":                 {proto.Response{Op: proto.OpGetData, Err: proto.NoNode}, proto.NoNode},
		"a multi throws for its culprit": {proto.Response{Op: proto.OpMulti, Results: rolledBack}, proto.BadVersion},
		"a lost multi has no results":    {proto.Response{Op: proto.OpMulti, Err: proto.ConnectionLoss}, proto.ConnectionLoss},
		"reads fail one by one":          {proto.Response{Op: proto.OpMultiRead, Results: []proto.Response{{Err: proto.NoNode}}}, proto.OK},
	} {
		assert.Equal(t, c.want, c.reply.Failure(), name)
	}
}

// withEachField gives, by a field's name, a value in which that field alone is not zero.
func withEachField[T any]() map[string]*T {
	all := map[string]*T{}
	for field := range reflect.TypeFor[T]().Fields() {
		all[field.Name] = new(T)
		switch value := reflect.ValueOf(all[field.Name]).Elem().FieldByIndex(field.Index); value.Kind() {
		case reflect.Bool:
			value.SetBool(true)
		case reflect.String:
			value.SetString("x")
		case reflect.Slice:
			value.Set(reflect.MakeSlice(field.Type, 1, 1))
		case reflect.Pointer:
			value.Set(reflect.New(field.Type.Elem()))
		default:
			value.SetInt(1)
		}
	}
	return all
}

// unseen lists the fields that make no difference to a digest.
func unseen[T any](add func(*T, *digest.Buffer)) (names []string) {
	var zero digest.Buffer
	add(new(T), &zero)
	for name, value := range withEachField[T]() {
		var b digest.Buffer
		if add(value, &b); string(b) == string(zero) {
			names = append(names, name)
		}
	}
	return names
}

// A new field that a digest forgot would make the finder take two states for one, and miss a bug.
func TestADigestHasEveryFieldThatAProgramCanUse(t *testing.T) {
	assert.Equal(t, []string{"Watches"}, unseen((*proto.Request).Digest), "only the client library sends those")
	assert.Equal(t, []string{"Zxid"}, unseen(func(r *proto.Response, b *digest.Buffer) { r.Digest(b, proto.WholeStat) }))
	assert.Empty(t, unseen((*proto.Event).Digest))
	assert.Empty(t, unseen(func(s *proto.Stat, b *digest.Buffer) { s.Digest(b, proto.WholeStat) }))
}

func TestEachFieldOfAStatHasItsOwnBit(t *testing.T) {
	for name, bit := range map[string]proto.StatFields{
		"Version": proto.Version, "Cversion": proto.Cversion, "Aversion": proto.Aversion, "Czxid": proto.Czxid,
		"Mzxid": proto.Mzxid, "Pzxid": proto.Pzxid, "Ctime": proto.Ctime, "Mtime": proto.Mtime,
		"EphemeralOwner": proto.EphemeralOwner, "DataLength": proto.DataLength, "NumChildren": proto.NumChildren,
	} {
		assert.Equal(t, []string{name}, unseen(func(s *proto.Stat, b *digest.Buffer) { s.Digest(b, proto.WholeStat&^bit) }))
	}
}
