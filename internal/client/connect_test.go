package client_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/client"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func TestACallWaitsForTheNextAttempt(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Cut(h))
	h.Send(async(write))
	r.must(r.Retry(h))
	assert.Equal(t, "Disconnected, setData ConnectionLoss", heard(h))

	h.Send(async(write))
	r.must(r.Heal(h))
	r.deliver(h)
	assert.Equal(t, "SyncConnected, setData OK", heard(h))
}

func TestTheStateIsStaleUntilAnAttemptBegins(t *testing.T) {
	r, h := oneHandle(t)
	h.Stalled = true
	h.Send(async(write))
	r.must(r.Serve(h, new(backend.LoseReply)))
	assert.True(t, h.Clearing)

	h.Send(async(write))
	r.FailCalls(h)
	assert.Equal(t, client.Connected, h.Reported())
	r.Miss(h)
	assert.Equal(t, client.Connecting, h.Reported())
	assert.False(t, h.Clearing)
	assert.False(t, h.Online())
	r.must(r.Retry(h))
	assert.True(t, h.Online())
}

func TestExpiryIsLearnedFromAHandshakeAndIsFinal(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Cut(h))
	r.wait(2 * timeout)
	h.Send(async(write))
	assert.Equal(t, "Disconnected", heard(h))
	r.must(r.Heal(h))
	assert.Equal(t, "Expired, setData SessionExpired", heard(h))
	assert.Equal(t, proto.SessionExpired, r.call(h, write, 0))
	assert.Equal(t, 1, h.Connections)
}

func TestGivingUpLeavesTheSessionOnTheServer(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Pause(h))
	h.Send(async(write))
	r.must(r.GiveUp(h))
	r.must(r.Resume(h))
	assert.Equal(t, "setData SessionExpired, Expired", heard(h))
	assert.True(t, h.HasSession())
}

func TestAPauseCostsTheConnectionAfterTwoThirdsOfTheTimeout(t *testing.T) {
	for millis, want := range map[int64]string{3999: "", 4000: "Disconnected, SyncConnected", 8000: "Disconnected, Expired"} {
		r, h := oneHandle(t)
		r.must(r.Pause(h))
		r.wait(millis)
		assert.Empty(t, heard(h))
		r.must(r.Resume(h))
		assert.Equal(t, want, heard(h), "after %d ms", millis)
	}
}

func TestHangingUpLosesWhatWasUnread(t *testing.T) {
	r, h := oneHandle(t)
	h.Send(async(write))
	r.must(r.Pause(h))
	r.serve(h)
	r.must(r.HangUp(h))
	r.must(r.Resume(h))
	assert.Equal(t, "setData ConnectionLoss, Disconnected, SyncConnected", heard(h))
	assert.EqualValues(t, 1, r.version())
}

func TestFailoverGoesOnToTheNextHost(t *testing.T) {
	r := newRig(t, local.Options{Members: 3})
	h := r.open(client.Options{Members: []int{1, 3, 2}})
	for _, next := range []int{3, 2, 1} {
		stopped := h.Member
		r.onMembers(backend.StopMember, stopped)
		r.onMembers(backend.StartMember, stopped)
		assert.Equal(t, next, h.Member)
	}
}

func TestAReadOnlySessionMovesToAWritableMember(t *testing.T) {
	r := newRig(t, local.Options{Members: 3, ReadOnly: true})
	r.onMembers(backend.StopMember, 2)
	r.onMembers(backend.Partition, 1)
	awake := r.open(client.Options{Members: []int{1, 2}, ReadOnly: true})
	paused := r.open(client.Options{Members: []int{1, 2}, ReadOnly: true})
	assert.Equal(t, proto.NotReadOnly, r.call(awake, write, 0))
	r.must(r.Pause(paused))

	r.onMembers(backend.StartMember, 2)
	assert.Equal(t, client.ConnectedReadOnly, paused.State)
	r.must(r.Resume(paused))
	r.must(r.LeaveReadOnly())
	for _, h := range []*client.Handle{awake, paused} {
		assert.Equal(t, "Disconnected, SyncConnected", heard(h))
		assert.Equal(t, proto.OK, r.call(h, write, 0))
	}
}

var login = proto.Request{Op: proto.OpAuth, Scheme: "digest", Data: []byte("alice:secret")}

func TestCredentialsComeWithEveryHandshake(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Cut(h))
	assert.Equal(t, proto.OK, r.call(h, login, 0))
	for range 2 {
		r.must(r.Heal(h))
		response, err := r.Call(h, proto.Request{Op: proto.OpWhoAmI}, 0)
		require.NoError(t, err)
		assert.Len(t, response.Identities, 2, "its address, and alice")
		r.must(r.Cut(h))
	}
}

func TestBadCredentialsEndTheHandle(t *testing.T) {
	r, h := oneHandle(t)
	r.must(r.Cut(h))
	r.call(h, proto.Request{Op: proto.OpAuth, Scheme: "nonsense"}, 0)
	r.must(r.Heal(h))
	assert.Equal(t, "Disconnected, SyncConnected, AuthFailed", heard(h))
	assert.Equal(t, proto.AuthFailed, r.call(h, write, 0))
}

func TestCredentialsThatABackendRefusesEndTheRun(t *testing.T) {
	r, h := oneHandle(t)
	r.Backend = refusing{r.Backend, proto.OpAuth}
	r.must(r.Cut(h))
	r.call(h, login, 0)
	err := r.Heal(h)
	require.ErrorIs(t, err, errLimit)
	require.ErrorIs(t, err, backend.ErrLost)
}
