// Command serve is `make zookeeper`: a throw-away real ZooKeeper for trying live mode.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/zkplayground/zkplayground/test/zktest"
)

func main() {
	members := flag.Int("members", 1, "how many servers to start, from 1 to 7")
	flag.Parse()
	if err := serve(*members); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func serve(members int) error {
	if members < 1 || members > 7 {
		return fmt.Errorf("MEMBERS is %d, and must be from 1 to 7", members)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ensemble, err := zktest.Launch(zktest.Config{Members: members})
	if errors.Is(err, zktest.ErrNotInstalled) {
		return fmt.Errorf("%w; to install it: %s", err, zktest.HowToInstall)
	} else if err != nil {
		return err
	}
	defer ensemble.Stop()

	fmt.Printf("ZooKeeper is running. In another terminal:\n\n    go run ./cmd/playground serve --zk %s\n\n", ensemble.Addr())
	if members > 1 {
		report(ensemble)
		fmt.Println(`Type "kill N" or "start N" to try a failover, or Enter to see the roles.`)
	}
	fmt.Println("Ctrl-C stops it and removes its data.")
	for lines := readLines(); ; {
		select {
		case <-ctx.Done():
			return nil
		case line := <-lines:
			if err := obey(ensemble, line); err != nil {
				fmt.Println(err)
			}
			report(ensemble)
		}
	}
}

func readLines() <-chan string {
	lines := make(chan string)
	go func() {
		for input := bufio.NewScanner(os.Stdin); input.Scan(); {
			lines <- input.Text()
		}
	}()
	return lines
}

func obey(ensemble *zktest.Ensemble, line string) error {
	verb, number, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
	member, _ := strconv.Atoi(strings.TrimSpace(number))
	known := member >= 1 && member <= len(ensemble.Addrs())
	switch {
	case verb == "":
	case verb == "kill" && known:
		ensemble.Kill(member)
	case verb == "start" && known:
		return ensemble.Restart(member)
	default:
		return fmt.Errorf(`expected "kill N" or "start N", with N from 1 to %d`, len(ensemble.Addrs()))
	}
	return nil
}

func report(ensemble *zktest.Ensemble) {
	for i, addr := range ensemble.Addrs() {
		mode := ensemble.Mode(i + 1)
		if mode == "" {
			mode = "not serving"
		}
		fmt.Printf("  %d  %s  %s\n", i+1, addr, mode)
	}
}
