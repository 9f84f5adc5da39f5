// Package stack lets deep recursion work in a browser. Go's own stack grows as needed, but each call there also takes up
// to some kilobytes of JavaScript's, which in a worker is half a megabyte and cannot be recovered from.
package stack

import "runtime"

// stride is how many calls of Spare may pass before JavaScript's stack is emptied.
const stride = 24

var calls uint // WebAssembly has one thread

// Spare is called at each level of a recursion whose depth comes from a user's input. In WebAssembly a goroutine that
// yields gives up all its frames on JavaScript's stack, and gets them back one at a time as it returns.
func Spare() {
	if runtime.GOARCH != "wasm" {
		return
	}
	if calls++; calls%stride == 0 {
		runtime.Gosched()
	}
}
