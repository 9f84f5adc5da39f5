package zabtest

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

var all = flag.Bool("all", false, "run every experiment on real servers")

// ensemble is the model or real servers. Every method returns once its effect has come about.
type ensemble interface {
	start(id int)
	// stop is a kill. It loses what the server has sent and has not been delivered.
	stop(id int)
	// isolate holds all of a server's traffic, closes included, or lets it go again.
	isolate(id int, isolated bool)
	// hold stops the packets from one server to another, at the next of a kind. awaitHeld waits for that one.
	hold(kind zab.Kind, from, to int)
	awaitHeld(from, to int)
	release(from, to int)

	// open opens a session, which takes a zxid. A server's later requests are made on its newest session.
	open(id int)
	// write does not wait for its outcome. It creates a node of that name.
	write(id int, name string)
	outcome(name string) zab.Outcome
	awaitLogged(id int, name string, logged bool)
	// read lists the nodes with their zxids.
	read(id int, verb zab.Verb) []string

	// awaitLeader waits until these servers serve, under one of them.
	awaitLeader(ids zab.Set) int
	// role is Down for a server that does not serve.
	role(id int) zab.Role
	// takeMode returns how a server was first synchronised since the last call, or 0.
	takeMode(id int) zab.Kind
	// pause is only for showing that something does not happen.
	pause(time.Duration)
}

// lab conducts an experiment, and notes what it sees.
type lab struct {
	ensemble
	reachable zab.Set
	notes     []string
}

