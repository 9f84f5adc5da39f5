package monitor

import (
	"math"

	"github.com/zkplayground/zkplayground/internal/backend/tap"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// ShowOnlyPublic is for a monitor that every visitor may see. It masks the data of a node that not everyone may read.
// Few calls carry their node's ACL, so it asks the server.
func (m *Monitor) ShowOnlyPublic(wasPublic func(path string, zxid int64) bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wasPublic = wasPublic
}

func (m *Monitor) maskPrivate(e *tap.Event) {
	if m.wasPublic == nil {
		return
	}
	zxid := int64(math.MaxInt64)
	if e.Response != nil {
		zxid = e.Response.Zxid
	}
	mask := func(req *proto.Request, data *[]byte) {
		isCreate := req.Op.IsCreate()
		if len(*data) > 0 && (isCreate && !proto.IsPublic(req.ACL) || !isCreate && !m.wasPublic(req.Path, zxid)) {
			*data = []byte(tap.Hidden)
		}
	}
	mask(e.Request, &e.Request.Data)
	if e.Response != nil {
		mask(e.Request, &e.Response.Data)
	}
	for i := range e.Request.Ops {
		op := &e.Request.Ops[i]
		if mask(op, &op.Data); e.Response != nil && i < len(e.Response.Results) {
			mask(op, &e.Response.Results[i].Data)
		}
	}
}
