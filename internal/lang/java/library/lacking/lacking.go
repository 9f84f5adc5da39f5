// Package lacking knows the names that the real JDK 17 and the real jars have and our library does not. By them the
// checker tells sound code that we cannot run from a misspelling.
//
// Its lists are generated: after a change to the library, run `go generate` here.
package lacking

import (
	_ "embed" // for the lists
	"slices"
	"strings"
)

//go:generate go test . -run TestTheListsAreCurrent -rewrite

// A line of either list is a key and its names, with spaces between. They are searched as they are, which costs
// nothing at start-up: only a name that the library lacks is ever asked for.
var (
	//go:embed classes.txt
	classes string
	//go:embed members.txt
	members string
)

// Covers reports whether Class knows a package. Of any other, every name may be real.
func Covers(pkg string) bool { return names(classes, pkg) != nil }

// Class reports whether a package that is covered really has a public top-level class, whether or not we do.
func Class(pkg, name string) bool { return slices.Contains(names(classes, pkg), name) }

// Member reports whether the real twin of one of the library's classes has a public or protected field, nested class,
// method or "<init>" of a name, declared or inherited, of which we lack at least one overload.
func Member(binary, name string) bool { return slices.Contains(names(members, binary), name) }

func names(list, key string) []string {
	_, rest, found := strings.Cut(list, "\n"+key+" ")
	if !found {
		return nil
	}
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Fields(line)
}
