package remote

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Version is that of the messages. A proxy answers any other with a failure.
const Version = 1

// MaxRequest is the longest request, in bytes. It has room for a call that is well past ZooKeeper's own limit.
const MaxRequest = 4 << 20

// Method names what a Request asks for.
type Method string

// A conversation is one open, any number of do and snapshot, and a close.
const (
	MethodOpen     Method = "open"
	MethodDo       Method = "do"
	MethodSnapshot Method = "snapshot"
	MethodClose    Method = "close"
)

// Request is a message to the proxy, which sends exactly one Reply for each and nothing unasked.
type Request struct {
	Version int     `json:"v"`
	Method  Method  `json:"method"`
	Command Command `json:"command,omitzero"`
}

// Reply is a message from the proxy.
type Reply struct {
	Version  int      `json:"v"`
	Outcome  Outcome  `json:"outcome,omitzero"`
	Snapshot Snapshot `json:"snapshot,omitzero"`
	Failure  *Failure `json:"failure,omitzero"`
}

// Command is the seam's, or one of a handson.Seat's own.
type Command struct {
	backend.Command
	Note     string   `json:"note,omitzero"` // the attempt to recall, or the action that begins
	Sections []string `json:"sections,omitzero"`
}

// Outcome is the seam's, with what a handson.Seat adds.
type Outcome struct {
	backend.Outcome
	// These two are sent in place of the seam's: Activity for its crossings, and Changed to stay behind it.
	Activity []Activity        `json:"activity,omitzero"`
	Changed  bool              `json:"changed,omitzero"`
	Journal  []json.RawMessage `json:"journal,omitzero"`
}

// Activity is the seam's, with its Aside spelt out.
type Activity struct {
	backend.Activity
	handson.Crossing
}

// Snapshot is the seam's, with a handson.Seat's class.
type Snapshot struct {
	proto.Snapshot
	Class *handson.Class `json:"class,omitzero"`
}

func wrap(outcome backend.Outcome) Outcome {
	wrapped := Outcome{Outcome: outcome, Changed: outcome.Changed}
	for _, activity := range outcome.Activity {
		crossing, _ := activity.Aside.(handson.Crossing)
		wrapped.Activity = append(wrapped.Activity, Activity{activity, crossing})
	}
	return wrapped
}

func (o *Outcome) unwrap() backend.Outcome {
	outcome := o.Outcome
	outcome.Activity, outcome.Changed = nil, o.Changed
	for _, activity := range o.Activity {
		if activity.Crossing != (handson.Crossing{}) {
			activity.Aside = activity.Crossing
		}
		outcome.Activity = append(outcome.Activity, activity.Activity)
	}
	return outcome
}
