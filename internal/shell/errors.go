package shell

import (
	"cmp"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// failure is one of zkCli's own messages.
type failure string

func (f failure) Error() string { return string(f) }

func notANumber(word string) error {
	return failure(`java.lang.NumberFormatException: For input string: "` + word + `"`)
}

// keeperError is a KeeperException.
type keeperError struct {
	code proto.Code
	path string
}

var cliWording = map[proto.Code]string{
	proto.NoNode:                  "Node does not exist: ",
	proto.NoChildrenForEphemerals: "Ephemerals cannot have children: ",
	proto.NodeExists:              "Node already exists: ",
	proto.NotEmpty:                "Node not empty: ",
	proto.NotReadOnly:             "Not a read-only call: ",
	proto.InvalidACL:              "Acl is not valid : ",
	proto.NoAuth:                  "Insufficient permission : ",
	proto.BadArguments:            "Arguments are not valid : ",
	proto.BadVersion:              "version No is not valid : ",
	proto.QuotaExceeded:           "Quota has exceeded : ",
}

func (e keeperError) Error() string {
	if wording, ok := cliWording[e.code]; ok {
		return wording + cmp.Or(e.path, "null")
	}
	return e.javaMessage()
}

var javaWording = map[proto.Code]string{
	proto.NotEmpty:       "Directory not empty",
	proto.SessionExpired: "Session expired",
	proto.SessionMoved:   "Session moved",
	proto.NotReadOnly:    "Not a read-only call",
	proto.NoWatcher:      "No such watcher",
	proto.QuotaExceeded:  "Quota has exceeded",
}

// javaMessage is the exception's own message.
func (e keeperError) javaMessage() string {
	message := "KeeperErrorCode = " + cmp.Or(javaWording[e.code], e.code.String())
	if e.path != "" {
		message += " for " + e.path
	}
	return message
}
