package run

// Company is other runs on the same tree, which share this one's sections. Only whoever sees them all can judge those,
// so the run leaves that to its caller, and never settles.
type Company interface {
	// Moved is called once an action has been carried out, before the run looks at the tree again.
	Moved(actors []Actor) error
	// Operation is what one of the others did, going by the Aside of a backend.Activity, or nil.
	Operation(aside any) *Operation
}
