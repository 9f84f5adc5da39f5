package zab_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

var rewrite = flag.Bool("rewrite", false, "write the transcripts in testdata afresh")

// TestTranscripts plays each file of testdata. An indented line is output, and any other is a comment, an action or:
//
//	cluster N [observers ID...] [stopped ID...] [window N] [without RULE]
//	steps     takes the Step button's actions, until the cluster is at rest
//	quietly ACTION; ...
//	until KIND from N to N   quietly goes on until there is such a message
//	status
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			require.NoError(t, err)
			var got transcript
			for line := range strings.Lines(string(want)) {
				if !strings.HasPrefix(line, " ") {
					got.WriteString(line)
					got.command(t, strings.TrimSpace(line))
				}
			}
			if *rewrite {
				require.NoError(t, os.WriteFile(file, []byte(got.String()), 0o600))
			} else {
				assert.Equal(t, string(want), got.String())
			}
		})
	}
}

type transcript struct {
	strings.Builder
	cluster *zab.Cluster
}

func (tr *transcript) command(t *testing.T, line string) {
	switch word, rest, _ := strings.Cut(line, " "); word {
	case "", "#":
	case "cluster":
		tr.cluster = newCluster(t, settingsOf(t, strings.Fields(rest)))
	case "status":
		tr.status()
	case "quietly":
		play(t, tr.cluster, rest)
	case "until":
		probe, err := zab.ParseAction("hold " + rest)
		require.NoError(t, err)
		for tr.cluster.Clone().Apply(probe) != nil {
			a, ok := tr.cluster.Next()
			require.True(t, ok, line)
			require.NoError(t, tr.cluster.Apply(a))
		}
	case "steps":
		for a, ok := tr.cluster.Next(); ok; a, ok = tr.cluster.Next() {
			fmt.Fprintln(tr, " ", a)
			tr.do(a, "    ")
		}
	default:
		a, err := zab.ParseAction(line)
		require.NoError(t, err)
		tr.do(a, "  ")
	}
}

func newCluster(tb testing.TB, settings zab.Settings) *zab.Cluster {
	tb.Helper()
	c, err := zab.New(settings)
	require.NoError(tb, err)
	return c
}

// play takes actions that are separated by semicolons.
func play(tb testing.TB, c *zab.Cluster, actions string) {
	tb.Helper()
	for line := range strings.SplitSeq(actions, ";") {
		a, err := zab.ParseAction(line)
		require.NoError(tb, err)
		require.NoError(tb, c.Apply(a), line)
	}
}

func settingsOf(t *testing.T, words []string) (s zab.Settings) {
	key := ""
	for _, word := range words {
		number, err := strconv.Atoi(word)
		switch rule, isRule := zab.RuleNamed(word); {
		case isRule:
			s.Removed |= rule
		case err != nil:
			require.Contains(t, []string{"observers", "stopped", "window", "without"}, word)
			key = word
		case key == "observers":
			s.Observers |= zab.SetOf(number)
		case key == "stopped":
			s.Stopped |= zab.SetOf(number)
		case key == "window":
			s.Window = number
		default:
			s.Servers = number
		}
	}
	return s
}

// milestones are all that is shown of a wait or a settle.
var milestones = []zab.EventKind{
	zab.BeganElection, zab.Decided, zab.ChoseSync, zab.Truncated, zab.BeganServing, zab.LostLearner, zab.Committed, zab.Answered, zab.Failed,
}

func (tr *transcript) do(a zab.Action, indent string) {
	events, err := tr.cluster.Do(a)
	if err != nil {
		fmt.Fprintf(tr, "%srefused: %v\n", indent, err)
	}
	long := a.Verb == zab.Wait || a.Verb == zab.Settle
	for i, e := range events {
		if long && slices.Contains(milestones, e.Kind) {
			fmt.Fprintf(tr, "%s%dms %s\n", indent, e.At, describe(e))
		} else if !long && (i > 0 || e.Kind == zab.TimedOut) && e.Kind != zab.LinkCut && e.Kind != zab.Healed {
			fmt.Fprintf(tr, "%s%s\n", indent, describe(e))
		}
	}
}

func (tr *transcript) status() {
	for id := range tr.cluster.Settings().All().Each {
		s := tr.cluster.Server(id)
		fmt.Fprintf(tr, "  %d %v %v accepted=%d current=%d applied=%s logged=%s\n",
			id, s.Role, s.Phase, s.AcceptedEpoch, s.CurrentEpoch, show(s.Log[:s.Applied]), show(s.Log[s.Applied:]))
	}
}

func describe(e zab.Event) string {
	if e.Kind == zab.Sent {
		e.Peer = 0
	}
	return fmt.Sprint(e.Server, " ", e.Kind, fields(e, "Why", "Peer", "Servers", "Epoch", "Zxid", "Vote", "Rival", "Entries", "Message", "Timer", "Request", "Failure"))
}

// fields shows those that are set.
func fields(of any, names ...string) (shown string) {
	for _, name := range names {
		if field := reflect.ValueOf(of).FieldByName(name); !field.IsZero() {
			shown += " " + strings.ToLower(name) + "=" + show(field.Interface())
		}
	}
	return strings.NewReplacer(" message=", " ", " request=#", " #", " failure=", " ", " timer=", " ").Replace(shown)
}

func show(value any) string {
	switch v := value.(type) {
	case zab.Set:
		return fmt.Sprint(slices.Collect(v.Each))
	case zab.Zxid:
		return fmt.Sprintf("(%d,%d)", v.Epoch, v.Counter)
	case zab.Entry:
		return fmt.Sprint("w", v.Value, show(v.Zxid))
	case []zab.Entry:
		var entries []string
		for _, entry := range v {
			entries = append(entries, show(entry))
		}
		return fmt.Sprint(entries)
	case zab.Vote:
		return fmt.Sprintf("<%d epoch %d %s round %d %v>", v.Leader, v.Epoch, show(v.Zxid), v.Round, v.Role)
	case zab.Message:
		return v.Kind.String() + fields(v, "To", "Epoch", "Vote", "Zxid", "Value", "Entries")
	case zab.Timer:
		return string(v.Kind)
	case zab.Request:
		return fmt.Sprint("#", v.Number, " ", v.Verb, " ", v.Outcome, fields(v, "Entries", "Missed"))
	case zab.Failure:
		return string(v.Check) + fields(v, "Entry", "Instead", "Request")
	}
	return fmt.Sprint(value)
}
