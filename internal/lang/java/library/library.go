// Package library holds the classes that a Java program finds ready: our own versions, in Java, of the JDK's,
// ZooKeeper's and a few others'. A file is parsed when it is first needed, once for all programs.
package library

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/zkplayground/zkplayground/internal/lang/java/derive"
	"github.com/zkplayground/zkplayground/internal/lang/java/syntax"
)

//go:embed source
var source embed.FS

var contents = sync.OnceValue(func() map[string][]string {
	classes := map[string][]string{}
	_ = fs.WalkDir(source, "source", func(file string, _ fs.DirEntry, _ error) error {
		if name, isJava := strings.CutSuffix(strings.TrimPrefix(file, "source/"), ".java"); isJava {
			pkg := strings.ReplaceAll(path.Dir(name), "/", ".")
			classes[pkg] = append(classes[pkg], path.Base(name))
		}
		return nil
	})
	return classes
})

// Classes lists the simple names of a package's top-level classes.
func Classes(pkg string) []string { return contents()[pkg] }

var parsed sync.Map

// File returns the file of a top-level class, or nil if there is none. An error is a fault in the library.
func File(pkg, class string) (*syntax.File, error) {
	if !slices.Contains(Classes(pkg), class) {
		return nil, nil
	}
	name := path.Join("source", strings.ReplaceAll(pkg, ".", "/"), class+".java")
	if file, is := parsed.Load(name); is {
		return file.(*syntax.File), nil
	}
	content, err := source.ReadFile(name)
	if err != nil {
		return nil, err
	}
	file, err := syntax.ParseLibrary(path.Base(name), string(content))
	if err != nil {
		return nil, err
	}
	if err := derive.Complete(file); err != nil {
		return nil, err
	}
	parsed.Store(name, file)
	return file, nil
}

// Text returns the source of the file that has a class, by its binary name, or "" if there is none.
func Text(binary string) string {
	top, _, _ := strings.Cut(binary, "$")
	content, _ := source.ReadFile("source/" + strings.ReplaceAll(top, ".", "/") + ".java")
	return string(content)
}
