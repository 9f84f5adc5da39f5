package backendtest

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Comparable writes a backend's answers without what may differ between backends: the values of zxids, times and
// session ids, the members, and the order of notices between sessions.
type Comparable struct {
	keys map[int64]int
}

func ordered(notices []backend.Notice) []backend.Notice {
	return slices.SortedStableFunc(slices.Values(notices), func(a, b backend.Notice) int { return cmp.Compare(a.Session, b.Session) })
}

// Outcome must see every Connect, to learn the session ids.
func (c *Comparable) Outcome(command backend.Command, outcome backend.Outcome) string {
	if outcome.SessionID != 0 {
		if c.keys == nil {
			c.keys = map[int64]int{}
		}
		c.keys[outcome.SessionID] = command.Session
	}
	outcome.SessionID, outcome.Member = int64(c.keys[outcome.SessionID]), min(outcome.Member, 1)
	outcome.Notices, outcome.Response = ordered(outcome.Notices), c.response(outcome.Response)
	return encode(outcome)
}

// Snapshot has a line for each node and session.
func (c *Comparable) Snapshot(snapshot proto.Snapshot) []string {
	lines := []string{encode(snapshot.Clock)}
	for _, node := range snapshot.Nodes {
		node.Stat = c.stat(node.Stat)
		lines = append(lines, encode(node))
	}
	for _, session := range snapshot.Sessions {
		session.ID, session.Member = int64(c.keys[session.ID]), min(session.Member, 1)
		lines = append(lines, encode(session))
	}
	return lines
}

func (c *Comparable) response(response proto.Response) proto.Response {
	response.Zxid = 0
	if response.Stat != nil {
		response.Stat = new(c.stat(*response.Stat))
	}
	if len(response.Children) == 0 {
		response.Children = nil
	}
	var results []proto.Response
	for _, result := range response.Results {
		results = append(results, c.response(result))
	}
	response.Results = results
	return response
}

// stat keeps how the zxids of a node compare, and whether they are zero.
func (c *Comparable) stat(stat proto.Stat) proto.Stat {
	stat.Czxid, stat.Mzxid, stat.Pzxid = min(stat.Czxid, 1), min(stat.Mzxid-stat.Czxid, 1), min(stat.Pzxid-stat.Czxid, 1)
	stat.Ctime, stat.Mtime = min(stat.Ctime, 1), min(stat.Mtime, 1)
	stat.EphemeralOwner = int64(c.keys[stat.EphemeralOwner])
	return stat
}

func encode(value any) string {
	encoded, _ := json.Marshal(value) // plain data
	return string(encoded)
}
