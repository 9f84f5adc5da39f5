package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/run"
)

// maxEntries bounds the search of a folder, which may be someone's whole home by mistake.
const maxEntries = 50_000

func isJava(name string) bool { return strings.EqualFold(filepath.Ext(name), ".java") }

// javaPaths lists the sources and resources that the names stand for, or nothing if there is no Java among them.
func javaPaths(names []string) (paths []string, err error) {
	var strangers []string
	for _, name := range names {
		found := []string{filepath.Clean(name)}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			if found, err = javaIn(name); err != nil {
				return nil, err
			}
		} else if !isJava(name) && !java.IsResource(name) {
			found = nil
		}
		if len(found) == 0 {
			strangers = append(strangers, name)
		}
		paths = append(paths, slices.DeleteFunc(found, func(path string) bool { return slices.Contains(paths, path) })...)
	}
	switch {
	case !slices.ContainsFunc(paths, isJava):
		return nil, nil
	case len(strangers) > 0:
		return nil, fmt.Errorf("%s is neither a .java file nor a folder that holds one; the program's own arguments go after --", strangers[0])
	}
	return paths, nil
}

// javaIn lists a folder's sources and resources. A lesson's folder has none, whatever it holds.
func javaIn(folder string) (paths []string, err error) {
	if exists(folder, "lesson.yaml") {
		return nil, nil
	}
	entries := 0
	// With the separator, a link to a folder is followed.
	err = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil:
			return err
		case entries > maxEntries:
			return fmt.Errorf("%s holds more than %d files and folders; name the one with the source", folder, maxEntries)
		case len(paths) > java.MaxFiles:
			return fs.SkipAll // enough to be refused
		case entry.IsDir() && entries > 1 && isAside(path):
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || entry.Name() == "module-info.java":
		case isJava(path) || java.IsResource(path):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}

func exists(folder, name string) bool {
	_, err := os.Stat(filepath.Join(folder, name))
	return err == nil
}

// isAside reports whether a folder is a tool's own, or what a build has made. A package may have such a name too.
func isAside(folder string) bool {
	parent, name := filepath.Split(folder)
	built := slices.Contains([]string{"target", "build", "out", "bin"}, name) &&
		(exists(parent, "src") || exists(parent, "pom.xml") || exists(parent, "build.gradle"))
	return built || strings.HasPrefix(name, ".") || name == "node_modules"
}

func readJava(paths []string, encodingName string) ([]java.File, error) {
	if len(paths) > java.MaxFiles {
		return nil, text.M("launch.too-many-files", "limit", java.MaxFiles)
	}
	charset, err := findEncoding(encodingName)
	if err != nil {
		return nil, err
	}
	var files []java.File
	left := java.MaxBytes
	for _, path := range paths {
		content, err := readAtMost(path, left+1)
		if left -= len(content); left < 0 {
			err = text.M("launch.too-big", "limit", java.MaxBytes>>10)
		}
		if err != nil {
			return nil, &run.Mistake{File: path, Cause: err}
		}
		file := java.File{Name: path, Text: string(content)}
		if !java.IsResource(path) { // which the program decodes as it sees fit
			if file, err = decode(file, charset, encodingName); err != nil {
				return nil, err
			}
		}
		files = append(files, file)
	}
	return files, nil
}

func readAtMost(path string, limit int) (content []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(io.LimitReader(file, int64(limit)))
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // the message starts with the path
	}
	return content, err
}

// javaAliases are names that javac takes and neither index knows.
var javaAliases = map[string]string{"ms936": "GBK", "ms950": "Big5", "ms932": "Shift_JIS", "ms949": "EUC-KR", "iso8859_1": "ISO-8859-1"}

// findEncoding returns nil for UTF-8.
func findEncoding(name string) (encoding.Encoding, error) {
	known := cmp.Or(javaAliases[strings.ToLower(name)], name, "UTF-8")
	charset, _ := ianaindex.IANA.Encoding(known)
	if charset == nil {
		charset, _ = htmlindex.Get(known)
	}
	switch charset {
	case nil, encoding.Replacement:
		return nil, fmt.Errorf("--encoding: %q is unknown; try UTF-8, GBK, GB18030, Big5, Shift_JIS or ISO-8859-1", text.Shorten(name, 40))
	case unicode.UTF8:
		return nil, nil //nolint:nilnil // there is nothing to decode
	default:
		return charset, nil
	}
}

// decode goes by a byte-order mark before the charset, and refuses what it cannot read.
func decode(file java.File, charset encoding.Encoding, name string) (java.File, error) {
	var decoder transform.Transformer = transform.Nop
	cause := text.M("launch.not-utf8")
	isBad := func(line string) bool { return !utf8.ValidString(line) || strings.ContainsRune(line, 0) }
	if charset != nil {
		decoder, cause = charset.NewDecoder(), text.M("launch.not-in-encoding", "encoding", name)
		isBad = func(line string) bool { return !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\ufffd") }
	}
	decoded, _, err := transform.String(unicode.BOMOverride(decoder), file.Text)
	if err != nil {
		return file, &run.Mistake{File: file.Name, Cause: cause}
	}
	if bad := slices.IndexFunc(strings.Split(decoded, "\n"), isBad); bad >= 0 {
		return file, &run.Mistake{File: file.Name, Line: bad + 1, Cause: cause}
	}
	return java.File{Name: file.Name, Text: decoded}, nil
}
