package backendtest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// contract is what every backend does. Each clause starts with sessions 1 and 2 connected.
var contract = []struct {
	name  string
	check func(*testing.T, *Driver)
}{
	{"a fresh tree has only the built-in nodes, which use up no sequence number", freshTree},
	{"null and empty data stay apart, and a large value survives", dataSurvives},
	{"every event has arrived when Do returns", eventsArrive},
	{"a close brings the session's own events and no drop", closeIsQuiet},
	{"ephemerals go in Java's order", ephemeralOrder},
	{"a dropped session expires on the caller's clock, at a tick", droppedSessionExpires},
	{"a silent session expires unless it is revived or calls", silentSessionExpires},
	{"an expired connection gets a drop and none of the events", expiryDrops},
	{"a lost request does nothing, and a lost reply everything", losses},
	{"watches stay with their connection until they are set again", watchesAreRestoredByHand},
	{"a second handle takes a session over, with its nodes and without its watches or credentials", takeOver},
	{"containers and TTL nodes are reaped at whole minutes", reaping},
	{"nodes whose paths hash alike are reaped in one order", reapingOrder},
	{"ACLs bind sessions but not the snapshot", accessControl},
	{"a failed multi changes nothing", failedMulti},
	{"an oversized frame costs the connection and not the session", oversizedFrame},
	{"a refused command leaves the backend usable", refusals},
}

func freshTree(t *testing.T, d *Driver) {
	t.Helper()
	root := d.Must(1, Read(proto.OpGetChildren2, "/"))
	assert.Equal(t, []string{"zookeeper"}, root.Children)
	assert.Equal(t, proto.Stat{Cversion: -1, NumChildren: 1}, *root.Stat)
	assert.EqualValues(t, 3, d.Must(1, Read(proto.OpGetAllChildrenNumber, "/")).Count)
	assert.Equal(t, proto.BadArguments, d.Call(1, Delete("/")).Err)
	assert.Equal(t, "/0000000000", d.Must(1, Create("/", proto.PersistentSequential)).Path)
	assert.Len(t, d.Snapshot().Nodes, 5)
}

func dataSurvives(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/节点", proto.Persistent))
	assert.Nil(t, d.Must(2, Read(proto.OpGetData, "/节点")).Data)
	for _, size := range []int{0, 3900, 4008, 4009, 4100, 1_000_000} {
		data := make([]byte, size)
		d.Must(1, Set("/节点", string(data)))
		require.Equal(t, data, d.Must(2, Read(proto.OpGetData, "/节点")).Data)
	}
}

func eventsArrive(t *testing.T, d *Driver) {
	t.Helper()
	d.Connect(3)
	d.Must(1, Create("/a", proto.Persistent))
	d.Must(3, proto.Request{Op: proto.OpAddWatch, Path: "/", Recursive: true})
	for i := range 100 {
		d.Must(2, Watch(proto.OpGetData, "/a"))
		d.Must(1+i%3, Set("/a", "x"))
		require.Equal(t, []string{"2 NodeDataChanged /a", "3 NodeDataChanged /a"}, d.Heard())
	}
}

func closeIsQuiet(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/a", proto.Ephemeral))
	d.Must(1, Watch(proto.OpExists, "/a"))
	d.Must(2, Watch(proto.OpGetChildren, "/"))
	d.Must(1, proto.Request{Op: proto.OpCloseSession})
	assert.Equal(t, []string{"1 NodeDeleted /a", "2 NodeChildrenChanged /"}, d.Heard())
	assert.Equal(t, proto.ConnectionLoss, d.Call(1, Read(proto.OpExists, "/")).Err)
	assert.Len(t, d.Snapshot().Sessions, 1)
	assert.Empty(t, d.Heard())
}

func ephemeralOrder(t *testing.T, d *Driver) {
	t.Helper()
	for _, name := range []string{"/lock", "/a", "/leader", "/worker-1", "/zz"} {
		d.Must(1, Create(name, proto.Ephemeral))
	}
	d.Must(2, proto.Request{Op: proto.OpAddWatch, Path: "/", Recursive: true})
	d.Fault(backend.Expire, 1)
	want := []string{"1 dropped"}
	for _, path := range []string{"/a", "/worker-1", "/lock", "/leader", "/zz"} {
		want = append(want, fmt.Sprint("2 NodeDeleted ", path))
	}
	assert.Equal(t, want, d.Heard())
}

