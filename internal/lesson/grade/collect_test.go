package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const answer = "class Lock {}"

// treeOf takes names and contents in turn.
func treeOf(files ...string) fstest.MapFS {
	tree := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		tree[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return tree
}

func zipOf(t *testing.T, files ...string) string {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for i := 0; i < len(files); i += 2 {
		file, err := writer.Create(files[i])
		require.NoError(t, err)
		_, err = file.Write([]byte(files[i+1]))
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return archive.String()
}

// collected has a line for each submission: its path, and its files or its error.
func collected(t *testing.T, path string) (lines []string) {
	t.Helper()
	submissions, err := Collect([]string{path}, Assignment{Lesson: "lock", Classes: []string{"Lock"}}, nil)
	require.NoError(t, err)
	for _, s := range submissions {
		words := []string{s.Path + ":"}
		for _, file := range s.Files {
			words = append(words, file.Name)
		}
		if s.Err != nil {
			words = append(words, s.Err.Error())
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return lines
}

func TestWhatIsOneSubmission(t *testing.T) {
	var many []string
	for i := range 20 {
		many = append(many, fmt.Sprintf("%d.java", i), strings.Repeat(" ", 900<<10))
	}
	for name, c := range map[string]struct {
		path  string
		files fstest.MapFS
		want  []string
	}{
		"loose files":         {"in", treeOf("in/b.java", answer, "in/a.star", "", "in/.DS_Store", "", "in/marks.csv", ""), []string{"in/a.star: a.star", "in/b.java: b.java"}},
		"a class of one":      {"in", treeOf("in/ann/Lock.java", answer), []string{"in/ann: Lock.java"}},
		"a student's folder":  {"ann", treeOf("ann/Lock.java", answer, "ann/Help.java", "", "ann/notes.txt", ""), []string{"ann: Help.java Lock.java"}},
		"a project":           {"ann", treeOf("ann/src/main/Lock.java", answer, "ann/src/test/T.java", "", "ann/out/Lock.java", answer), []string{"ann: src/main/Lock.java"}},
		"students like tools": {"in", treeOf("in/bin/Lock.java", answer, "in/test/Lock.java", answer), []string{"in/bin: Lock.java", "in/test: Lock.java"}},
		"groups": {
			"in", treeOf("in/1/ann/Lock.java", answer, "in/1/bo/Lock.java", answer, "in/1/cy/essay.doc", "", "in/2.rar", ""),
			[]string{"in/1/ann: Lock.java", "in/1/bo: Lock.java", "in/1/cy: it holds no .java or .star file", "in/2.rar: it is no .java, .star or .zip file"},
		},
		"a comment that names the class": {
			"in", treeOf("in/ann/Lock.java", answer, "in/ann/Help.java", "/* For the class Lock. */ // class Lock {\nString s = \"class Lock\";"),
			[]string{"in/ann: Help.java Lock.java"},
		},
		"a project unpacked among the others": {
			"in", treeOf("in/pom.xml", "", "in/src/Lock.java", answer, "in/bo.java", answer),
			[]string{"in/bo.java: bo.java", "in/pom.xml: it is no .java, .star or .zip file", "in/src: Lock.java"},
		},
		"an empty download beside the only answer": {
			"all.zip", treeOf("all.zip", zipOf(t, "lock-ann.java", answer, "lock-bo.java", "")),
			[]string{"all.zip/lock-ann.java: lock-ann.java", "all.zip/lock-bo.java: lock-bo.java"},
		},
		"a student's zip": {"ann.ZIP", treeOf("ann.ZIP", zipOf(t, "p/", "", "p/a/Lock.java", answer, "p/b/Help.java", "")), []string{"ann.ZIP: p/a/Lock.java p/b/Help.java"}},
		"a class's zip with a path that escapes": {
			"all.zip", treeOf("all.zip", zipOf(t, "ann/Lock.java", answer, "bo/Lock.java", answer, `C:\Lock.java`, answer)),
			[]string{"all.zip/(C:/Lock.java): this path leads out of the zip", "all.zip/ann: Lock.java", "all.zip/bo: Lock.java"},
		},
		"a bomb of many files": {
			"all.zip", treeOf("all.zip", zipOf(t, "a.zip", zipOf(t, many...), "b.java", answer)),
			[]string{"all.zip/a.zip: it unpacks to more than 16 MiB of source or 256 MiB of zips", "all.zip/b.java: b.java"},
		},
		"zips without end": {
			"1.zip", treeOf("1.zip", zipOf(t, "2.zip", zipOf(t, "3.zip", zipOf(t, "4.zip", zipOf(t, "5.zip", zipOf(t, "Lock.java", answer)))))),
			[]string{"1.zip: 2.zip/3.zip/4.zip/5.zip: it is inside 4 zips"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			require.NoError(t, os.CopyFS(".", c.files))
			assert.Equal(t, c.want, collected(t, c.path))
		})
	}
}

func TestEachRowNamesItsStudent(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS(".", treeOf(
		"in/week/fay/Lock.java", answer, "in/week/fay/Lock (1).java", answer, "in/week/gus/Lock.java", answer,
		"in/week/hal.zip", zipOf(t, "old/Lock.java", answer, "new/Lock.java", answer), "in/week/lock-张三.JAVA", answer,
	)))
	submissions, err := Collect([]string{"in"}, Assignment{Lesson: "lock", Classes: []string{"Lock"}}, nil)
	require.NoError(t, err)
	var names []string
	for _, s := range submissions {
		names = append(names, s.Name)
	}
	assert.Equal(t, []string{"fay/Lock (1)", "fay/Lock", "gus", "hal/new", "hal/old", "张三"}, names)
}

func TestAStudentsLinkIsNotFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS(".", treeOf("solution.java", answer, "in/ann/notes.txt", "")))
	require.NoError(t, os.Symlink(filepath.Join("..", "..", "solution.java"), filepath.Join("in", "ann", "Lock.java")))
	assert.Regexp(t, `^\[in/ann: Lock.java: it is a link`, fmt.Sprint(collected(t, "in")))
}
