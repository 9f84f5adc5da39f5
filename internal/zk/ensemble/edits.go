package ensemble

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Edit is a change to one node, without who made it. A search that follows each client on an ensemble of its own
// carries edits from one to the others.
type Edit struct {
	op   proto.Op
	node node // as the edit leaves it, or as it was before its removal
}

// Digest adds all that Imitate uses.
func (edit *Edit) Digest(b *digest.Buffer) {
	b.Int(int64(edit.op))
	if b.String(edit.node.path); edit.op != proto.OpDelete {
		b.Bytes(edit.node.data)
		proto.DigestACL(b, edit.node.acl)
		b.Int(int64(edit.node.mode), edit.node.ttl)
	}
}

func (t *txn) note(op proto.Op, n *node) {
	if t.keepsEdits {
		t.edits = append(t.edits, Edit{op, *n})
	}
}

// KeepEdits has the ensemble and its clones keep their edits for TakeEdits.
func (e *Ensemble) KeepEdits() { e.keepsEdits = true }

// TakeEdits returns those since it was last called.
func (e *Ensemble) TakeEdits() []Edit {
	edits := slices.Clip(e.edits)
	e.edits = nil
	return edits
}

// Imitate makes the edits of an ensemble that had the same tree. The owner gets any ephemeral nodes.
func (e *Ensemble) Imitate(edits []Edit, owner int64) {
	t := e.begin()
	t.keepsEdits = false
	for i := range edits {
		switch made := &edits[i].node; edits[i].op {
		case proto.OpCreate:
			parent, _ := proto.Split(made.path)
			t.add(t.get(parent), t.newNode(made.path, made.data, made.acl, made.mode, owner, made.ttl))
		case proto.OpDelete:
			t.remove(t.get(made.path))
		case proto.OpSetData:
			t.putData(t.get(made.path), made.data)
		default:
			t.putACL(t.get(made.path), made.acl)
		}
	}
	e.commit(t, e.leader)
}