func droppedSessionExpires(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/a", proto.Ephemeral))
	d.Must(2, Watch(proto.OpExists, "/a"))
	d.Advance(500)
	d.Fault(backend.Drop, 1)
	assert.EqualValues(t, 11_500, d.Snapshot().Sessions[0].Left)
	assert.Empty(t, d.Advance(11_499))
	assert.Equal(t, []string{"/a"}, d.Paths())
	assert.Equal(t, []int{1}, d.Advance(1))
	assert.Equal(t, []string{"2 NodeDeleted /a"}, d.Heard())
	assert.Equal(t, proto.Expired, d.Fault(backend.Connect, 1).State)
}

func silentSessionExpires(t *testing.T, d *Driver) {
	t.Helper()
	d.Fault(backend.Silence, 1)
	d.Fault(backend.Silence, 2)
	assert.Empty(t, d.Advance(9000))
	d.Fault(backend.Revive, 2)
	d.Must(1, Read(proto.OpExists, "/"))
	assert.Empty(t, d.Advance(10_999))
	assert.Equal(t, []int{1}, d.Advance(3_600_000))
	assert.Equal(t, []string{"1 dropped"}, d.Heard())
}

func expiryDrops(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/a", proto.Ephemeral))
	d.Must(1, Watch(proto.OpExists, "/a"))
	assert.Equal(t, []int{1}, d.Fault(backend.Expire, 1).Expired)
	assert.Equal(t, []string{"1 dropped"}, d.Heard())
	assert.Empty(t, d.Paths())
}

func losses(t *testing.T, d *Driver) {
	t.Helper()
	id := d.Snapshot().Sessions[0].ID
	d.Must(2, Watch(proto.OpGetChildren, "/"))
	for _, lose := range []backend.Loss{backend.LoseRequest, backend.LoseReply} {
		d.Must(1, Watch(proto.OpGetChildren, "/"))
		outcome := d.Do(backend.Command{Kind: backend.Call, Session: 1, Request: Create("/"+string(lose), proto.Ephemeral), Lose: lose})
		assert.Equal(t, proto.ConnectionLoss, outcome.Response.Err)
		assert.Equal(t, id, d.Connect(1).SessionID)
	}
	assert.Equal(t, []string{"1 dropped", "1 dropped", "2 NodeChildrenChanged /"}, d.Heard())
	assert.Equal(t, []string{"/reply"}, d.Paths())
}

func watchesAreRestoredByHand(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(2, Create("/a", proto.Persistent))
	seen := d.Must(1, Watch(proto.OpGetData, "/a")).Zxid
	d.Fault(backend.Drop, 1)
	d.Must(2, Set("/a", "missed"))
	d.Connect(1)
	d.Must(2, Set("/a", "missed again"))
	assert.Empty(t, d.Heard())
	set := &proto.WatchSet{LastZxid: seen, Data: []string{"/a", "/zookeeper"}, Persistent: []string{"/b"}}
	d.Must(1, proto.Request{Op: proto.OpSetWatches2, Watches: set})
	d.Must(2, Create("/b", proto.Persistent))
	assert.Equal(t, []string{"1 NodeDataChanged /a", "1 NodeCreated /b"}, d.Heard())
}

func takeOver(t *testing.T, d *Driver) {
	t.Helper()
	network := client.NewNetwork(d.Backend)
	call := func(h *client.Handle, request proto.Request) proto.Response {
		response, err := network.Call(h, request, 1)
		require.NoError(t, err)
		return response
	}
	old := network.Open(client.Options{Timeout: Timeout})
	call(old, Auth("ann:pw"))
	call(old, Create("/a", proto.Ephemeral))
	call(old, Watch(proto.OpExists, "/b"))
	heir := network.Open(client.Options{Timeout: 2 * Timeout, Reattach: old.SessionID, Password: client.Password(old.SessionID)})
	assert.Equal(t, old.SessionID, call(heir, Read(proto.OpExists, "/a")).Stat.EphemeralOwner)
	assert.EqualValues(t, 2*Timeout, heir.Granted)
	assert.NotContains(t, call(heir, proto.Request{Op: proto.OpWhoAmI}).Identities, proto.Identity{Scheme: "digest", ID: "ann"})
	d.Must(2, Create("/b", proto.Persistent))
	assert.Empty(t, d.Heard())
	require.NoError(t, network.Close(heir))
	assert.Equal(t, proto.Expired, old.Told)
	assert.Equal(t, []string{"/b"}, d.Paths())
}

