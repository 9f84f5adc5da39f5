package check_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/check"
	"github.com/zkplayground/zkplayground/internal/lang/java/library"
)

// The library is checked a method at a time as programs run, so only this finds a fault in one that no test calls.
func TestTheWholeLibraryChecks(t *testing.T) {
	program, err := check.Files(nil)
	require.NoError(t, err)
	for _, pkg := range library.Packages() {
		for _, name := range library.Classes(pkg) {
			for _, fault := range program.Faults(pkg + "." + name) {
				assert.Fail(t, fault.Error())
			}
		}
	}
}
