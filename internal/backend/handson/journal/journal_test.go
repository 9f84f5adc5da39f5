package journal_test

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/backend/handson/journal"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// seat is the least of a room that keeps a journal.
type seat struct{ *journal.Recorder }

func (s seat) Recall(string) ([]json.RawMessage, error) {
	entries, _ := s.Entries()
	return entries, nil
}

func (s seat) Begin(action string) (bool, error) {
	s.Recorder.Begin(action)
	return false, nil
}

func (s seat) Occupy([]string) (bool, error) {
	s.Occupied(nil)
	return false, nil
}

func (seat) Class() *handson.Class { return nil }

// scripted gives one answer to every command.
type scripted struct {
	backend.Backend
	outcome backend.Outcome
	err     error
}

func (s *scripted) Do(backend.Command) (backend.Outcome, error) { return s.outcome, s.err }

func seatOn(b backend.Backend) seat { return seat{&journal.Recorder{Backend: b, PollAction: "listen"}} }

var (
	connect = backend.Command{Kind: backend.Connect, Session: 1, Timeout: 4000}
	poll    = backend.Command{Kind: backend.Poll}
	queueUp = call(proto.Request{Op: proto.OpCreate, Path: "/lock-", Data: []byte{}, ACL: proto.OpenACL, Mode: proto.EphemeralSequential})
)

func call(request proto.Request) backend.Command {
	return backend.Command{Kind: backend.Call, Session: 1, Request: request}
}

func do(t *testing.T, b backend.Backend, commands ...backend.Command) (replies []proto.Response) {
	t.Helper()
	for _, command := range commands {
		outcome, err := b.Do(command)
		require.NoError(t, err)
		replies = append(replies, outcome.Response)
	}
	return replies
}

// reload returns the player of a fresh page, which has taken the first action.
func reload(t *testing.T, s seat, action string) *journal.Player {
	t.Helper()
	player, err := journal.Resume(s, "attempt")
	require.NoError(t, err)
	next, err := player.NextAction()
	require.NoError(t, err)
	require.Equal(t, action, next)
	return player
}

func TestAReloadInTheMiddleOfAnActionMakesNoCallTwice(t *testing.T) {
	s := seatOn(local.New(local.Options{}))
	read := call(proto.Request{Op: proto.OpGetData, Path: "/lock-0000000000"})
	s.Recorder.Begin("step A")
	before := do(t, s, connect, queueUp, read)
	s.Occupied(nil)

	for range 2 { // the second reload finds the action finished
		player := reload(t, s, "step A")
		assert.Equal(t, before, do(t, player, connect, queueUp, read), "empty data must not come back as null")
		_, err := player.Occupy([]string{"orders"})
		require.NoError(t, err)
		assert.Equal(t, "/lock-0000000001", do(t, player, queueUp)[0].Path)
		next, err := player.NextAction()
		require.NoError(t, err)
		assert.Empty(t, next)
	}
}

func TestThePictureIsFreshOnceTheRunHasCaughtUp(t *testing.T) {
	s := seatOn(local.New(local.Options{}))
	s.Recorder.Begin("step A")
	do(t, s, connect)
	player := reload(t, s, "step A")
	past, err := player.Snapshot()
	require.NoError(t, err)
	do(t, player, connect, queueUp)
	now, err := player.Snapshot()
	require.NoError(t, err)
	assert.Len(t, now.Nodes, len(past.Nodes)+1)
}

func TestARunThatGoesAnotherWayIsStopped(t *testing.T) {
	s := seatOn(local.New(local.Options{}))
	s.Recorder.Begin("step A")
	do(t, s, connect)
	for name, stray := range map[string]func(*journal.Player) (any, error){
		"another command":      func(p *journal.Player) (any, error) { return p.Do(queueUp) },
		"a section":            func(p *journal.Player) (any, error) { return p.Occupy(nil) },
		"a new action":         func(p *journal.Player) (any, error) { return p.Begin("step B") },
		"an answer left alone": func(p *journal.Player) (any, error) { return p.NextAction() },
	} {
		_, err := stray(reload(t, s, "step A"))
		assert.Equal(t, text.M("room.diverged"), err, name)
	}
}

func TestARefusalIsPlayedAgainButALostBackendIsNot(t *testing.T) {
	refusal := text.M("live.limit.depth", "limit", 256)
	server := &scripted{err: refusal}
	s := seatOn(server)
	s.Recorder.Begin("step A")
	_, _ = s.Do(queueUp)
	server.err = backend.Lost(io.EOF)
	_, _ = s.Do(queueUp)

	server.err = nil
	player := reload(t, s, "step A")
	_, err := player.Do(queueUp)
	require.Error(t, err)
	assert.Equal(t, refusal.In(text.Chinese), text.Explain(err, text.Chinese))
	do(t, player, queueUp)
}

func TestPollsAreKeptOnlyIfTheyBringSomething(t *testing.T) {
	server := &scripted{outcome: backend.Outcome{State: proto.Disconnected, Changed: true, Activity: []backend.Activity{{Name: "Mei"}}}}
	s := seatOn(server)
	for range 100 {
		do(t, s, poll, connect)
	}
	assert.Zero(t, s.Size(), "a page that waits all day must not fill its journal")

	server.outcome.Notices = []backend.Notice{{Session: 1, Event: proto.Event{Type: proto.NodeDeleted, Path: "/lock"}}}
	do(t, s, poll)
	outcome, err := reload(t, s, "listen").Do(poll)
	require.NoError(t, err)
	assert.Equal(t, backend.Outcome{Notices: server.outcome.Notices}, outcome, "what others did is no part of it")
}

func TestAJournalThatGrowsTooLongIsDroppedAndTheRunGoesOn(t *testing.T) {
	large := proto.Response{Data: bytes.Repeat([]byte("x"), journal.MaxBytes/2)}
	s := seatOn(&scripted{outcome: backend.Outcome{Response: large}})
	do(t, s, queueUp)
	_, whole := s.Entries()
	assert.True(t, whole)
	assert.Greater(t, s.Size(), len(large.Data))

	assert.Equal(t, []proto.Response{large, large}, do(t, s, queueUp, queueUp))
	s.Recorder.Begin("step A")
	entries, whole := s.Entries()
	assert.False(t, whole)
	assert.Empty(t, entries)
	assert.Zero(t, s.Size())
}
