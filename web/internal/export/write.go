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

// Write puts the site in a directory that is new, empty or an earlier export. Files that no export wrote are left alone.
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
	stale := slices.DeleteFunc(earlier.Files, func(name string) bool { return f[name] != nil })
	// The record comes first, so that an export which is cut short can be run again.
	if err := writeRecord(root, slices.Concat(names, stale)); err != nil {
		return err
	}
	for _, name := range names {
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, f[name], 0o644)); err != nil {
			return err
		}
	}
	for _, name := range stale {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := path.Dir(name); parent != "." && root.Remove(parent) == nil; {
			parent = path.Dir(parent) // it was empty
		}
	}
	return writeRecord(root, names)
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

func writeRecord(root *os.Root, names []string) error {
	content, err := json.MarshalIndent(record{Version: recordVersion, Files: names}, "", "  ")
	if err != nil {
		return err
	}
	return root.WriteFile(recordFile, append(content, '\n'), 0o644)
}
