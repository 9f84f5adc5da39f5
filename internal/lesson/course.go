package lesson

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/zkplayground/zkplayground"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// chapters is the course's order. A teacher's own headings follow, sorted.
var chapters = []string{"basics", "sessions", "watches", "discovery", "locks", "election", "ensemble", "production", "zab"}

// Course is a set of lessons. It never changes, so goroutines may share it. The zero Course is empty.
type Course struct {
	// Problems are the mistakes in folders that are therefore not among the lessons, and the lessons' Doubts.
	Problems Problems
	lessons  map[string]translations
}

// Chapter is a heading with its lessons in order.
type Chapter struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Lessons []*Lesson `json:"lessons"`
}

// Builtin returns the lessons that the binary carries.
var Builtin = sync.OnceValue(func() *Course {
	files, _ := fs.Sub(zkplayground.Files, "lessons") // fails only for an invalid name
	return new(Course).with(files, "lessons", true)
})

// With returns the course plus the lesson folders in dir as they are now, or the course itself for "".
// dir may also be one lesson's folder. A lesson there replaces one of the same id.
func (c *Course) With(dir string) *Course {
	if dir == "" {
		return c
	}
	return c.with(os.DirFS(dir), dir, false)
}

func (c *Course) with(files fs.FS, dir string, builtIn bool) *Course {
	larger := &Course{Problems: slices.Clone(c.Problems), lessons: map[string]translations{}}
	maps.Copy(larger.lessons, c.lessons)
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		larger.Problems = append(larger.Problems, Problem{File: dir, Cause: withoutPath(err)})
		return larger
	}
	if itself := openFolder(folderID(dir), files, dir); itself.has(manifestFile) {
		larger.add(itself)
		return larger
	}
	for _, entry := range entries {
		name := entry.Name()
		if info, err := fs.Stat(files, name); err != nil || !info.IsDir() || IsHidden(name) {
			continue
		}
		sub, _ := fs.Sub(files, name) // the name is valid, as Stat took it
		if f := openFolder(name, sub, filepath.Join(dir, name)); f.meantAsLesson() {
			f.builtIn = builtIn
			larger.add(f)
		}
	}
	return larger
}

// meantAsLesson tells an unfinished lesson from a folder of slides.
func (f *folder) meantAsLesson() bool {
	return len(f.problems)+len(f.withExtension(".yaml"))+len(f.withExtension(".star")) > 0
}

func folderID(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return filepath.Base(dir)
}

func (c *Course) add(f *folder) {
	if lesson := f.load(); lesson != nil {
		c.lessons[f.id] = lesson
	}
	c.Problems = slices.Concat(c.Problems, f.problems, f.doubts)
}

// Lesson returns a lesson in a language, or in another if it lacks that one.
func (c *Course) Lesson(id, lang string) (*Lesson, bool) {
	lesson := c.lessons[id].in(lang)
	return lesson, lesson != nil
}

// Lessons returns every lesson in the course's order.
func (c *Course) Lessons(lang string) []*Lesson {
	var all []*Lesson
	for _, lesson := range c.lessons {
		all = append(all, lesson.in(lang))
	}
	rank := func(l *Lesson) int {
		if i := slices.Index(chapters, l.Chapter); i >= 0 {
			return i
		}
		return len(chapters)
	}
	slices.SortFunc(all, func(a, b *Lesson) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Chapter, b.Chapter), cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
	return all
}

// Chapters returns the chapters that have lessons, in order.
func (c *Course) Chapters(lang string) []Chapter {
	var all []Chapter
	for _, lesson := range c.Lessons(lang) {
		if len(all) == 0 || all[len(all)-1].ID != lesson.Chapter {
			all = append(all, Chapter{ID: lesson.Chapter, Title: ChapterTitle(lesson.Chapter, lang)})
		}
		last := &all[len(all)-1]
		last.Lessons = append(last.Lessons, lesson)
	}
	return all
}

// ChapterTitle translates one of the course's own chapters, and leaves a teacher's heading as it is.
func ChapterTitle(chapter, lang string) string {
	if slices.Contains(chapters, chapter) {
		return text.M("folder.chapter." + chapter).In(lang)
	}
	return chapter
}
