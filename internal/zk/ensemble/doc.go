// Package ensemble is ZooKeeper as a pure state machine: no I/O, goroutines, wall clock or randomness.
//
//	e := ensemble.New(ensemble.Config{Members: 3})
//	e.Connect(ensemble.Handshake{Session: 1, New: true, Member: 2, Timeout: 4000})
//	reply := e.Call(1, &proto.Request{Op: proto.OpGetData, Path: "/", Watch: true})
//	e.Advance(1000)
//	effects := e.Drain() // events and dropped connections, which come before the reply
//
// The leader turns a write into a transaction. Every member in touch with it logs the transaction at once,
// and applies it to its own tree unless it is held back. Trees are immutable and share their nodes, so
// applying is cheap, a failed multi needs no undoing, and Clone copies next to nothing.
//
// docs/fidelity.md lists how this differs from a real ensemble.
package ensemble
