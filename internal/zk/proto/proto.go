// Package proto is ZooKeeper's vocabulary: requests, replies, events, their constants, and what a server holds.
// Numbers are the ones on the wire and names are the Java client's.
package proto

// MaxFrame is jute.maxbuffer: the largest frame, without its length field, that either side accepts.
const MaxFrame = 1<<20 - 1

// Tick is the usual tickTime, in milliseconds, to which a session's expiry is rounded up.
const Tick = 2000

// AnyVersion makes a write unconditional.
const AnyVersion = -1

// Request is any call. Op says which of the other fields count.
type Request struct {
	Op        Op         `json:"op"`
	Path      string     `json:"path,omitzero"`
	Data      []byte     `json:"data,omitzero"` // nil and empty differ; the credentials for OpAuth
	ACL       []ACL      `json:"acl,omitzero"`
	Mode      CreateMode `json:"mode,omitzero"`
	TTL       int64      `json:"ttl,omitzero"` // milliseconds
	Version   int32      `json:"version,omitzero"`
	Watch     bool       `json:"watch,omitzero"`
	Recursive bool       `json:"recursive,omitzero"` // OpAddWatch
	WatchType WatchType  `json:"watchType,omitzero"` // OpRemoveWatches, OpCheckWatches
	Scheme    string     `json:"scheme,omitzero"`    // OpAuth
	Ops       []Request  `json:"ops,omitzero"`       // OpMulti, OpMultiRead
	Watches   *WatchSet  `json:"watches,omitzero"`   // OpSetWatches, OpSetWatches2
}

// Response answers a Request. A failed multi has Err OK and the errors in Results, as on the wire.
type Response struct {
	Op         Op         `json:"op"`
	Err        Code       `json:"err,omitzero"`
	Zxid       int64      `json:"zxid,omitzero"`
	Path       string     `json:"path,omitzero"`
	Data       []byte     `json:"data,omitzero"`
	Stat       *Stat      `json:"stat,omitzero"`
	Children   []string   `json:"children,omitzero"` // names in the server's order; paths for OpGetEphemerals
	ACL        []ACL      `json:"acl,omitzero"`
	Count      int32      `json:"count,omitzero"`      // OpGetAllChildrenNumber
	Identities []Identity `json:"identities,omitzero"` // OpWhoAmI
	Results    []Response `json:"results,omitzero"`    // a failed entry has Op OpError
}

// Stat is a node's metadata.
type Stat struct {
	Czxid          int64 `json:"czxid"`
	Mzxid          int64 `json:"mzxid"`
	Ctime          int64 `json:"ctime"`
	Mtime          int64 `json:"mtime"`
	Version        int32 `json:"version"`
	Cversion       int32 `json:"cversion"`
	Aversion       int32 `json:"aversion"`
	EphemeralOwner int64 `json:"ephemeralOwner"`
	DataLength     int32 `json:"dataLength"`
	NumChildren    int32 `json:"numChildren"`
	Pzxid          int64 `json:"pzxid"`
}

// Failure is the error that Java would throw for a reply: none for exists on a missing node,
// and for a failed multi the error of the operation that failed.
func (r *Response) Failure() Code {
	if r.Op == OpExists && r.Err == NoNode {
		return OK
	}
	if r.Op == OpMulti {
		for _, part := range r.Results {
			if part.Err != OK {
				return part.Err
			}
		}
	}
	return r.Err
}
