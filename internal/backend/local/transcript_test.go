package local

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

var rewrite = flag.Bool("rewrite", false, "rewrite the transcripts in testdata")

// In a transcript, an indented line is what the command above it printed. A command is one of
//
//	ensemble MEMBERS [read-only]      nodes      sessions      members
//	KIND NUMBER...                    advance, and the commands for members
//	SESSION KIND [MEMBER...]          a letter, and connect, connect-ro, drop, silence, revive or expire
//	SESSION CALL PATH [watch | lose-request | lose-reply | big]
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			require.NoError(t, err)
			s := &script{lastZxid: map[int]int64{}}
			for line := range strings.Lines(string(want)) {
				if !strings.HasPrefix(line, " ") {
					s.WriteString(line)
					s.run(strings.Fields(line))
				}
			}
			if *rewrite {
				require.NoError(t, os.WriteFile(file, []byte(s.String()), 0o600))
				return
			}
			assert.Equal(t, string(want), s.String())
		})
	}
}

type script struct {
	strings.Builder
	backend  *Backend
	lastZxid map[int]int64
}

var calls = map[string]proto.Request{
	"create":    {Op: proto.OpCreate, ACL: proto.OpenACL},
	"ephemeral": {Op: proto.OpCreate, ACL: proto.OpenACL, Mode: proto.Ephemeral},
	"container": {Op: proto.OpCreateContainer, ACL: proto.OpenACL, Mode: proto.Container},
	"ttl-90s":   {Op: proto.OpCreateTTL, ACL: proto.OpenACL, Mode: proto.PersistentWithTTL, TTL: 90_000},
	"set":       {Op: proto.OpSetData, Version: proto.AnyVersion}, "delete": {Op: proto.OpDelete, Version: proto.AnyVersion},
	"get": {Op: proto.OpGetData}, "exists": {Op: proto.OpExists}, "ls": {Op: proto.OpGetChildren},
	"sync": {Op: proto.OpSync}, "close": {Op: proto.OpCloseSession},
	"watch": {Op: proto.OpAddWatch}, "watch-below": {Op: proto.OpAddWatch, Recursive: true},
	"check-data":        {Op: proto.OpCheckWatches, WatchType: proto.WatchData},
	"remove-data":       {Op: proto.OpRemoveWatches, WatchType: proto.WatchData},
	"remove-persistent": {Op: proto.OpRemoveWatches, WatchType: proto.WatchPersistent},
}

func (s *script) say(format string, args ...any) { fmt.Fprintf(s, "    "+format+"\n", args...) }

func letter(session int) string { return string(rune('A' + session - 1)) }

func (s *script) run(words []string) {
	var numbers []int
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	switch {
	case len(words) == 0 || words[0] == "#":
	case words[0] == "ensemble":
		s.backend = New(Options{Members: numbers[0], ReadOnly: len(words) > 2})
	case words[0] == "nodes" || words[0] == "sessions" || words[0] == "members":
		s.show(words[0])
	case words[0] == "advance":
		s.do(backend.Command{Kind: backend.Advance, Millis: int64(numbers[0])})
	case len(words[0]) > 1:
		s.do(backend.Command{Kind: backend.Kind(words[0]), Members: numbers})
	default:
		s.do(s.sessionCommand(words, numbers))
	}
}

func (s *script) sessionCommand(words []string, numbers []int) backend.Command {
	kind, readOnly := strings.CutSuffix(words[1], "-ro")
	session := int(words[0][0]-'A') + 1
	command := backend.Command{
		Kind: backend.Kind(kind), Session: session, Timeout: 4000, ReadOnly: readOnly, Members: numbers, LastZxid: s.lastZxid[session],
	}
	if request, ok := calls[kind]; ok {
		words = append(words, "", "")
		request.Path, request.Watch = words[2], words[3] == "watch"
		if words[3] == "big" {
			request.Data = make([]byte, proto.MaxFrame)
		}
		if loss, ok := strings.CutPrefix(words[3], "lose-"); ok {
			command.Lose = backend.Loss(loss)
		}
		command.Kind, command.Request = backend.Call, request
	}
	return command
}

func (s *script) do(command backend.Command) {
	before := stateOf(s.backend, true)
	outcome, err := s.backend.Do(command)
	if err != nil {
		s.say("refused: %v", err)
		if !slices.Equal(before, stateOf(s.backend, true)) {
			s.say("but the state changed")
		}
	}
	for _, notice := range outcome.Notices {
		if notice.Dropped {
			s.say("%s is dropped", letter(notice.Session))
		} else {
			s.say("%s hears %s %s", letter(notice.Session), notice.Event.Type, notice.Event.Path)
		}
	}
	for _, session := range outcome.Expired {
		s.say("%s expires", letter(session))
	}
	if c := outcome.Commit; c != nil {
		s.say("commit %#x via %d, leader %d, acks %v", c.Zxid, c.Via, c.Leader, c.Acks)
	}
	switch res := outcome.Response; {
	case command.Kind == backend.Connect && outcome.Member != 0:
		s.say("%s on %d", outcome.State, outcome.Member)
	case command.Kind == backend.Connect:
		s.say("%s", outcome.State)
	case command.Kind == backend.Call && res.Op == proto.OpGetData && res.Err == proto.OK:
		s.say("version %d", res.Stat.Version)
	case command.Kind == backend.Call:
		s.say("%s", strings.Join(append([]string{res.Err.String()}, res.Children...), " "))
	}
	s.lastZxid[command.Session] = max(s.lastZxid[command.Session], outcome.Response.Zxid)
}

func (s *script) show(part string) {
	snapshot, _ := s.backend.Snapshot()
	switch part {
	case "nodes":
		var paths []string
		for _, n := range snapshot.Nodes {
			if !proto.Within(n.Path, "/zookeeper") {
				paths = append(paths, n.Path)
			}
		}
		s.say("%s", strings.Join(paths, " "))
	case "sessions":
		for _, session := range snapshot.Sessions {
			s.say("%s on %d, %d ms left", letter(session.Key), session.Member, session.Left)
		}
	default:
		for _, m := range snapshot.Members {
			s.say("%d %s, epoch %d, applied %#x, logged %x", m.ID, m.Role, m.Epoch, m.Applied, m.Log)
		}
	}
}
