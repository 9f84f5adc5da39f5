package main

import (
	"fmt"
	"runtime"
	"strings"
)

// sum keeps a pointer in each of its frames while the stack moves and the collector runs.
func sum(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	kept := []*int{new(n)}
	if n%100 == 0 {
		runtime.Gosched()
	}
	return sum(n-1) + *kept[0]
}

func caught(fail func()) (kind string) {
	defer func() {
		problem := fmt.Sprint(recover())
		for _, kind = range []string{"nil", "index", "divide", "own"} {
			if strings.Contains(problem, kind) {
				return
			}
		}
		kind = problem
	}()
	fail()
	return "nothing"
}

type guard struct{ said *string }

//go:noinline
func (g guard) direct() { *g.said += fmt.Sprint(recover()) }

// indirect is inlined into its wrapper, and must still keep direct from recovering.
func (g guard) indirect() { g.direct() }

var guarded interface {
	direct()
	indirect()
}

func wrapped() (said string) {
	guarded = &guard{&said}
	defer guarded.direct()
	defer guarded.indirect()
	panic("wrapped")
}

func main() {
	sums, total := make(chan int), 0
	for range 4 {
		go func() { sums <- sum(5000) }()
	}
	for range 4 {
		total += <-sums
	}
	var pointer *int
	var list []int
	fmt.Println(total, caught(func() { total = *pointer }), caught(func() { total = list[total] }),
		caught(func() { total /= len(list) }), caught(func() { panic("own") }), float64(len(list)-5)/2, wrapped())
}
