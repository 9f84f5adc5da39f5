package live

import (
	"io"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

const (
	roleMaxAge = time.Second
	// laggingMaxAge applies to a member that seems to be behind, which is more likely the cache than the member.
	laggingMaxAge = 20 * time.Millisecond
	wordLimit     = time.Second
)

// reports holds a *report for each address. All sites share it, so that 500 visitors ask no more often than one.
var reports sync.Map

// report is what a member last said to srvr.
type report struct {
	links  atomic.Int32 // that this process has open to it
	asking sync.Mutex
	// largeWrite is held, at an ensemble's first member, from a large write to the end of its fillers.
	largeWrite sync.Mutex

	mu      sync.Mutex
	role    proto.Role
	zxid    int64
	asked   time.Time
	stalled bool // the last question timed out, so the next is not waited for
}

func reportOf(addr string) *report {
	r, _ := reports.LoadOrStore(addr, &report{})
	return r.(*report)
}

// members describes the ensemble, in which some member is known to have applied zxid.
func (s *servers) members(zxid int64) []proto.Member {
	members := make([]proto.Member, len(s.hosts))
	if len(s.hosts) == 1 {
		members[0] = reportOf(s.hosts[0]).describe(s.hosts[0], 0)
		if members[0].ID = 1; members[0].Role == proto.Standalone {
			members[0].Applied = max(members[0].Applied, zxid)
		}
		return members
	}
	var asking sync.WaitGroup
	for i, addr := range s.hosts {
		asking.Go(func() {
			members[i] = reportOf(addr).describe(addr, zxid)
			members[i].ID = i + 1
		})
	}
	asking.Wait()
	shareEpoch(members)
	return members
}

// shareEpoch gives followers their leader's epoch. Their own zxids keep the old one until the first write.
func shareEpoch(members []proto.Member) {
	var epoch int64
	for _, member := range members {
		if member.Role == proto.Leader {
			epoch = max(epoch, member.Epoch)
		}
	}
	for i, member := range members {
		if member.Role == proto.Follower {
			members[i].Epoch = max(member.Epoch, epoch)
		}
	}
}

// forgetRoles is for when a connection has broken or been mended, which is how a change of roles first shows.
func (s *servers) forgetRoles() {
	for _, addr := range s.hosts {
		r := reportOf(addr)
		r.mu.Lock()
		r.asked = time.Time{}
		r.mu.Unlock()
	}
}

func (r *report) describe(addr string, zxid int64) proto.Member {
	r.mu.Lock()
	stalled := r.stalled
	r.mu.Unlock()
	if !stalled {
		r.asking.Lock()
		r.update(addr, zxid)
	} else if r.asking.TryLock() {
		go r.update(addr, zxid)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return proto.Member{Role: r.role, Epoch: r.zxid >> 32, Applied: r.zxid}
}

// update asks again if the report is old, and unlocks asking.
func (r *report) update(addr string, zxid int64) {
	defer r.asking.Unlock()
	r.mu.Lock()
	age := time.Since(r.asked)
	fresh := age < laggingMaxAge || age < roleMaxAge && (r.zxid >= zxid || r.role == proto.Stopped)
	r.mu.Unlock()
	if fresh {
		return
	}
	answer, err := fourLetterWord(addr, "srvr")
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asked, r.stalled = time.Now(), timedOut(err)
	switch mode := field(answer, "Mode"); {
	case unreachable(err) || r.stalled || answer == "" && r.links.Load() == 0:
		r.role = proto.Stopped
	case mode == "observer":
		r.role = proto.Follower
	case mode != "":
		r.role = proto.Role(mode)
	case strings.Contains(answer, "not currently serving"):
		r.role = proto.Looking
	case r.role == "" || r.role == proto.Stopped:
		r.role = proto.Standalone // it runs and will not say more: srvr is off, or maxClientCnxns is reached
	}
	if applied, err := strconv.ParseInt(field(answer, "Zxid"), 0, 64); err == nil {
		r.zxid = applied
	}
}

// field reads one line of srvr's answer. The library's parser rejects Debian's version line.
func field(answer, name string) string {
	_, rest, _ := strings.Cut(answer, "\n"+name+": ")
	value, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(value)
}

func fourLetterWord(addr, word string) (string, error) {
	socket, err := net.DialTimeout("tcp", addr, wordLimit)
	if err != nil {
		return "", err
	}
	defer socket.Close()
	_ = socket.SetDeadline(time.Now().Add(wordLimit))
	if _, err := io.WriteString(socket, word); err != nil {
		return "", err
	}
	answer, err := io.ReadAll(io.LimitReader(socket, 1<<16))
	return string(answer), err
}