func (l *lab) note(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

func (l *lab) up(ids ...int) {
	for _, id := range ids {
		l.start(id)
	}
	l.reachable |= zab.SetOf(ids...)
}

func (l *lab) down(ids ...int) {
	for _, id := range ids {
		l.stop(id)
	}
	l.reachable &^= zab.SetOf(ids...)
}

// settle starts some servers, and notes who leads and how the others were synchronised.
func (l *lab) settle(ids ...int) {
	l.up(ids...)
	parts := []string{fmt.Sprint(l.awaitLeader(l.reachable), " leads")}
	for id := range l.reachable.Each {
		if mode := l.takeMode(id); mode != 0 {
			parts = append(parts, fmt.Sprint(mode, " to ", id))
		}
	}
	l.note("%s", strings.Join(parts, ", "))
}

// begin has the last server lead, with a session and the write "a" in every log. Which of more than a bare majority
// wins would depend on timing, here and in every experiment.
func (l *lab) begin(servers int) {
	for id := servers; id > 0; id-- {
		if l.up(id); id <= servers-servers/2 {
			l.awaitLeader(l.reachable)
		}
	}
	for id := range l.reachable.Each {
		l.takeMode(id)
	}
	l.open(servers)
	l.commit(servers, "a")
}

func (l *lab) commit(via int, name string) {
	l.write(via, name)
	if outcome := l.outcome(name); outcome != zab.OK {
		l.note("%s: %s", name, outcome)
	}
	for id := range l.reachable.Each {
		l.awaitLogged(id, name, true)
	}
}

// propose has a leader log the write "x", and keeps its PROPOSAL from some servers.
func (l *lab) propose(leader int, keptFrom ...int) {
	for _, id := range keptFrom {
		l.hold(zab.Proposal, leader, id)
	}
	l.write(leader, "x")
	for id := range l.reachable.Each {
		if slices.Contains(keptFrom, id) {
			l.awaitHeld(leader, id)
		} else {
			l.awaitLogged(id, "x", true)
		}
	}
}

func (l *lab) noteOutcome() { l.note("x: %s", l.outcome("x")) }

func (l *lab) noteTree(id int) {
	l.open(id)
	l.note("%d has %s", id, strings.Join(l.read(id, zab.Sync), " "))
}

type experiment struct {
	name      string
	servers   int
	observers zab.Set
	quick     bool // runs on real servers by default
	impatient bool // real servers give up after 5 s of silence, and not after minutes
	conduct   func(*lab)
	want      string
}

var experiments = []experiment{
	{name: "latecomers follow", servers: 5, conduct: func(l *lab) {
		l.settle(1, 2, 3)
		l.settle(4, 5)
	}, want: "3 leads, DIFF to 1, DIFF to 2; 3 leads, SNAP to 4, SNAP to 5"},

	{name: "the longer log wins", servers: 3, conduct: func(l *lab) {
		l.begin(3)
		l.propose(3, 2)
		l.noteOutcome()
		l.down(3)
		l.settle()
		l.noteTree(2)
	}, want: "x: ok; 1 leads, DIFF to 2; 2 has a(1,2) x(1,3)"},

	{name: "the later epoch wins", servers: 3, quick: true, conduct: func(l *lab) {
		l.begin(3)
		l.propose(3, 1, 2)
		l.down(3)
		l.noteOutcome()
		l.settle()
		l.down(1, 2)
		l.settle(1, 3)
		l.noteTree(3)
	}, want: "x: connection-loss; 2 leads, DIFF to 1; 1 leads, TRUNC to 3; 3 has a(1,2)"},

	{name: "an orphan is replaced by a snapshot", servers: 3, conduct: func(l *lab) {
		l.begin(3)
		l.propose(3, 1, 2)
		l.down(3)
		l.settle()
		l.open(2)
		l.commit(2, "y")
		l.settle(3)
		l.noteTree(3)
	}, want: "2 leads, DIFF to 1; 2 leads, SNAP to 3; 3 has a(1,2) y(2,2)"},

	{name: "an orphan appears", servers: 3, conduct: func(l *lab) {
		l.begin(3)
		l.propose(3, 1, 2)
		l.down(1, 2, 3)
		l.settle(1, 3)
		l.noteTree(1)
	}, want: "3 leads, DIFF to 1; 1 has a(1,2) x(1,3)"},

	{name: "a write outlives its connection", servers: 3, conduct: func(l *lab) {
		l.begin(3)
		l.hold(zab.Ack, 1, 3)
		l.propose(3, 2)
		l.down(3)
		l.noteOutcome()
		l.settle()
		l.noteTree(2)
	}, want: "x: connection-loss; 1 leads, DIFF to 2; 2 has a(1,2) x(1,3)"},

	{name: "a minority's write is kept", servers: 5, conduct: func(l *lab) {
		l.begin(5)
		l.propose(5, 2, 3, 4)
		l.down(2, 5)
		l.settle()
		l.noteTree(4)
	}, want: "1 leads, DIFF to 3, DIFF to 4; 4 has a(1,2) x(1,3)"},

	{name: "a minority's write is lost", servers: 5, conduct: func(l *lab) {
		l.begin(5)
		l.propose(5, 2, 3, 4)
		l.down(1, 5)
		l.settle()
		l.settle(1)
		l.noteTree(1)
	}, want: "4 leads, DIFF to 2, DIFF to 3; 4 leads, TRUNC to 1; 1 has a(1,2)"},

	{name: "a leader that is cut off gives up", servers: 3, impatient: true, conduct: func(l *lab) {
		l.begin(3)
		l.isolate(3, true)
		l.reachable = zab.SetOf(1, 2)
		l.write(3, "x")
		l.awaitLogged(3, "x", true)
		l.noteOutcome()
		l.settle()
		l.isolate(3, false)
		l.reachable = zab.SetOf(1, 2, 3)
		l.settle()
		l.noteTree(3)
	}, want: "x: connection-loss; 2 leads, DIFF to 1; 2 leads, TRUNC to 3; 3 has a(1,2)"},

	{name: "two leaders", servers: 3, conduct: func(l *lab) {
		l.begin(3)
		l.isolate(3, true)
		l.down(1, 2)
		l.reachable = 0
		l.settle(1, 2)
		l.open(2)
		l.commit(2, "y")
		l.note("3 is %s, and after a sync has %s", l.role(3), l.read(3, zab.Sync))
		l.noteTree(1)
	}, want: "2 leads, DIFF to 1; 3 is leading, and after a sync has [a(1,2)]; 1 has a(1,2) y(2,2)"},

	{name: "observers do not count", servers: 5, observers: zab.SetOf(4, 5), conduct: func(l *lab) {
		l.up(3, 4, 5)
		l.pause(2 * time.Second)
		l.note("%s %s %s", l.role(3), l.role(4), l.role(5))
		l.up(2)
		l.note("%d leads, 4 is %s", l.awaitLeader(l.reachable), l.role(4))
		l.open(3)
		l.open(4)
		l.hold(zab.Proposal, 3, 2)
		l.write(3, "x")
		l.awaitHeld(3, 2)
		l.pause(time.Second)
		l.note("4 has %s", l.read(4, zab.Read))
		l.release(3, 2)
		l.noteOutcome()
		l.noteTree(5)
	}, want: "down down down; 3 leads, 4 is observing; 4 has []; x: ok; 5 has x(1,3)"},

	{name: "the window's edge", servers: 5, conduct: func(l *lab) {
		l.begin(5)
		l.down(1)
		l.commit(5, "b")
		l.commit(5, "c") // 3.9.3 keeps 501 commits, and 3.9.5 keeps 500
		l.down(2)
		for i := range zab.DefaultWindow - 1 {
			l.commit(5, fmt.Sprint("n", i))
		}
		l.settle(1, 2)
	}, want: "5 leads, SNAP to 1, DIFF to 2"},

	{name: "a truncated ACK still counts", servers: 5, conduct: func(l *lab) {
		l.begin(5)
		l.hold(zab.Ack, 1, 5)
		l.propose(5, 2, 3, 4)
		l.awaitHeld(1, 5)
		l.release(1, 5)
		l.down(1)
		l.hold(zab.NewLeader, 5, 1)
		l.up(1)
		l.awaitHeld(5, 1)
		l.awaitLogged(1, "x", false)
		l.note("%s to 1", l.takeMode(1))
		l.release(5, 2)
		l.noteOutcome()
		l.down(2, 5)
		l.settle()
		l.settle(2, 5)
		l.noteTree(5)
	}, want: "TRUNC to 1; x: ok; 4 leads, DIFF to 1, DIFF to 3; 4 leads, TRUNC to 2, TRUNC to 5; 5 has a(1,2)"},
}

func (e experiment) judge(t *testing.T, on ensemble) {
	l := &lab{ensemble: on}
	e.conduct(l)
	assert.Equal(t, e.want, strings.Join(l.notes, "; "))
}

func TestModel(t *testing.T) {
	for _, e := range experiments {
		t.Run(e.name, func(t *testing.T) { e.judge(t, newModel(t, e)) })
	}
}

// The judge is 3.9. Now and then 3.8.0 acknowledges a DIFF's proposal ahead of NEWLEADER, and its leader stalls.
func TestRealServers(t *testing.T) {
	for _, e := range experiments {
		if e.quick || *all {
			t.Run(e.name, func(t *testing.T) { e.judge(t, newServers(t, e)) })
		}
	}
}
