// Package coursetest plays the whole course: every trace, goal, prediction and fix, on the simulator and on a real
// ZooKeeper. To try one lesson:
//
//	go test ./test/coursetest -run '/sequential-lock$'
package coursetest
