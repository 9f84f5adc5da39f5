// Package grade marks what students hand in. Collect sorts files, folders and zips into submissions, and a Job judges
// one. A Job runs a stranger's code, so `playground grade` gives each a process of its own.
package grade

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java"
)

// maxEntries bounds one zip, and one folder with all below it, which may be someone's whole home by mistake.
const maxEntries = 50_000

// item is a file, a folder or a zip in the pile that was handed in.
type item struct {
	name     string
	isFolder bool
	items    []*item // of a folder or a zip, by name
	content  []byte  // of a source
	err      error   // why it cannot be read

	// These are for a file that is yet to be loaded.
	size int64
	open func() (io.ReadCloser, error)
	file string // if it is on the disk
}

func (it *item) is(extension string) bool {
	return !it.isFolder && strings.EqualFold(path.Ext(it.name), extension)
}

func (it *item) isCode() bool { return it.is(".java") || it.is(".star") }

func (it *item) isSource() bool { return it.isCode() || !it.isFolder && java.IsResource(it.name) }

func (it *item) has(names ...string) bool {
	return slices.ContainsFunc(it.items, func(inner *item) bool { return inner.isNamed(names...) })
}

func (it *item) isNamed(names ...string) bool {
	return slices.Contains(names, strings.ToLower(it.name))
}

// isProject reports whether a build tool or an IDE has made a folder.
func (it *item) isProject() bool { return it.has("pom.xml", "build.gradle", "build.gradle.kts", "src") }

// isAside reports whether an item of a folder is a tool's own, a list of marks, a build's output, or a project's tests.
func (it *item) isAside(inner *item) bool {
	return strings.HasPrefix(inner.name, ".") || inner.is(".csv") ||
		inner.isNamed("__macosx", "thumbs.db", "desktop.ini", "node_modules", "module-info.java", "package-info.java") ||
		inner.isNamed("target", "build", "out", "bin", "lib", "test") && it.isProject() ||
		inner.isNamed("test") && it.isNamed("src")
}

// onDisk follows a link, since the teacher has named it.
func onDisk(file string) *item {
	info, err := os.Stat(file)
	if err != nil {
		return &item{name: file, err: withoutPath(err)}
	}
	it, left := fromInfo(file, info), maxEntries
	if it.list(&left); left < 0 {
		return &item{name: it.name, err: fmt.Errorf("it holds more than %d files and folders", maxEntries)}
	}
	return it
}

func fromInfo(file string, info fs.FileInfo) *item {
	it := &item{name: info.Name(), isFolder: info.IsDir(), size: info.Size(), file: file, open: func() (io.ReadCloser, error) { return os.Open(file) }}
	if !info.IsDir() && !info.Mode().IsRegular() { // a student's link could lead to the solution
		it.err = errors.New("it is a link or a device, which is read only if the command line names it")
	}
	return it
}

func (it *item) list(left *int) {
	if !it.isFolder || *left < 0 {
		return
	}
	entries, err := os.ReadDir(it.file)
	if *left -= len(entries); err != nil {
		it.err = withoutPath(err)
	}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // or else it has gone
			it.items = append(it.items, fromInfo(filepath.Join(it.file, entry.Name()), info))
		}
	}
	it.tidy()
	for _, inner := range it.items {
		inner.list(left)
	}
}

func (it *item) tidy() {
	it.items = slices.DeleteFunc(slices.Clone(it.items), it.isAside)
	slices.SortStableFunc(it.items, func(a, b *item) int { return cmp.Compare(a.name, b.name) })
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// walk yields an item and all inside it, each with its path from there.
func (it *item) walk(yield func(path string, it *item)) {
	var below func(string, *item)
	below = func(at string, it *item) {
		yield(at, it)
		for _, inner := range it.items {
			below(strings.TrimPrefix(at+"/"+inner.name, "/"), inner)
		}
	}
	below("", it)
}