func reaping(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/unused", proto.Container))
	d.Must(1, Multi(Create("/box", proto.Container), Create("/box/ttl", proto.PersistentWithTTL)))
	assert.Equal(t, proto.Container, d.Snapshot().Nodes[1].Mode)
	d.Advance(119_999)
	assert.Equal(t, []string{"/box", "/box/ttl", "/unused"}, d.Paths())
	d.Advance(1)
	assert.Equal(t, []string{"/box", "/unused"}, d.Paths())
	d.Advance(3_600_000)
	assert.Equal(t, []string{"/unused"}, d.Paths())
}

func reapingOrder(t *testing.T, d *Driver) {
	t.Helper()
	for _, path := range []string{"/C#", "/Aa", "/BB"} {
		d.Must(1, Create(path, proto.PersistentWithTTL))
		d.Must(1, Watch(proto.OpExists, path))
	}
	d.Advance(120_000)
	assert.Equal(t, []string{"1 NodeDeleted /Aa", "1 NodeDeleted /BB", "1 NodeDeleted /C#"}, d.Heard())
}

func accessControl(t *testing.T, d *Driver) {
	t.Helper()
	private := proto.Request{Op: proto.OpCreate, Path: "/a", Data: []byte("secret")}
	private.ACL = []proto.ACL{{Perms: proto.PermRead, Identity: proto.Identity{Scheme: "auth"}}}
	assert.Equal(t, proto.InvalidACL, d.Call(1, private).Err)
	d.Must(1, Auth("ann:pw"))
	d.Must(1, private)
	assert.Equal(t, proto.NoAuth, d.Call(2, Read(proto.OpGetData, "/a")).Err)
	assert.Equal(t, "[digest:ann:x:r]", fmt.Sprint(d.Must(1, Read(proto.OpGetACL, "/a")).ACL))
	node := d.Snapshot().Nodes[1]
	assert.Equal(t, "secret", string(node.Data))
	assert.Len(t, node.ACL, 1)
	assert.Equal(t, proto.AuthFailed, d.Call(2, proto.Request{Op: proto.OpAuth, Scheme: "nonesuch"}).Err)
	assert.Equal(t, []string{"2 dropped"}, d.Heard())
}

func failedMulti(t *testing.T, d *Driver) {
	t.Helper()
	var codes []proto.Code
	for _, result := range d.Must(1, Multi(Create("/a", proto.Persistent), Delete("/zookeeper"), Delete("/a"))).Results {
		codes = append(codes, result.Err)
	}
	assert.Equal(t, []proto.Code{proto.OK, proto.BadArguments, proto.RuntimeInconsistency}, codes)
	assert.Empty(t, d.Paths())
}

func oversizedFrame(t *testing.T, d *Driver) {
	t.Helper()
	d.Must(1, Create("/a", proto.Ephemeral))
	assert.Equal(t, proto.ConnectionLoss, d.Call(1, Set("/a", string(make([]byte, 1<<20)))).Err)
	assert.Equal(t, []string{"1 dropped"}, d.Heard())
	d.Connect(1)
	assert.Zero(t, d.Must(1, Read(proto.OpExists, "/a")).Stat.Version)
}

func refusals(t *testing.T, d *Driver) {
	t.Helper()
	for _, command := range []backend.Command{{Kind: "dance"}, {Kind: backend.Expire, Session: 9}, {Kind: backend.StopMember, Members: []int{9}}} {
		_, err := d.Backend.Do(command)
		require.Error(t, err)
		assert.NotErrorIs(t, err, backend.ErrLost)
	}
	d.Must(1, Read(proto.OpExists, "/"))
}

// Opener returns a fresh backend.
type Opener func(*testing.T) backend.Backend

// HoldToContract tests each clause of the contract on a backend of its own.
func HoldToContract(t *testing.T, open Opener) {
	for _, clause := range contract {
		t.Run(clause.name, func(t *testing.T) {
			d := Drive(t, open(t))
			d.Connect(1)
			d.Connect(2)
			clause.check(t, d)
		})
	}
}
