package proto

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
)

// ConfigNode lists the ensemble's members. It never changes in the simulator, which has no reconfig.
const ConfigNode = "/zookeeper/config"

// ValidatePath applies the Java client's rules, and its errors read as Java's do.
//
//nolint:staticcheck // zkCli prints these messages, capitals included.
func ValidatePath(path string, sequential bool) error {
	if sequential {
		path += "1"
	}
	switch {
	case path == "":
		return errors.New("Path length must be > 0")
	case path[0] != '/':
		return errors.New("Path must start with / character")
	case path == "/":
		return nil
	case strings.HasSuffix(path, "/"):
		return errors.New("Path must not end with / character")
	}
	position := 0 // Java counts UTF-16 units
	for i, c := range path {
		if reason := flaw(path, i, c); reason != "" {
			return fmt.Errorf("Invalid path string \"%s\" caused by %s @%d", path, reason, position)
		}
		position += utf16.RuneLen(c)
	}
	return nil
}

func flaw(path string, i int, c rune) string {
	switch {
	case c == 0:
		return "null character not allowed"
	case c == '/' && i > 0 && path[i-1] == '/':
		return "empty node name specified"
	case c == '.' && (i+1 == len(path) || path[i+1] == '/') &&
		(strings.HasSuffix(path[:i], "/") || strings.HasSuffix(path[:i], "/.")):
		return "relative paths not allowed"
	case c < 0x20, c >= 0x7f && c <= 0x9f, c >= 0xd800 && c <= 0xf8ff, c >= 0xfff0:
		return "invalid character"
	}
	return ""
}

// Split returns a path's parent and last segment.
func Split(path string) (parent, name string) {
	slash := strings.LastIndexByte(path, '/')
	if slash <= 0 {
		return "/", path[slash+1:]
	}
	return path[:slash], path[slash+1:]
}

// Join returns the path of a child.
func Join(parent, name string) string {
	return strings.TrimSuffix(parent, "/") + "/" + name
}

// Within reports whether path is root or lies below it.
func Within(path, root string) bool {
	rest, ok := strings.CutPrefix(path, root)
	return ok && (rest == "" || root == "/" || rest[0] == '/')
}
