package lesson_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

const sampleTitle = "title: A lock in name only"

func TestWordsThatYAMLDropsAreNamedAndTheLessonStillLoads(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"en.yaml", sampleTitle, "title: Client #1 wins", `:1: YAML leaves out "#1 wins" here; put the whole text in quotes`},
		{"en.yaml", sampleTitle, "title: Count the # of nodes", `:1: YAML leaves out "# of nodes"`},
		{"en.yaml", sampleTitle, "title: 客户端  #1 获胜", `:1: YAML leaves out "#1 获胜"`},
		{"en.yaml", sampleTitle, "title: A lock, and\n  a lock for client #1", `:2: YAML leaves out "#1"`},
		{"en.yaml", sampleTitle, "title: A lock for client\n  #1 alone", `:2: YAML leaves out "#1 alone"`},
		{"en.yaml", sampleTitle, "title:\n  A lock for client\n  #1 alone", `:3: YAML leaves out "#1 alone"`},
		{"en.yaml", sampleTitle, "title: !exists means absent", `:1: YAML leaves out "!exists"`},
		{"en.yaml", " [Ask *first*.]", "\n      - Ask #2 first.", `:22: YAML leaves out "#2 first."`},
		{"en.yaml", " [Ask *first*.]", "\n      - #2 asks first.", `:22: YAML leaves out "#2 asks first."`},
		{"en.yaml", "title: Fix it", "title: Fix it\n    text: #1 comes first", `:18: YAML leaves out "#1 comes first"`},
		{"en.yaml", "Both are inside.", "Both are inside, alas.", `:18: YAML leaves out "alas."`},
		{"en.yaml", "notes:", "notes: {both: x}\n---\nnotes:", `:19: YAML leaves out everything from this line on`},
		{"lesson.yaml", "chapter: ", "chapter: Week #2 ", `:2: YAML leaves out "#2 `},
	} {
		t.Run(c.new, func(t *testing.T) {
			folder := copySample(t, t.TempDir(), "x", replacing(c.file, c.old, c.new))
			course := new(lesson.Course).With(folder)
			require.Len(t, course.Problems, 1)
			assert.ErrorContains(t, course.Problems, filepath.Join(folder, c.file)+c.want)
			l, err := lesson.Find(folder, "")
			require.NoError(t, err)
			assert.Equal(t, course.Problems, l.Doubts)
		})
	}
}

func TestAHashThatLosesNothingRaisesNoDoubt(t *testing.T) {
	for written, want := range map[string]string{
		`title: "Client #1" # a comment`:   "Client #1",
		"title: >-\n  Client #1":           "Client #1",
		"title: Locks in C#":               "Locks in C#",
		"title: Locks  # a comment":        "Locks",
		"title: Locks\n#a comment":         "Locks",
		"title: Locks\n  # a comment":      "Locks",
		"title: # a comment\n  Some locks": "Some locks",
	} {
		assert.Equal(t, want, load(t, copySample(t, t.TempDir(), "x", replacing("en.yaml", sampleTitle, written)), "en").Title)
	}
	assert.Equal(t, 40, load(t, copySample(t, t.TempDir(), "x", replacing("lesson.yaml", "40", "40 # late")), "en").Order)
}
