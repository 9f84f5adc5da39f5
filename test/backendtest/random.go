package backendtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

var seeds = flag.Int("seeds", 4, "how many random programs each backend is compared on")

const commandsPerSeed = 400

// CompareWithLocal sends seeded random commands to a backend and to the simulator, and expects equal outcomes.
func CompareWithLocal(t *testing.T, open Opener) {
	t.Helper()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			want, got := Drive(t, local.New(local.Options{})), Drive(t, open(t))
			var wanted, gotten Comparable
			p := program{random: rand.New(rand.NewPCG(uint64(seed), 1))}
			for step := range commandsPerSeed {
				command := p.next(want.Snapshot())
				require.Equal(t, wanted.Outcome(command, want.Do(command)), gotten.Outcome(command, got.Do(command)), "step %d: %+v", step, command)
				if step%7 == 0 {
					require.Equal(t, wanted.Snapshot(want.Snapshot()), gotten.Snapshot(got.Snapshot()), "step %d", step)
				}
			}
		})
	}
}

// program makes commands up. It stays clear of the differences that docs/live.md lists: in particular a session
// sets only one kind of watch, because ZooKeeper 3.8 lets one kind replace another.
type program struct {
	random  *rand.Rand
	lastKey int
}

func pick[T any](p *program, choices ...T) T { return choices[p.random.IntN(len(choices))] }

func (p *program) next(state proto.Snapshot) backend.Command {
	if len(state.Sessions) < 4 {
		p.lastKey++
		return backend.Command{Kind: backend.Connect, Session: p.lastKey, Timeout: pick[int32](p, 10_000, 15_500, 100_000)}
	}
	session := pick(p, state.Sessions...)
	command := backend.Command{Kind: backend.Call, Session: session.Key, Timeout: session.Timeout}
	switch roll := p.random.IntN(100); {
	case session.Member == 0 && roll < 50:
		command.Kind = backend.Connect
	case roll < 6:
		command.Kind = pick(p, backend.Drop, backend.Silence, backend.Silence, backend.Revive, backend.Expire, backend.Connect)
	case roll < 12:
		command.Kind, command.Millis = backend.Advance, pick[int64](p, 1, 1999, 5000, 12_000, 61_000)
	case roll < 14:
		command.Kind, command.Request = backend.Seed, Create(p.path(state), proto.Persistent)
	case roll < 15:
		command.Request = pick(p, proto.Request{Op: proto.OpCloseSession}, Auth("ann:pw"))
		command.Lose = pick(p, "", backend.LoseRequest, backend.LoseReply)
	case roll < 18:
		command.Request, command.Lose = p.write(state), pick(p, backend.LoseRequest, backend.LoseReply)
	case roll < 25:
		check := proto.Request{Op: proto.OpCheck, Path: p.readPath(state), Version: pick[int32](p, -1, 0, 1)}
		command.Request = Multi(p.write(state), pick(p, check, p.write(state)))
	case roll < 28:
		command.Request = proto.Request{Op: proto.OpSetACL, Path: p.path(state), ACL: p.acl(), Version: -1}
	case roll < 60:
		command.Request = p.write(state)
	default:
		command.Request = p.read(state, session.Key)
	}
	return command
}

func (p *program) path(state proto.Snapshot) string {
	path := pick(p, state.Nodes...).Path
	if proto.Within(path, "/zookeeper") {
		path = "/"
	}
	if p.random.IntN(2) == 0 {
		return proto.Join(path, pick(p, "a", "b", "lock-", "配置", "Aa", "BB", "q"))
	}
	return path
}

func (p *program) readPath(state proto.Snapshot) string {
	return pick(p, "/", pick(p, "/zookeeper", "/zookeeper/config", "/zookeeper/x"), p.path(state), p.path(state), p.path(state))
}

// acl always lets everyone read: whether ZooKeeper 3.8 withholds the events of other nodes depends on its build.
func (p *program) acl() []proto.ACL {
	readable := proto.ACL{Perms: proto.PermRead | proto.PermCreate, Identity: proto.Anyone}
	owner := proto.ACL{Perms: proto.PermAll, Identity: proto.Identity{Scheme: "auth"}}
	return pick(p, proto.OpenACL, proto.OpenACL, proto.OpenACL, proto.OpenACL, []proto.ACL{readable}, []proto.ACL{readable, owner}, nil)
}

func (p *program) write(state proto.Snapshot) proto.Request {
	path := p.path(state)
	create := Create(path, proto.CreateMode(p.random.IntN(7)))
	create.ACL, create.Data = p.acl(), pick(p, nil, []byte{}, []byte("x"))
	set := Set(path, pick(p, "", "y"))
	set.Version = pick[int32](p, -1, -1, 0, 1)
	return pick(p, create, create, create, set, Delete(path))
}

func (p *program) read(state proto.Snapshot, session int) proto.Request {
	path := p.readPath(state)
	request := Read(pick(p, proto.OpExists, proto.OpGetData, proto.OpGetChildren, proto.OpGetChildren2), path)
	switch roll := p.random.IntN(10); {
	case roll < 2:
		return Read(pick(p, proto.OpGetACL, proto.OpSync, proto.OpGetAllChildrenNumber, proto.OpGetEphemerals, proto.OpWhoAmI), path)
	case roll < 3:
		return proto.Request{Op: proto.OpMultiRead, Ops: []proto.Request{Read(proto.OpGetData, path), Read(proto.OpGetChildren, p.readPath(state))}}
	case session%3 == 0:
		request.Watch = true
	case roll < 6:
		return proto.Request{Op: proto.OpAddWatch, Path: path, Recursive: session%3 == 1}
	case roll < 7:
		return proto.Request{Op: proto.OpRemoveWatches, Path: path, WatchType: proto.WatchAny}
	}
	return request
}
