package grade

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
)

// Nothing is ever written to the disk, and only sources and zips are inflated.
const (
	maxInnerZip = 128 << 20 // as it is held in memory
	maxNesting  = 4         // zips within one another
	maxDepth    = 64        // folders within one another, in a zip
)

// room is what a zip may still take. One that is inside another has less, so that a student's cannot use up the class's.
type room struct {
	source, zips int64 // bytes
	nesting      int
}

var (
	roomOfOuter = room{source: 64 << 20, zips: 4 << 30}
	roomOfInner = room{source: 16 << 20, zips: 2 * maxInnerZip}
)

type unpacker struct {
	names encoding.Encoding // of those that are not UTF-8
}

// load reads the sources and zips in an item. The room is nil outside any zip.
func (u unpacker) load(it *item, within *room) {
	switch {
	case it.err != nil:
	case it.isFolder:
		u.loadAll(it, within)
	case it.is(".zip"):
		if it.err = u.unzip(it, within); it.err != nil {
			it.items = nil
		}
	case it.isSource() && it.size > java.MaxBytes:
		it.err = text.M("launch.too-big", "limit", java.MaxBytes>>10)
	case it.isSource():
		if within == nil || within.take(&within.source, it.size) {
			it.content, it.err = it.read(java.MaxBytes)
		}
	}
	it.open = nil // which holds its zip in memory
}

func (u unpacker) loadAll(it *item, within *room) {
	it.tidy()
	for _, inner := range it.items {
		u.load(inner, within)
	}
}

func (r *room) take(from *int64, size int64) bool {
	*from -= size
	return !r.isExceeded()
}

func (r *room) isExceeded() bool { return r.source < 0 || r.zips < 0 }

func (it *item) read(limit int64) ([]byte, error) {
	file, err := it.open()
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, limit+1)) // package zip refuses an entry that outgrows its stated size
	return content, withoutPath(err)
}

func (u unpacker) unzip(it *item, within *room) error {
	var archive io.ReaderAt
	given := roomOfOuter
	switch {
	case within == nil:
		file, err := os.Open(it.file)
		if err != nil {
			return withoutPath(err)
		}
		defer file.Close()
		archive = file
	case within.nesting+1 >= maxNesting:
		return fmt.Errorf("it is inside %d zips", maxNesting)
	case it.size > maxInnerZip:
		return fmt.Errorf("it is larger than %d MiB", maxInnerZip>>20)
	case !within.take(&within.zips, it.size):
		return nil // the outer one is refused
	default:
		content, err := it.read(maxInnerZip)
		if err != nil {
			return err
		}
		archive, given = bytes.NewReader(content), room{roomOfInner.source, roomOfInner.zips, within.nesting + 1}
	}
	reader, err := zip.NewReader(archive, it.size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("it cannot be opened: %w", err)
	} else if len(reader.File) > maxEntries {
		return fmt.Errorf("it holds more than %d files and folders", maxEntries)
	}
	u.arrange(it, reader.File)
	left := given
	if u.loadAll(it, &left); left.isExceeded() {
		return fmt.Errorf("it unpacks to more than %d MiB of source or %d MiB of zips", given.source>>20, given.zips>>20)
	}
	if within != nil {
		within.take(&within.source, given.source-left.source)
	}
	return nil
}

// arrange makes a zip's list into folders.
func (u unpacker) arrange(top *item, files []*zip.File) {
	type place struct {
		in   *item
		name string
	}
	folders := map[place]*item{}
	for _, file := range files {
		name := strings.ReplaceAll(u.decode(file.Name), `\`, "/") // only once it is decoded: half of a GBK character may be that byte
		parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
		entry := &item{size: int64(min(file.UncompressedSize64, 1<<50)), open: file.Open}
		switch {
		case strings.HasPrefix(name, "/") || strings.Index(name, ":/") == 1 || slices.Contains(parts, ".."):
			parts, entry.err = []string{"(" + text.Shorten(name, 80) + ")"}, errors.New("this path leads out of the zip")
		case len(parts) > maxDepth:
			parts, entry.err = []string{parts[0], "(...)"}, fmt.Errorf("it is inside more than %d folders", maxDepth)
		case strings.HasSuffix(name, "/"):
			entry, parts = nil, append(parts, "")
		case len(parts) == 0:
			continue
		case file.Flags&1 != 0:
			entry.err = errors.New("it is locked with a password")
		}
		in := top
		for _, part := range parts[:len(parts)-1] {
			at := place{in, part}
			if folders[at] == nil {
				folders[at] = &item{name: part, isFolder: true}
				in.items = append(in.items, folders[at])
			}
			in = folders[at]
		}
		if entry != nil {
			entry.name, in.items = parts[len(parts)-1], append(in.items, entry)
		}
	}
}

// decode goes by the name itself, since many archivers write UTF-8 and do not say so.
func (u unpacker) decode(name string) string {
	if !utf8.ValidString(name) {
		name, _ = u.names.NewDecoder().String(name) // which puts U+FFFD for what it cannot read
	}
	return name
}
