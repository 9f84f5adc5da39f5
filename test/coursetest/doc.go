// Package coursetest plays the whole course in each of its languages: every trace, goal, prediction and fix, on the
// simulator, and on a real ZooKeeper and JVM. What a lesson adds is in its folder _tests, as docs/writing-lessons.md
// says. To try one lesson:
//
//	go test ./test/coursetest -run '/^sequential-lock$'
package coursetest
