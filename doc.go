// Package zkplayground holds the files that the playground command carries with it.
// To use the ZooKeeper simulator in a Go test, import package sim.
package zkplayground
