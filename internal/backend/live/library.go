package live

import (
	"net"
	"time"

	"github.com/go-zookeeper/zk"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// libraryBuffer replaces the library's 1.5 MiB in each direction. Longer frames go around it.
const libraryBuffer = 4 << 10

// startLibrary hands a connection to go-zookeeper, which from then on reads it, pings, and sends the common calls.
func startLibrary(conn *frameConn) {
	ready := make(chan struct{})
	defer close(ready)
	dial := func(string, string, time.Duration) (net.Conn, error) {
		<-ready // the library's goroutines may use link.library
		return conn, nil
	}
	// The only errors come from the list of hosts, which is not used.
	conn.link.library, _, _ = zk.Connect([]string{"link"}, time.Duration(conn.link.granted.Timeout)*time.Millisecond,
		zk.WithDialer(dial), zk.WithHostProvider(&oneConnection{}), zk.WithLogger(noLog{}), zk.WithLogInfo(false),
		zk.WithMaxBufferSize(libraryBuffer), zk.WithMaxConnBufferSize(libraryBuffer))
}

// oneConnection is a zk.HostProvider. The library looks whether it has been closed only when Next says retryStart.
type oneConnection struct{ used bool }

func (*oneConnection) Init([]string) error { return nil }
func (*oneConnection) Len() int            { return 1 }
func (*oneConnection) Connected()          {}

func (o *oneConnection) Next() (server string, retryStart bool) {
	retryStart, o.used = o.used, true
	return "link", retryStart
}

type noLog struct{}

func (noLog) Printf(string, ...any) {}

// libraryCanSend is false for the calls that the library lacks, and for those that it gets wrong: it drops the Stat
// of a container or TTL node, garbles the results of a multi, and resends credentials by itself.
func libraryCanSend(request *proto.Request) bool {
	const otherFields, perEntry = 64, 12
	size := otherFields + len(request.Path) + len(request.Data)
	for _, entry := range request.ACL {
		size += perEntry + len(entry.Scheme) + len(entry.ID)
	}
	switch request.Op {
	case proto.OpCreate:
		return size < libraryBuffer && request.Mode >= proto.Persistent && request.Mode <= proto.EphemeralSequential
	case proto.OpDelete, proto.OpExists, proto.OpGetData, proto.OpSetData, proto.OpGetACL, proto.OpSetACL,
		proto.OpGetChildren, proto.OpGetChildren2, proto.OpSync:
		return size < libraryBuffer
	default:
		return false
	}
}

func callLibrary(conn *zk.Conn, request *proto.Request) (response proto.Response, err error) {
	var stat *zk.Stat
	switch request.Op {
	case proto.OpCreate:
		response.Path, err = conn.Create(request.Path, request.Data, int32(request.Mode), libraryACL(request.ACL))
	case proto.OpDelete:
		err = conn.Delete(request.Path, request.Version)
	case proto.OpExists:
		_, stat, err = conn.Exists(request.Path)
	case proto.OpGetData:
		response.Data, stat, err = conn.Get(request.Path)
	case proto.OpSetData:
		stat, err = conn.Set(request.Path, request.Data, request.Version)
	case proto.OpGetACL:
		var acl []zk.ACL
		acl, stat, err = conn.GetACL(request.Path)
		for _, entry := range acl {
			identity := proto.Identity{Scheme: entry.Scheme, ID: entry.ID}
			response.ACL = append(response.ACL, proto.ACL{Perms: proto.Perms(entry.Perms), Identity: identity})
		}
	case proto.OpSetACL:
		stat, err = conn.SetACL(request.Path, libraryACL(request.ACL), request.Version)
	case proto.OpGetChildren:
		response.Children, _, err = conn.Children(request.Path)
	case proto.OpGetChildren2:
		response.Children, stat, err = conn.Children(request.Path)
	case proto.OpSync:
		response.Path, err = conn.Sync(request.Path)
	}
	if len(response.Children) == 0 {
		response.Children = nil
	}
	if err == nil && stat != nil {
		response.Stat = new(proto.Stat(*stat))
	}
	return response, err
}

func libraryACL(acl []proto.ACL) []zk.ACL {
	entries := make([]zk.ACL, len(acl))
	for i, entry := range acl {
		entries[i] = zk.ACL{Perms: int32(entry.Perms), Scheme: entry.Scheme, ID: entry.ID}
	}
	return entries
}
