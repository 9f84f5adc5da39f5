package lesson_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

// sample is a folder in format 1 that uses every key. It must go on loading as it is.
const sample = "testdata/v1/every-key"

// copySample writes the sample to dir/id, passing each file through edit. An empty name drops the file.
func copySample(t *testing.T, dir, id string, edit func(name, content string) (string, string)) string {
	t.Helper()
	folder := filepath.Join(dir, id)
	require.NoError(t, os.MkdirAll(folder, 0o750))
	entries, err := os.ReadDir(sample)
	require.NoError(t, err)
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(sample, entry.Name()))
		require.NoError(t, err)
		if name, edited := edit(entry.Name(), string(content)); name != "" {
			require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(edited), 0o600))
		}
	}
	return folder
}

func unchanged(name, content string) (string, string) { return name, content }

func replacing(file, old, replacement string) func(string, string) (string, string) {
	return func(name, content string) (string, string) {
		if name == file {
			content = strings.Replace(content, old, replacement, 1)
		}
		return name, content
	}
}

func load(t *testing.T, folder, lang string) *lesson.Lesson {
	t.Helper()
	course := new(lesson.Course).With(folder)
	require.Empty(t, course.Problems)
	l, ok := course.Lesson(filepath.Base(folder), lang)
	require.True(t, ok)
	return l
}

func asJSON(t *testing.T, l *lesson.Lesson) string {
	t.Helper()
	content, err := json.Marshal(l)
	require.NoError(t, err)
	return string(content)
}

func TestFormat(t *testing.T) {
	l := load(t, sample, "en")

	t.Run("the corrected variant is the default", func(t *testing.T) {
		variant, err := l.Variant("")
		require.NoError(t, err)
		assert.Equal(t, "corrected", variant.Name)
		assert.Contains(t, variant.Recipe, "EPHEMERAL")
	})
	t.Run("a variant's trace belongs to it without being listed", func(t *testing.T) {
		var got [][4]string
		for _, trace := range l.Traces {
			got = append(got, [4]string{trace.Name, trace.Variant, trace.Fails, trace.Title})
		}
		assert.Equal(t, [][4]string{
			{"taught", "taught", "exclusive", ""}, {"corrected", "corrected", "", ""}, {"quiet", "taught", "", "One at a time"},
		}, got)
	})
	t.Run("a stage takes its trace's variant, and its options keep their order and spelling", func(t *testing.T) {
		assert.Equal(t, lesson.Stage{
			ID: "guess", Kind: lesson.Predict, Variant: "taught", Trace: "taught", At: 1, Fact: "both",
			Title: "Guess", Question: "Do both get in?", Hints: []lesson.HTML{},
			Options: []lesson.Option{{ID: "True", Label: "Both do"}, {ID: "False", Label: "Only one"}},
		}, l.Stages[1])
	})
	t.Run("Markdown is rendered, and HTML in it stays text", func(t *testing.T) {
		assert.Equal(t, []lesson.HTML{"<p>Step <strong>both</strong>.</p>"}, l.Stages[2].Hints)
		assert.EqualValues(t, `<p>A <code>create</code> returns List&lt;String&gt; &lt;script&gt;alert(1)&lt;/script&gt; `+
			`<a href="">here</a>.</p>`, l.Stages[0].Text)
	})
	t.Run("a line break in Chinese does not become a space", func(t *testing.T) {
		assert.EqualValues(t, "<p>第一行第二行</p>", load(t, sample, "zh").Stages[0].Text)
	})
	t.Run("the page is never sent a null", func(t *testing.T) {
		assert.NotContains(t, asJSON(t, load(t, sample, "zh")), "null")
	})
	t.Run("params have defaults", func(t *testing.T) {
		assert.Equal(t, map[string]int{"workers": 2}, l.DefaultParams())
	})
}

func TestFoldersAsPeopleSaveThem(t *testing.T) {
	want := asJSON(t, load(t, sample, "zh"))
	for name, edit := range map[string]func(string, string) (string, string){
		"CRLF and a byte-order mark": func(name, content string) (string, string) {
			return name, "\ufeff" + strings.ReplaceAll(content, "\n", "\r\n")
		},
		"UTF-16": func(name, content string) (string, string) {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
			return name, encoded
		},
		"a number in quotes":     replacing("lesson.yaml", "order: 40", `order: "40"`),
		"file names in capitals": func(name, content string) (string, string) { return strings.ToUpper(name), content },
	} {
		t.Run(name+" changes nothing", func(t *testing.T) {
			assert.JSONEq(t, want, asJSON(t, load(t, copySample(t, t.TempDir(), "every-key", edit), "zh")))
		})
	}
}

func TestCourse(t *testing.T) {
	t.Run("the built-in lessons have no mistakes", func(t *testing.T) {
		assert.Empty(t, lesson.Builtin().Problems)
	})
	t.Run("chapters follow the course, with a teacher's own last", func(t *testing.T) {
		dir := t.TempDir()
		copySample(t, dir, "分布式 锁", replacing("lesson.yaml", "chapter: locks", "chapter: Advanced"))
		copySample(t, dir, "a-late", unchanged)
		copySample(t, dir, "b-early", replacing("lesson.yaml", "order: 40", "order: 5"))
		copySample(t, dir, "first", replacing("lesson.yaml", "chapter: locks", "chapter: Basics"))
		require.NoError(t, os.Mkdir(filepath.Join(dir, "slides"), 0o750))
		course := new(lesson.Course).With(dir)
		require.Empty(t, course.Problems)
		var got []string
		for _, chapter := range course.Chapters("zh") {
			for _, l := range chapter.Lessons {
				got = append(got, chapter.Title+"/"+l.ID)
			}
		}
		assert.Equal(t, []string{"基础/first", "分布式锁/b-early", "分布式锁/a-late", "Advanced/分布式 锁"}, got)
	})
	t.Run("one language stands in for the other", func(t *testing.T) {
		folder := copySample(t, t.TempDir(), "x", func(name, content string) (string, string) {
			return strings.TrimPrefix(name, "en.yaml"), content
		})
		assert.Equal(t, "zh", load(t, folder, "en").Lang)
	})
	t.Run("a mistake takes only its own lesson down, until it is mended", func(t *testing.T) {
		dir := t.TempDir()
		copySample(t, dir, "good", unchanged)
		copySample(t, dir, "bad", replacing("lesson.yaml", "order:", "ordre:"))
		course := new(lesson.Course).With(dir)
		assert.Len(t, course.Lessons("en"), 1)
		require.ErrorContains(t, course.Unknown("bad"), "lesson.yaml:3:")
		copySample(t, dir, "bad", unchanged)
		assert.Len(t, new(lesson.Course).With(dir).Lessons("en"), 2)
	})
	t.Run("a teacher's lesson replaces one of the same id, in the new course only", func(t *testing.T) {
		base := new(lesson.Course).With(sample)
		course := base.With(copySample(t, t.TempDir(), "every-key", replacing("en.yaml", "A lock in", "Mine in")))
		assert.Equal(t, "Mine in name only", course.Lessons("en")[0].Title)
		assert.Equal(t, "A lock in name only", base.Lessons("en")[0].Title)
	})
	t.Run("a missing directory is named", func(t *testing.T) {
		assert.ErrorContains(t, new(lesson.Course).With("nowhere").Problems, "nowhere: ")
	})
}
