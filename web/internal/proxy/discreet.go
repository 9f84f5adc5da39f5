package proxy

import (
	"crypto/sha1" // the digest scheme is defined by SHA-1
	"encoding/base64"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// mask stands for data that a person may not read.
var mask = []byte("•••")

// discreet keeps what an ACL protects out of a person's picture of a shared tree. The observer can read everything,
// and others' calls show what they wrote and read.
//
// It knows the person by the digest credentials that they have given. Whatever it cannot judge, such as the ip scheme
// or another digestAlg, stays hidden, and a call of their own still reads it.
type discreet struct {
	*limited
	identities map[proto.Identity]bool
}

func (d *discreet) Do(command backend.Command) (backend.Outcome, error) {
	outcome, err := d.limited.Do(command)
	if err != nil {
		return outcome, err
	}
	if request := &command.Request; request.Op == proto.OpAuth && request.Scheme == "digest" && outcome.Response.Err == proto.OK {
		user, _, _ := strings.Cut(string(request.Data), ":")
		sum := sha1.Sum(request.Data)
		d.identities[proto.Identity{Scheme: "digest", ID: user + ":" + base64.StdEncoding.EncodeToString(sum[:])}] = true
		outcome.Changed = true
	}
	if slices.ContainsFunc(outcome.Activity, func(a backend.Activity) bool { return a.Request != nil }) {
		outcome.Activity, outcome.Changed = d.screen(outcome.Activity), true
	}
	return outcome, nil
}

func (d *discreet) Snapshot() (proto.Snapshot, error) {
	snapshot, err := d.limited.Snapshot()
	for i := range snapshot.Nodes {
		node := &snapshot.Nodes[i]
		if node.Hidden = !d.may(proto.PermRead, node.ACL); node.Hidden {
			node.Data = masked(node.Data)
		}
		if !d.may(proto.PermAdmin, node.ACL) {
			node.ACL = withoutHashes(node.ACL)
		}
	}
	return snapshot, err
}

func (d *discreet) may(perm proto.Perms, acl []proto.ACL) bool {
	return slices.ContainsFunc(acl, func(entry proto.ACL) bool {
		return entry.Perms&perm != 0 && (entry.Identity == proto.Anyone || d.identities[entry.Identity])
	})
}

// screen masks the data in others' calls, unless its node is still there and may be read.
func (d *discreet) screen(activity []backend.Activity) []backend.Activity {
	var czxids map[string]int64 // of the nodes that may be read
	readable := func(path string, asOf int64) bool {
		if czxids == nil {
			czxids = map[string]int64{}
			snapshot, _ := d.countedSnapshot() // without one, nothing is shown
			for i := range snapshot.Nodes {
				if node := &snapshot.Nodes[i]; d.may(proto.PermRead, node.ACL) {
					czxids[node.Path] = node.Stat.Czxid
				}
			}
		}
		czxid, ok := czxids[path]
		return ok && czxid <= asOf
	}
	screened := slices.Clone(activity)
	for i, a := range screened {
		if a.Request != nil && a.Response != nil {
			request, response := d.screenCall(*a.Request, *a.Response, func(path string) bool { return readable(path, a.Response.Zxid) })
			screened[i].Request, screened[i].Response = &request, &response
		}
	}
	return screened
}

func (d *discreet) screenCall(request proto.Request, response proto.Response, readable func(path string) bool) (proto.Request, proto.Response) {
	hasData := len(request.Data)+len(response.Data) > 0
	if isCreate := request.Op.IsCreate(); hasData && (isCreate && !d.may(proto.PermRead, request.ACL) || !isCreate && !readable(request.Path)) {
		request.Data, response.Data = masked(request.Data), masked(response.Data)
	}
	request.ACL, response.ACL = withoutHashes(request.ACL), withoutHashes(response.ACL)
	request.Ops, response.Results = slices.Clone(request.Ops), slices.Clone(response.Results)
	for i, part := range request.Ops {
		if i < len(response.Results) {
			request.Ops[i], response.Results[i] = d.screenCall(part, response.Results[i], readable)
		} else {
			request.Ops[i], _ = d.screenCall(part, proto.Response{}, readable)
		}
	}
	return request, response
}

// masked leaves empty data, of which a Stat tells anyone.
func masked(data []byte) []byte {
	if len(data) == 0 {
		return data
	}
	return mask
}

// withoutHashes is the list as ZooKeeper shows it to those who may not change it.
func withoutHashes(acl []proto.ACL) []proto.ACL {
	shown := slices.Clone(acl)
	for i, entry := range shown {
		if user, _, _ := strings.Cut(entry.ID, ":"); entry.Scheme == "digest" {
			shown[i].ID = user + ":x"
		}
	}
	return shown
}
