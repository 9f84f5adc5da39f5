// Package atomicfile replaces files so that a failure leaves none of them half written.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
)

// StagingPrefix starts the name of the directory in which Replace works. Only a killed process leaves one behind.
const StagingPrefix = ".playground-partial-"

// File is what a slash-separated path is to hold.
type File struct {
	Name    string
	Content []byte
}

// Replace writes every file aside, so that a full disk changes nothing, and then moves them into place in order.
// A file that is replaced keeps its permissions.
func Replace(root *os.Root, files ...File) error {
	staging := StagingPrefix + rand.Text()
	if err := root.Mkdir(staging, 0o755); err != nil {
		return cannotWrite(root, "", err)
	}
	defer func() { _ = root.RemoveAll(staging) }() // what is left there is of no use to anyone
	aside := func(i int) string { return path.Join(staging, strconv.Itoa(i)) }
	for i, file := range files {
		if err := stage(root, aside(i), file); err != nil {
			return cannotWrite(root, file.Name, err)
		}
	}
	for i, file := range files {
		err := root.MkdirAll(path.Dir(file.Name), 0o755)
		if err == nil {
			err = root.Rename(aside(i), file.Name)
		}
		if err != nil {
			return cannotWrite(root, file.Name, err)
		}
	}
	return nil
}

func stage(root *os.Root, aside string, file File) error {
	out, err := root.Create(aside)
	if err != nil {
		return err
	}
	if old, err := root.Stat(file.Name); err == nil && old.Mode().IsRegular() {
		_ = out.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err = out.Write(file.Content); err == nil {
		err = out.Sync()
	}
	return errors.Join(err, out.Close())
}

// cannotWrite names the file that was asked for, where the system would name the one aside.
func cannotWrite(root *os.Root, name string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Join(root.Name(), name), err)
}
