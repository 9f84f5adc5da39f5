// Package sim runs a simulated ZooKeeper inside a Go program, for any client to connect to.
//
//	func TestLock(t *testing.T) {
//		server := sim.ForTest(t)
//		conn, _, err := zk.Connect(server.Addrs(), 10*time.Second)
//		...
//		server.Cut(conn.SessionID())
//		server.Advance(15 * time.Second) // the session has expired, and no time was spent
//	}
//
// It starts in well under a millisecond, keeps nothing on disk, and answers as ZooKeeper 3.8 does.
// docs/fidelity.md lists the differences.
package sim
