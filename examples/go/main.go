// This program takes a lock with go-zookeeper, holds it for a while and lets go.
//
//	go run ./examples/go [HOSTS [SECONDS]]
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/go-zookeeper/zk"
)

func main() {
	flag.Parse()
	if err := run(cmp.Or(flag.Arg(0), "127.0.0.1:2181"), cmp.Or(flag.Arg(1), "10")); err != nil {
		log.Fatal(err)
	}
}

func run(hosts, seconds string) error {
	hold, err := time.ParseDuration(seconds + "s")
	if err != nil {
		return err
	}
	conn, _, err := zk.Connect(strings.Split(hosts, ","), 10*time.Second, zk.WithLogInfo(false))
	if err != nil {
		return err
	}
	defer conn.Close()

	lock := zk.NewLock(conn, "/locks", zk.WorldACL(zk.PermAll))
	if err := lock.Lock(); err != nil {
		return err
	}
	fmt.Println("holding the lock")
	time.Sleep(hold)
	if err := lock.Unlock(); err != nil {
		return err
	}
	fmt.Println("released")
	return nil
}
