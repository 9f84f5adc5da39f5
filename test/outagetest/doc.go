// Package outagetest plays lessons in the page's engine while a real ZooKeeper fails under them.
//
//	go test ./test/outagetest -every-step -timeout 30m
package outagetest
