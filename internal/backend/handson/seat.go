// Package handson is what a hands-on room adds to a backend. ZooKeeper knows nothing of it, and so neither does the seam.
package handson

import (
	"encoding/json"

	"github.com/zkplayground/zkplayground/internal/backend"
)

// Seat is one person's place in a hands-on room: a backend on the class's tree, whose sessions outlast the page.
// Recall comes first. Begin and Occupy bring no notices, and their changed is that of a backend.Outcome.
type Seat interface {
	backend.Backend
	// Recall returns an attempt's entries, for package journal. Any other attempt ends, with its sessions, and this one begins.
	Recall(attempt string) ([]json.RawMessage, error)
	// Begin writes in the journal that an action comes next.
	Begin(action string) (changed bool, err error)
	// Occupy tells the class that the caller is now inside these sections, and no others. The others hear of Crossings.
	Occupy(sections []string) (changed bool, err error)
	// Class is as it was at the last Snapshot, and nil before the first.
	Class() *Class
}

// These stand for a Seat's own methods in messages and in journals.
const (
	Recall backend.Kind = "recall"
	Begin  backend.Kind = "begin"
	Occupy backend.Kind = "occupy"
)

// Crossing is a critical section that someone has entered or left. It comes as the Aside of a backend.Activity.
type Crossing struct {
	Entered string `json:"entered,omitzero"`
	Left    string `json:"left,omitzero"`
}
