// Package fidelity holds only tests and benchmarks: those that put the simulator beside a real ZooKeeper,
// or in front of real clients.
//
//	go test ./test/fidelity -run Differential -requests 100000 -seed 7
package fidelity
