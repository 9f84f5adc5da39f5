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
	Name  string // the student's, as far as the Path tells it
	Files []File
	Err   error // why it cannot be judged
}

// File is as it was handed in, in whatever encoding.
type File struct {
	Name    string
	Content []byte
}

// Assignment is what an answer is known by.
type Assignment struct {
	Lesson  string   // its id, with which the page begins the name of a download
	Classes []string // that a student has to write
}

// Collect lists the submissions in what a command line names, in that order and then by name.
// A name in a zip that is not UTF-8 is in the charset, or if that is nil as Chinese Windows has it.
func Collect(paths []string, set Assignment, charset encoding.Encoding) ([]Submission, error) {
	c := collector{unpacker: unpacker{cmp.Or(charset, simplifiedchinese.GB18030)}, prefix: set.Lesson + "-"}
	for _, class := range set.Classes {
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
		if it.isFolder && len(it.items) > 0 && !it.isProject() && !it.has(c.homes...) {
			c.split(path, it) // a class, even one of which only one has handed in so far
		} else {
			c.add(path, it)
		}
	}
	name(c.found, c.prefix)
	return c.found, nil
}

type collector struct {
	unpacker
	prefix  string // of a download's name
	classes []*regexp.Regexp
	homes   []string // the names of their own files
	found   []Submission
}

func (c *collector) add(path string, it *item) {
	if c.isClass(it) {
		c.split(path, it)
		return
	}
	files, err := filesOf(it)
	c.found = append(c.found, Submission{Path: path, Files: files, Err: err})
}

// isClass keeps a project whole, unless it is only one that a student has unpacked among the others' files.
func (c *collector) isClass(it *item) bool {
	if len(it.items) == 0 || c.answersIn(it) < 2 {
		return false
	}
	return !it.isProject() || slices.ContainsFunc(it.items, func(inner *item) bool { return !inner.isNamed("src") && c.answersIn(inner) > 0 })
}

// split gives every item a row, even one with no code, so that no student goes unnoticed.
func (c *collector) split(path string, it *item) {
	for _, inner := range it.items {
		c.add(strings.TrimPrefix(path+"/", "./")+c.decode(inner.name), inner)
	}
}

// prose is Java's comments and strings, which may well speak of "the class Lock".
var prose = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|"(?:\\.|[^"\\\r\n])*"`)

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
		code = prose.ReplaceAll(code, []byte(" "))
		isAnswer := false
		for i, class := range c.classes {
			if class.Match(code) {
				byClass[i]++
				isAnswer = true
			}
		}
		if !isAnswer && strings.HasPrefix(it.name, c.prefix) { // a download is someone's, however little it holds
			others++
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
