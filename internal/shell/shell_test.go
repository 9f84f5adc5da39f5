package shell

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Package console holds the shell to recordings of the real zkCli. The tests here cover what zkCli does not do.

// leafSession answers every call as if about a node without children.
type leafSession struct {
	closed   bool
	requests []proto.Request
}

func (s *leafSession) Call(request proto.Request) proto.Response {
	s.requests = append(s.requests, request)
	return proto.Response{Op: request.Op, Path: request.Path, Stat: &proto.Stat{}}
}

func (s *leafSession) State() string {
	if s.closed {
		return "CLOSED"
	}
	return "CONNECTED"
}

func (s *leafSession) Close()   { s.closed = true }
func (s *leafSession) Connect() { s.closed = false }

func runAll(session Session, lines string) (last Result) {
	sh := New("localhost:2181")
	for line := range strings.SplitSeq(lines, "\n") {
		last = sh.Run(session, line)
	}
	return last
}

func TestHints(t *testing.T) {
	for lines, want := range map[string]string{
		"ls2 /":                                  "Use ls -s.",
		"rmr /a":                                 "Use deleteall.",
		"craete /a":                              "Did you mean create?",
		"getacl /a":                              "Did you mean getAcl?",
		"exit":                                   "Did you mean quit?",
		"set /a two words":                       `set ignores "words"`,
		"delete /a 3":                            `delete ignores "3"`,
		"ls\u00a0/":                              "typographic or full-width",
		"create –e /a":                           "typographic or full-width",
		"set /a “two words”":                     "typographic or full-width",
		"close\nls /":                            "Type connect",
		"addWatch -m PERSISTENT /a\naddWatch /b": "repeats the last mode",
	} {
		t.Run(lines, func(t *testing.T) {
			hint := runAll(new(leafSession), lines).Hint
			require.NotNil(t, hint)
			assert.Contains(t, hint.Error(), want)
		})
	}
	for _, line := range []string{"banana", "create /a 你好　世界", "addWatch /a"} {
		assert.Nil(t, runAll(new(leafSession), line).Hint, line)
	}
}

func TestConnect(t *testing.T) {
	t.Run("takes another spelling of its own host", func(t *testing.T) {
		assert.Equal(t, "[]\n", runAll(new(leafSession), "close\nconnect 127.0.0.1\nls /").Output)
	})
	t.Run("keeps commands meant for another host from running here", func(t *testing.T) {
		session := new(leafSession)
		assert.Equal(t, "Not connected\n", runAll(session, "connect staging:2181\ndeleteall /app").Output)
		assert.Empty(t, session.requests)
	})
}

func TestComplete(t *testing.T) {
	tree := map[string][]string{"/": {"zookeeper", "app", "a b"}, "/app": {"two", "one"}}
	for line, want := range map[string][]string{
		"del":                             {"delete", "deleteall", "delquota"},
		"ls /a":                           {`"/a b"`, "/app"},
		"get -s /app/":                    {"/app/one", "/app/two"},
		"ls ":                             {`"/a b"`, "/app", "/zookeeper"},
		"[zk: host(CONNECTED) 2] stat /z": {"/zookeeper"},
		"set /app da":                     nil,
		"ls /app//":                       nil,
	} {
		assert.Equal(t, want, Complete(line, func(path string) []string { return tree[path] }), line)
	}
}

func TestMask(t *testing.T) {
	assert.Equal(t,
		"cZxid = <zxid>\nctime = <time>\nephemeralOwner = <session>\nephemeralOwner = 0x0\ndataVersion = 2\n",
		Mask("cZxid = 0x4\nctime = Thu Jan 01 00:00:00 UTC 1970\nephemeralOwner = 0x1f\nephemeralOwner = 0x0\ndataVersion = 2\n"))
}

// zkCliWord is the pattern by which the real zkCli finds words.
var zkCliWord = regexp.MustCompile(`[\s\v]*([^"'][^\s\v]*|"[^"]*"|'[^']*')[\s\v]*`)

func FuzzSplit(f *testing.F) {
	for _, line := range []string{`set /a "two words"`, `set /a ""`, `a"b c"`, `"a"b`, `'open "x y"`, `" a`, ` "a`} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var want []string
		for _, match := range zkCliWord.FindAllStringSubmatch(line, -1) {
			word := match[1]
			if strings.IndexAny(word, whitespace) == 0 {
				return // next to an unclosed quote, zkCli can take a space for the start of a word
			}
			if word[0] == '"' || word[0] == '\'' {
				word = word[1 : len(word)-1]
			}
			want = append(want, word)
		}
		assert.Equal(t, want, split(line))
	})
}

func FuzzRun(f *testing.F) {
	for _, name := range commandNames() {
		f.Add(name + " -s -v 1 /a b world:anyone:r\nredo 0")
		f.Add(name + " /a true")
	}
	f.Add("get -- /a b\nls -w /a true\nstat a b\n\"\n[zk:")
	f.Fuzz(func(t *testing.T, lines string) {
		session := new(leafSession)
		output := runAll(session, lines).Output
		assert.True(t, output == "" || strings.HasSuffix(output, "\n"))
		for _, request := range session.requests {
			if !slices.Contains([]proto.Op{proto.OpAuth, proto.OpWhoAmI, proto.OpMulti}, request.Op) {
				assert.NoError(t, proto.ValidatePath(request.Path, request.Mode.IsSequential()))
			}
		}
		Complete(lines, func(string) []string { return []string{"a"} })
	})
}
