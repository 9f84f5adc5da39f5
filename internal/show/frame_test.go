package show_test

import (
	"strings"
	"testing"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/show"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

const queueing = `
def contender(zk):
    me = zk.create("/q/n", mode=EPHEMERAL_SEQUENTIAL).path
    queue = sorted(zk.get_children("/q").children)
    if len(queue) > 1:
        gone = latch()
        zk.exists("/q/" + queue[-2], watch=gone.open)
        gone.wait()
    enter("s")
    leave("s")
node("/q")
for name in ["A", "B", "C"]:
    client(name, contender)`

func after(t *testing.T, source, actions string) *run.Run {
	t.Helper()
	program := compile(t, source)
	s, err := run.New(program, run.Simulator(program), run.Options{})
	require.NoError(t, err)
	t.Cleanup(s.Stop)
	script, err := trace.Parse(strings.ReplaceAll(actions, ";", "\n"))
	require.NoError(t, err)
	for _, action := range script.Actions {
		require.NoError(t, s.Apply(action))
	}
	return s
}

func frameOf(t *testing.T, s *run.Run, lang string) frame.Frame {
	t.Helper()
	f, err := show.Frame(s, show.View{Lang: lang})
	require.NoError(t, err)
	return f
}

const queued = "step A;step A;step A;step B;step B;step B;step C;step C;step C;"

func TestTheFrameOfAnExpiry(t *testing.T) {
	s := after(t, queueing, queued+"crash B;wait 12s")
	f := frameOf(t, s, text.English)
	assert.Equal(t, "Client B's session expired, so the server deleted an ephemeral node.", f.Headline)
	assert.Equal(t, "Client C was watching, so the server sends it the event NodeDeleted for /q/n0000000001.", f.Detail)
	assert.Equal(t, "客户端 B 的会话过期了，服务器随即删除了 1 个临时节点。", frameOf(t, s, text.Chinese).Headline)
	assert.Equal(t, frame.Node{
		Path: "/q/n0000000001", Name: "n0000000001", Depth: 2, Kind: "ephemeral", Owner: "B",
		Note: "deleted with its session", Change: "gone", Absent: true,
	}, f.Nodes[3])
	assert.Equal(t, []frame.Watch{{ID: "C data /q/n0000000001", Client: "C", Path: "/q/n0000000001", Kind: "data", State: "used"}}, f.Watches)
	assert.Equal(t, []frame.Flight{{Kind: "event", Client: "C", Path: "/q/n0000000001", Label: "NodeDeleted"}}, f.Flights)
	var notes []string
	for _, place := range f.Queues[0].Places {
		notes = append(notes, place.Label+" "+place.Client+" "+place.Note)
	}
	assert.Equal(t, []string{"#0 A holds the lock", "#1 B gone", "#2 C in line"}, notes, "C's watch is used up")
	assert.Empty(t, f.Queues[0].Places[2].Watches)
	assert.Equal(t, "watches #1", frameOf(t, after(t, queueing, queued), text.English).Queues[0].Places[2].Note)
	assert.Equal(t, []string{"NodeDeleted /q/n0000000001"}, f.Clients[2].Pending)
}

func TestTheRingDrainsOnlyWithoutPings(t *testing.T) {
	f := frameOf(t, after(t, queueing, "cut B;wait 4s"), text.English)
	assert.Equal(t, int64(10_000), f.Clients[0].Left)
	assert.Equal(t, int64(8_000), f.Clients[1].Left, "expiry is rounded up to the next tick")
}

func TestEveryControlOfAFrameCanBeUsed(t *testing.T) {
	for _, actions := range []string{"", queued, queued + "crash A;cut B;pause C", queued + "close A;expire B;lose-reply C"} {
		for _, card := range frameOf(t, after(t, queueing, actions), text.English).Clients {
			require.NotEmpty(t, card.Controls)
			for _, control := range card.Controls {
				assert.NotEmpty(t, frameOf(t, after(t, queueing, actions+";"+control.Action), text.English).Headline)
			}
		}
	}
}

func TestWhoIsInASection(t *testing.T) {
	intrude := ";expire A;step B event;step B;step B"
	for fault, overlaps := range map[string]bool{"crash A": false, "cut A": true, "pause A": true} {
		assert.Equal(t, overlaps, after(t, queueing, queued+fault+intrude).Failure("exclusive") != nil, fault)
	}
}

func TestAWaitIsNoFailureWhileAFaultIsStillToPlayOut(t *testing.T) {
	s := after(t, queueing, queued+"crash A")
	assert.False(t, s.Settled())
	assert.Empty(t, s.Failures())
	stuck := after(t, queueing, queued+"step A")
	require.NotNil(t, stuck.Failure("progress"))
	assert.Equal(t, "Nothing can move. Client B waits at line 8 for client A's node /q/n0000000000. Client C waits at line 8 for client B's node /q/n0000000001.",
		show.View{}.Explain(stuck.Failures()[0]))
}

func TestAnActionThatDoesNotFitSaysWhyAndChangesNothing(t *testing.T) {
	s := after(t, queueing, queued+"crash A")
	before := frameOf(t, s, text.English)
	for line, want := range map[string]string{
		"step A":       "client A has crashed or closed; restart it first",
		"step B":       "client B's main thread is waiting, and nothing has woken it",
		"step B event": "client B's event thread has no event to take",
		"step b":       "there is no client named b; did you mean B?",
		"heal C":       "client C is not cut off",
		"add C":        "there is already a client named C",
		"stop 1":       "this recipe has a single server; declare ensemble(3) to act on servers",
	} {
		action, err := trace.ParseAction(line)
		require.NoError(t, err)
		var refusal *run.Refusal
		require.ErrorAs(t, s.Apply(action), &refusal)
		assert.EqualError(t, refusal, want)
		assert.Equal(t, before, frameOf(t, s, text.English))
	}
}

func TestAReplyPastTheFrameLimitLosesTheConnection(t *testing.T) {
	s := after(t, `
def main(zk):
    for name in "abc".elems():
        zk.create("/p/" + name * 400000)
        log(zk.get_children("/p").err)
    log(zk.set_data("/p", "x" * 1048576).err, zk.get_data("/p").data)
node("/p")
client("A", main)`, "step A;step A;step A;step A")
	for _, want := range []string{"None", "None", "ConnectionLoss", "ConnectionLoss", "ConnectionLoss None"} {
		assert.Equal(t, want, frameOf(t, s, text.English).Clients[0].Said)
		if action, ok := s.Next(); ok {
			require.NoError(t, s.Apply(action))
		}
	}
}

func TestAHugeNameIsCutShort(t *testing.T) {
	s := after(t, `client("A", lambda zk: zk.create("/" + "x" * 100000))`, "step A")
	var transcript strings.Builder
	require.NoError(t, show.Play(&transcript, s, trace.Trace{}, nil, show.View{}))
	assert.Less(t, transcript.Len(), 1000)
	assert.Equal(t, "xxxxxxxxxxx…xxxxxxxxxxxxxxxx", frameOf(t, s, text.English).Nodes[1].Name)
}
