package check_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/check"
)

// The library is checked a method at a time as programs run, so only this finds a fault in one that no test calls.
func TestTheWholeLibraryChecks(t *testing.T) {
	program, err := check.Files(nil)
	require.NoError(t, err)
	classes := 0
	require.NoError(t, fs.WalkDir(os.DirFS("../library/source"), ".", func(file string, _ fs.DirEntry, err error) error {
		if name, isJava := strings.CutSuffix(file, ".java"); isJava {
			classes++
			for _, fault := range program.Faults(strings.ReplaceAll(name, "/", ".")) {
				assert.Fail(t, fault.Error())
			}
		}
		return err
	}))
	assert.NotZero(t, classes)
}
