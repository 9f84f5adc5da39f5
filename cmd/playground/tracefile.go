package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/zkplayground/zkplayground/internal/base/atomicfile"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
)

// traceFile is where --out puts a failing trace. The empty name is nowhere.
type traceFile string

// checkReplaceable refuses a file whose content would be missed: anything but a trace.
func (f traceFile) checkReplaceable() error {
	if f == "" {
		return nil
	}
	name := string(f)
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(name))
		return err
	}
	switch {
	case err != nil:
		return err
	case isStream(info):
		return nil
	case !info.Mode().IsRegular() || info.Size() > 0 && !holdsTrace(name):
		return fmt.Errorf("%s is not a trace, so --out will not replace it; choose another name", name)
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0) // a rename would replace even a read-only file
	if err != nil {
		return err
	}
	return file.Close()
}

// isStream is true of such as /dev/stdout, which has no content to lose and must not be renamed.
func isStream(info fs.FileInfo) bool { return info.Mode()&(fs.ModeCharDevice|fs.ModeNamedPipe) != 0 }

var traceHeader = regexp.MustCompile(`(?im)^\s*zk-trace\s`)

// holdsTrace wants a header or an action, since any file of # lines parses.
func holdsTrace(name string) bool {
	content, err := lesson.ReadFile(name)
	if err != nil {
		return false
	}
	parsed, err := trace.Parse(content)
	if err != nil {
		parsed, err = zabrun.Dialect.Parse(content)
	}
	return err == nil && (len(parsed.Actions) > 0 || traceHeader.MatchString(content))
}

func (f traceFile) save(failing trace.Trace) error {
	if err := f.checkReplaceable(); err != nil || f == "" { // again, as the search may have taken long
		return err
	}
	content := []byte(failing.String())
	if info, err := os.Stat(string(f)); err == nil && isStream(info) {
		return os.WriteFile(string(f), content, 0o666)
	}
	name := string(f)
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		name = linked
	}
	dir, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer dir.Close()
	return atomicfile.Replace(dir, atomicfile.File{Name: filepath.Base(name), Content: content})
}

// retire renames an earlier search's trace, which would pass for the result of this one.
// It is not removed, since it is worth replaying on the fix, and may have been written by hand.
func (f traceFile) retire(messages io.Writer) error {
	if info, err := os.Stat(string(f)); err != nil || !info.Mode().IsRegular() || !holdsTrace(string(f)) {
		return nil
	}
	old := f + ".old"
	err := old.checkReplaceable()
	if err == nil {
		err = os.Rename(string(f), string(old))
	}
	if err != nil {
		return fmt.Errorf("%s is from an earlier search, and could not be set aside: %w", f, err)
	}
	fmt.Fprintf(messages, "%s was from an earlier search, and is now %s.\n", f, old)
	return nil
}
