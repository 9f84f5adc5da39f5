package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/atomicfile"
)

const (
	recordFile    = "playground-export.json"
	recordVersion = 1
)

// record marks a directory as an export, and tells the next export which files are its to remove.
type record struct {
	Version int      `json:"version"`
	Files   []string `json:"files"`
}

// Write puts the site in a directory that is new, empty or an earlier export. Files that no export wrote are left alone,
// and so is the earlier export if the disk has no room for this one.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	earlier, err := readRecord(root)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(f)) // assets come before the pages that need them
	if err := checkNotTaken(root, names, earlier); err != nil {
		return err
	}
	stale := slices.DeleteFunc(earlier.Files, func(name string) bool { _, kept := f[name]; return kept })
	leftovers, _ := fs.Glob(root.FS(), atomicfile.StagingPrefix+"*") // fails only for a bad pattern
	for _, leftover := range leftovers {
		if err := root.RemoveAll(leftover); err != nil {
			return err
		}
	}
	// The record comes first, so that an export which is cut short can be run again.
	files := []atomicfile.File{recordOf(slices.Concat(names, stale))}
	for _, name := range names {
		files = append(files, atomicfile.File{Name: name, Content: f[name]})
	}
	if err := atomicfile.Replace(root, files...); err != nil {
		return err
	}
	for _, name := range stale {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := path.Dir(name); parent != "." && root.Remove(parent) == nil; {
			parent = path.Dir(parent) // it was empty
		}
	}
	return atomicfile.Replace(root, recordOf(names))
}

func readRecord(root *os.Root) (record, error) {
	var r record
	content, err := root.ReadFile(recordFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return r, checkEmpty(root)
	case err != nil:
		return r, err
	case json.Unmarshal(content, &r) != nil || r.Version != recordVersion:
		return r, fmt.Errorf("%s in %s is damaged or from a later version; export to a new directory", recordFile, root.Name())
	}
	return r, nil
}

// checkEmpty lets hidden files pass, such as the .git of a branch made for publishing.
func checkEmpty(root *os.Root) error {
	entries, err := fs.ReadDir(root.FS(), ".")
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s holds %s and is not an earlier export; choose a new or empty directory", root.Name(), entry.Name())
		}
	}
	return err
}

// checkNotTaken refuses to write over a file that someone added to an earlier export.
func checkNotTaken(root *os.Root, names []string, earlier record) error {
	for _, name := range names {
		if _, err := root.Lstat(name); err == nil && !slices.Contains(earlier.Files, name) {
			return fmt.Errorf("%s holds %s, which no export wrote and this one needs; move it away", root.Name(), name)
		}
	}
	return nil
}

func recordOf(names []string) atomicfile.File {
	content, _ := json.MarshalIndent(record{Version: recordVersion, Files: names}, "", "  ") // strings always encode
	return atomicfile.File{Name: recordFile, Content: append(content, '\n')}
}
