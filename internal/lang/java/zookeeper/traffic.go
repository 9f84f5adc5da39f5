package zookeeper

import (
	"fmt"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
)

// traffic is the counts that a ZooKeeper's toString shows. As a wrapped value it is no part of a state, so a loop that
// polls still comes back to where it was.
type traffic struct {
	sent, received, xids int
	lastZxid             int64
}

func trafficOf(c *machine.Call, cnxn machine.Value) traffic {
	counts, _ := c.Unwrap(c.Field(cnxn, "traffic")).(traffic)
	return counts
}

func count(c *machine.Call, cnxn machine.Value, more traffic) {
	old := trafficOf(c, cnxn)
	sum := traffic{old.sent + more.sent, old.received + more.received, old.xids + more.xids, max(old.lastZxid, more.lastZxid)}
	c.SetField(cnxn, "traffic", c.Wrap(sum))
}

func describeTraffic(c *machine.Call) machine.Value {
	counts, views := trafficOf(c, c.Args[0]), clientOf(c).Views
	if handle := int(c.Field(c.Args[0], "handle").Int()); handle < len(views) && views[handle].SessionID != 0 {
		counts.sent, counts.received = counts.sent+1, counts.received+1 // the handshake
	}
	return c.NewString(fmt.Sprintf("lastZxid:%d xid:%d sent:%d recv:%d queuedpkts:0 pendingresp:0 queuedevents:0",
		counts.lastZxid, counts.xids+1, counts.sent, counts.received))
}
