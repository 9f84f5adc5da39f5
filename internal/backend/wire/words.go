package wire

import (
	"bufio"
	"bytes"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// version has the shape that tools parse, a date included.
const version = "3.8.0-playground, built on 2022-02-25 08:49 UTC"

const notServing = "This ZooKeeper instance is not currently serving requests\n"

// A report is one member's answer to a four-letter word.
type report struct {
	bytes.Buffer
	*Server
	port   *port
	member proto.Member
}

var words = map[string]func(*report){
	"ruok": func(r *report) { r.WriteString("imok") },
	"isro": (*report).isro,
	"envi": (*report).envi,
	"srvr": whileServing(func(r *report) { r.status(false) }),
	"stat": whileServing(func(r *report) { r.status(true) }),
	"mntr": whileServing((*report).mntr),
	"cons": whileServing(func(r *report) { r.connections(true) }),
	"dump": whileServing((*report).dump),
	"wchs": whileServing((*report).wchs),
}

// otherWords are ZooKeeper's too. They get the answer of a server that has them switched off.
var otherWords = []string{"conf", "crst", "dirs", "gtmk", "hash", "srst", "stmk", "wchc", "wchp"}

// answerWord reports whether the connection began with a four-letter word in place of a length, or with nothing.
func (c *conn) answerWord(in *bufio.Reader) bool {
	first, err := in.Peek(len("ruok"))
	word := string(first)
	if words[word] == nil && !slices.Contains(otherWords, word) {
		return err != nil
	}
	s := c.server
	s.lock()
	defer s.unlock()
	c.received++
	c.port.received++
	r := &report{Server: s, port: c.port, member: s.core.Members()[c.port.member-1]}
	switch {
	case r.member.Role == proto.Stopped:
	case words[word] == nil:
		r.line("%s is not executed because it is not in the whitelist.", word)
	default:
		words[word](r)
	}
	c.out = r.Bytes()
	c.countSent()
	return true
}

func whileServing(answer func(*report)) func(*report) {
	return func(r *report) {
		if r.member.Role == proto.Looking {
			r.WriteString(notServing)
		} else {
			answer(r)
		}
	}
}

func (r *report) line(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

func (r *report) isro() {
	switch r.member.Role {
	case proto.Looking:
		r.WriteString("null")
	case proto.ReadOnly:
		r.WriteString("ro")
	default:
		r.WriteString("rw")
	}
}

func (r *report) envi() {
	r.line("Environment:\nzookeeper.version=%s\nos.name=%s\nos.arch=%s", version, runtime.GOOS, runtime.GOARCH)
}

// nodeCount counts the root twice, as ZooKeeper does.
func (r *report) nodeCount() int { return r.core.NodeCount(r.member.ID) + 1 }

func (r *report) status(withClients bool) {
	r.line("Zookeeper version: %s", version)
	if withClients {
		r.line("Clients:")
		r.connections(false)
	}
	r.line("Latency min/avg/max: 0/0.0/0\nReceived: %d\nSent: %d", r.port.received, r.port.sent)
	r.line("Connections: %d\nOutstanding: 0\nZxid: %#x", len(r.ownConns()), r.member.Applied)
	r.line("Mode: %s\nNode count: %d", r.member.Role, r.nodeCount())
}

func (r *report) ownConns() []*conn {
	conns := slices.DeleteFunc(slices.Collect(maps.Keys(r.conns)), func(c *conn) bool { return c.port != r.port || c.closing })
	slices.SortFunc(conns, func(a, b *conn) int { return a.opened.Compare(b.opened) })
	return conns
}

var opAbbreviations = map[proto.Op]string{
	0: "SESS", proto.OpCreate: "CREA", proto.OpCreate2: "CREA", proto.OpCreateContainer: "CREA", proto.OpCreateTTL: "CREA",
	proto.OpDelete: "DELE", proto.OpExists: "EXIS", proto.OpGetData: "GETD", proto.OpSetData: "SETD",
	proto.OpGetACL: "GETA", proto.OpSetACL: "SETA", proto.OpGetChildren: "GETC", proto.OpGetChildren2: "GETC",
	proto.OpSync: "SYNC", proto.OpPing: "PING", proto.OpCheck: "CHEC", proto.OpMulti: "MULT", proto.OpMultiRead: "MLTR",
	proto.OpCheckWatches: "CHKW", proto.OpRemoveWatches: "REMW", proto.OpSetWatches: "SETW", proto.OpSetWatches2: "STW2",
	proto.OpGetEphemerals: "GETE", proto.OpGetAllChildrenNumber: "GETACN", proto.OpAddWatch: "ADDW", proto.OpWhoAmI: "HOMI",
	proto.OpAuth: "NA",
}

func (r *report) connections(inFull bool) {
	for _, c := range r.ownConns() {
		reading, details := 0, ""
		if c.client != nil {
			reading = 1
		}
		if c.client != nil && inFull {
			details = fmt.Sprintf(",sid=%#x,lop=%s,est=%d,to=%d,lcxid=%#x,lzxid=%#x,lresp=0,llat=0,minlat=0,avglat=0,maxlat=0",
				c.client.id, opAbbreviations[c.last.op], c.opened.UnixMilli(), c.timeout, max(c.last.xid, 0), uint64(c.last.zxid))
		}
		r.line(" /%s[%d](queued=0,recved=%d,sent=%d%s)", c.socket.RemoteAddr(), reading, c.received, c.sent, details)
	}
	r.line("")
}

// watchCounts counts the member's watches that ZooKeeper keeps in its table for data, and those in both tables.
func (r *report) watchCounts() (connections, paths, data, all int) {
	watched := map[string]bool{}
	for _, session := range r.core.Sessions() {
		if session.Member != r.member.ID {
			continue
		}
		before := data
		for _, watch := range r.core.Watches(session.ID) {
			if watch.Kind != proto.ChildWatch {
				watched[watch.Path] = true
				data++
			}
			if all++; watch.Kind == proto.PersistentWatch {
				all++
			}
		}
		if data > before {
			connections++
		}
	}
	return connections, len(watched), data, all
}

func (r *report) wchs() {
	connections, paths, data, _ := r.watchCounts()
	r.line("%d connections watching %d paths\nTotal watches:%d", connections, paths, data)
}

func (r *report) mntr() {
	ephemerals, size := 0, 0
	for _, n := range r.core.Nodes(r.member.ID) {
		size += len(n.Path) + len(n.Data)
		if n.Mode == proto.Ephemeral {
			ephemerals++
		}
	}
	_, _, _, watches := r.watchCounts()
	r.line("zk_version\t%s\nzk_server_state\t%s", version, r.member.Role)
	r.line("zk_avg_latency\t0.0\nzk_max_latency\t0\nzk_min_latency\t0\nzk_outstanding_requests\t0")
	r.line("zk_packets_received\t%d\nzk_packets_sent\t%d", r.port.received, r.port.sent)
	r.line("zk_num_alive_connections\t%d\nzk_global_sessions\t%d", len(r.ownConns()), len(r.core.Sessions()))
	r.line("zk_znode_count\t%d\nzk_ephemerals_count\t%d", r.nodeCount(), ephemerals)
	r.line("zk_watch_count\t%d\nzk_approximate_data_size\t%d\nzk_uptime\t%d", watches, size, r.core.Now())
}

func (r *report) dump() {
	byExpiry, byOwner := map[int64][]string{}, map[int64][]string{}
	sessions := r.core.Sessions()
	for _, session := range sessions {
		at := r.core.Now() + session.Left
		byExpiry[at] = append(byExpiry[at], fmt.Sprintf("%#x", session.ID))
	}
	for _, n := range r.core.Nodes(r.member.ID) {
		if owner := n.Stat.EphemeralOwner; owner != 0 {
			byOwner[owner] = append(byOwner[owner], n.Path)
		}
	}
	r.line("SessionTracker dump:\nSession Sets (%d)/(%d):", len(byExpiry), len(sessions))
	for _, at := range slices.Sorted(maps.Keys(byExpiry)) {
		date := r.started.Add(time.Duration(at) * time.Millisecond).Format(time.UnixDate)
		r.line("%d expire at %s:\n\t%s", len(byExpiry[at]), date, strings.Join(byExpiry[at], "\n\t"))
	}
	r.line("ephemeral nodes dump:\nSessions with Ephemerals (%d):", len(byOwner))
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		r.line("%#x:\n\t%s", owner, strings.Join(byOwner[owner], "\n\t"))
	}
	r.line("Connections dump:")
	for _, c := range r.ownConns() {
		var id int64
		if c.client != nil {
			id = c.client.id
		}
		r.line("\tip: /%s sessionId: %#x", c.socket.RemoteAddr(), id)
	}
}
