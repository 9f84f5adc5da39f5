package local

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

var runs = flag.Int("runs", 300, "how many random runs with faults to check")

const (
	register = "/register"
	clients  = 4
)

// The register's value is the number of the write that set it.
type (
	input struct {
		write, version int32 // write is 0 for a read
	}
	output struct {
		err            proto.Code
		value, version int32
	}
	registerState struct{ value, version int32 }
)

// A write whose reply was lost has no end, so it may take effect at any later point, or after everything else.
var registerModel = porcupine.Model{
	Init: func() any { return registerState{} },
	Step: func(before, in, out any) (bool, any) {
		state, call, result := before.(registerState), in.(input), out.(output)
		switch {
		case call.write == 0:
			return state == registerState{result.value, result.version}, state
		case call.version != proto.AnyVersion && call.version != state.version:
			return result.err != proto.OK, state
		default:
			next := registerState{call.write, state.version + 1}
			return result.err == proto.ConnectionLoss || result.err == proto.OK && result.version == next.version, next
		}
	},
}

// A flaw is a planted fault: it may change a command, or the backend that is about to get it.
type flaw func(h *history, command *backend.Command)

type historyClient struct {
	key      int
	online   bool
	lastZxid int64
	version  int32 // the last it saw
	syncedAt int64 // a read that follows a sync is linearizable from the sync's start
}

// A history is one random run of clients and faults.
type history struct {
	*rand.Rand
	backend, backup *Backend
	flaw            flaw
	members         int
	clients         [clients]historyClient
	now             int64
	operations      []porcupine.Operation
	acknowledged    []string
	violations      []string
}

func (h *history) do(command backend.Command) backend.Outcome {
	if h.flaw != nil {
		h.flaw(h, &command)
	}
	outcome, _ := h.backend.Do(command) // a refused fault is just no fault
	for _, notice := range outcome.Notices {
		if c := &h.clients[(notice.Session-1)%clients]; notice.Dropped && c.key == notice.Session {
			c.online = false
		}
	}
	return outcome
}

func (h *history) call(c *historyClient, request proto.Request) proto.Response {
	command := backend.Command{Kind: backend.Call, Session: c.key, Request: request}
	if h.IntN(25) == 0 {
		command.Lose = []backend.Loss{backend.LoseRequest, backend.LoseReply}[h.IntN(2)]
	}
	res := h.do(command).Response
	if res.Err == proto.ConnectionLoss {
		c.online = false
	} else if res.Zxid < c.lastZxid {
		h.violations = append(h.violations, "zxid order")
	}
	c.lastZxid = max(c.lastZxid, res.Zxid)
	return res
}

func (h *history) act(c *historyClient) {
	switch roll := h.IntN(10); {
	case !c.online:
		state := h.do(backend.Command{
			Kind: backend.Connect, Session: c.key, Timeout: 4000, LastZxid: c.lastZxid,
			Members: []int{1 + h.IntN(h.members)}, ReadOnly: h.IntN(4) == 0,
		}).State
		if c.online = state == proto.SyncConnected || state == proto.ConnectedReadOnly; state == proto.Expired {
			*c = historyClient{key: c.key + clients}
		}
	case roll < 3 || c.syncedAt != 0:
		h.read(c)
	case roll < 5:
		if h.call(c, proto.Request{Op: proto.OpSync, Path: register}).Err == proto.OK {
			c.syncedAt = h.now
		}
	case roll < 6:
		create := proto.Request{Op: proto.OpCreate, Path: fmt.Sprint("/n", h.now), ACL: proto.OpenACL}
		if h.call(c, create).Err == proto.OK {
			h.acknowledged = append(h.acknowledged, create.Path)
		}
	default:
		h.write(c)
	}
}

func (h *history) read(c *historyClient) {
	res, since := h.call(c, proto.Request{Op: proto.OpGetData, Path: register}), c.syncedAt
	if c.syncedAt = 0; res.Err != proto.OK {
		return
	}
	c.version = res.Stat.Version
	if since != 0 {
		out := output{value: int32(res.Data[0]), version: c.version}
		h.operations = append(h.operations, porcupine.Operation{Input: input{}, Output: out, Call: since, Return: h.now})
	}
}

