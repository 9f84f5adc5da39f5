// Package coursetest plays the whole course: every trace, goal, prediction and fix, on the simulator and on a real
// ZooKeeper. To try one lesson:
//
//	go test ./internal/coursetest -run '/sequential-lock$'
package coursetest
