package grade

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
)

// Submission is one student's work: a .star file, or Java files with their resources.
type Submission struct {
	Path  string // it may lead into a zip
	Files []File
	Err   error // why it cannot be judged
}

// File is as it was handed in, in whatever encoding.
type File struct {
	Name    string
	Content []byte
}

// Collect lists the submissions in what a command line names, in that order and then by name. Classes are those that
// a student has to write. A name in a zip that is not UTF-8 is in the charset, or if that is nil as Chinese Windows has it.
func Collect(paths, classes []string, charset encoding.Encoding) ([]Submission, error) {
	c := collector{unpacker: unpacker{cmp.Or(charset, simplifiedchinese.GB18030)}}
	for _, class := range classes {
		c.classes = append(c.classes, regexp.MustCompile(`\b(?:class|interface|enum|record)\s+`+regexp.QuoteMeta(class)+`\b`))
		c.homes = append(c.homes, strings.ToLower(class)+".java")
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil { // a slip of the teacher's, and no student's
			return nil, fmt.Errorf("%s: %w", path, withoutPath(err))
		}
	}
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		it := onDisk(path)
		c.load(it, nil)
		path = filepath.ToSlash(filepath.Clean(path))
		if it.isFolder && len(it.items) > 0 && !it.isProject() && (c.answersIn(it) > 1 || !it.has(c.homes...)) {
			c.split(path, it) // a class, even one of which only one has handed in so far
		} else {
			c.add(path, it)
		}
	}
	return c.found, nil
}

type collector struct {
	unpacker
	classes []*regexp.Regexp
	homes   []string // the names of their own files
	found   []Submission
}

func (c *collector) add(path string, it *item) {
	if len(it.items) > 0 && !it.isProject() && c.answersIn(it) > 1 {
		c.split(path, it)
		return
	}
	files, err := filesOf(it)
	c.found = append(c.found, Submission{Path: path, Files: files, Err: err})
}

// split gives every item a row, even one with no code, so that no student goes unnoticed.
func (c *collector) split(path string, it *item) {
	for _, inner := range it.items {
		c.add(strings.TrimPrefix(path+"/", "./")+c.decode(inner.name), inner)
	}
}

// answersIn counts how often an item answers the exercise. It parses nothing, since this process has to survive.
func (c *collector) answersIn(top *item) int {
	others, byClass := 0, make([]int, len(c.classes)+1)
	top.walk(func(_ string, it *item) {
		if it.is(".star") || it.is(".zip") && it.err != nil {
			others++
		}
		if !it.is(".java") {
			return
		}
		code := bytes.ReplaceAll(it.content, []byte{0}, nil) // which makes ASCII of UTF-16
		for i, class := range c.classes {
			if class.Match(code) {
				byClass[i]++
			}
		}
	})
	return others + slices.Max(byClass)
}

func filesOf(top *item) (files []File, err error) {
	var code []*item
	size := 0
	top.walk(func(path string, it *item) {
		if it.err != nil && path != "" {
			err = cmp.Or(err, fmt.Errorf("%s: %w", path, it.err))
		}
		if err = cmp.Or(err, it.err); it.isSource() {
			files, size = append(files, File{strings.ToValidUTF8(cmp.Or(path, it.name), "\ufffd"), it.content}), size+len(it.content)
		}
		if it.isCode() {
			code = append(code, it)
		}
	})
	isStarlark := func(it *item) bool { return it.is(".star") }
	switch {
	case err != nil:
		return nil, err
	case len(code) == 0 && (top.isFolder || top.is(".zip")):
		return nil, errors.New("it holds no .java or .star file")
	case len(code) == 0:
		return nil, errors.New("it is no .java, .star or .zip file")
	case slices.ContainsFunc(code, isStarlark) && len(code) > 1:
		return nil, errors.New("it holds a .star file beside other code, and an answer is in one language")
	case isStarlark(code[0]):
		return []File{{strings.ToValidUTF8(code[0].name, "\ufffd"), code[0].content}}, nil
	case len(files) > java.MaxFiles:
		return nil, text.M("launch.too-many-files", "limit", java.MaxFiles)
	case size > java.MaxBytes:
		return nil, text.M("launch.too-big", "limit", java.MaxBytes>>10)
	}
	return files, nil
}