func (h *history) write(c *historyClient) {
	in := input{write: int32(h.now), version: []int32{proto.AnyVersion, c.version}[h.IntN(2)]}
	res := h.call(c, proto.Request{Op: proto.OpSetData, Path: register, Data: []byte{byte(in.write)}, Version: in.version})
	out, end := output{err: res.Err}, h.now
	switch res.Err {
	case proto.NotReadOnly:
		return
	case proto.ConnectionLoss:
		end = math.MaxInt64
	case proto.OK:
		out.version, c.version = res.Stat.Version, res.Stat.Version
	}
	h.operations = append(h.operations, porcupine.Operation{Input: in, Output: out, Call: h.now, Return: end})
}

func (h *history) injure() {
	kinds := []backend.Kind{
		backend.StopMember, backend.StartMember, backend.StartMember, backend.StartMember, backend.Partition, backend.Mend,
		backend.Hold, backend.Hold, backend.Release, backend.Advance,
	}
	members := []int{1 + h.IntN(h.members), 1 + h.IntN(h.members), 1 + h.IntN(h.members)}
	h.do(backend.Command{Kind: kinds[h.IntN(len(kinds))], Members: members, Millis: 3000})
}

// violations plays the run of one seed, and names the guarantees that it broke.
func violations(seed int, planted flaw) (broken []string, operations int) {
	h := &history{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), flaw: planted, members: []int{3, 3, 5, 2, 4, 7}[seed%6]}
	h.backend = New(Options{Members: h.members, ReadOnly: h.IntN(2) == 0})
	h.do(backend.Command{Kind: backend.Seed, Request: proto.Request{Op: proto.OpCreate, Path: register, Data: []byte{0}, ACL: proto.OpenACL}})
	for i := range h.clients {
		h.clients[i].key = i + 1
	}
	for h.now = 1; h.now <= math.MaxUint8; h.now++ {
		if h.IntN(6) == 0 {
			h.injure()
		} else {
			h.act(&h.clients[h.IntN(clients)])
		}
	}
	h.do(backend.Command{Kind: backend.Mend})
	for member := 1; member <= h.members; member++ {
		h.do(backend.Command{Kind: backend.StartMember, Members: []int{member}})
		h.do(backend.Command{Kind: backend.Release, Members: []int{member}})
	}
	for member := 1; member <= h.members; member++ {
		nodes := h.backend.core.Nodes(member)
		for _, path := range h.acknowledged {
			if !slices.ContainsFunc(nodes, func(n proto.Node) bool { return n.Path == path }) {
				h.violations = append(h.violations, "durability")
			}
		}
	}
	if verdict := porcupine.CheckOperationsTimeout(registerModel, h.operations, time.Minute); verdict != porcupine.Ok {
		h.violations = append(h.violations, "linearizability: "+string(verdict))
	}
	return h.violations, len(h.operations)
}

func TestGuaranteesUnderFaults(t *testing.T) {
	t.Run("writes are linearizable and durable, and each session sees zxids in order", func(t *testing.T) {
		total := 0
		for seed := range *runs {
			broken, operations := violations(seed, nil)
			require.Empty(t, broken, "seed %d", seed)
			total += operations
		}
		t.Logf("%d operations in %d runs", total, *runs)
		assert.Greater(t, total, 20**runs, "the ensemble was down most of the time")
	})

	for _, test := range []struct {
		name, breaks string
		flaw         flaw
	}{
		{"a sync that does nothing", "linearizability: Illegal", func(_ *history, command *backend.Command) {
			if command.Request.Op == proto.OpSync {
				command.Request.Op = proto.OpPing
			}
		}},
		{"a member that serves a client from the future", "zxid order", func(_ *history, command *backend.Command) {
			command.LastZxid = 0
		}},
		{"a failover that forgets the last write", "durability", func(h *history, command *backend.Command) {
			if command.Kind == backend.StopMember && h.backup != nil {
				h.backend, h.backup = h.backup, nil
			} else if command.Kind == backend.Call && command.Request.Op.IsWrite() {
				h.backup = h.backend.Clone(nil)
			}
		}},
	} {
		t.Run(test.name+" is caught", func(t *testing.T) {
			for seed := range 300 {
				if broken, _ := violations(seed, test.flaw); slices.Contains(broken, test.breaks) {
					return
				}
			}
			t.Fatal("no run broke", test.breaks)
		})
	}
}
