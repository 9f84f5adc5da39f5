package live

import "syscall"

// hangUps are Winsock's errors. Here syscall.ECONNRESET is a number that Go made up, which no socket gives.
var hangUps = []error{syscall.WSAECONNRESET, syscall.WSAECONNABORTED}
