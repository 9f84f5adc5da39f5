package machine

import "github.com/zkplayground/zkplayground/internal/base/digest"

type exception struct{ class, message string }
type probe struct{ next, pass int }
type readiness int32

const (
	unready                                                                           readiness = 0
	nullPointer, indexOutOfBounds, interruptedException, threadClass, describedLength           = "", "", "", "", 0
)

var objectNatives, classNatives, threadNatives, systemNatives Natives

func (readiness) initializer() int               { return -1 }
func (m *Machine) describe(Variable, int) string { return "" }
func (m *Machine) sumIf(bool) digest.Sum         { return digest.Sum{} }
func (m *Machine) spins(*thread) bool            { return false }
func (m *Machine) raise(exception)               {}
func (m *Machine) interpret()                    { panic(unsupported("running")) }

// Digest is equal for machines with the same future.
func (m *Machine) Digest() digest.Sum { return digest.Sum{} }
