//go:build !windows

package live

import "syscall"

// hangUps are the errors of a connection that the other end has accepted and then reset.
var hangUps = []error{syscall.ECONNRESET, syscall.EPIPE}
