package lesson_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lesson"
)

func TestNextFollowsTheMainPath(t *testing.T) {
	dir := t.TempDir()
	for id, place := range map[string]string{
		"first": "order: 1", "detour": "order: 2\nside: true", "further": "order: 3\nside: true",
		"second": "order: 4", "epilogue": "order: 5\nside: true",
	} {
		copySample(t, dir, id, replacing("lesson.yaml", "order: 40", place))
	}
	course := new(lesson.Course).With(dir)
	require.Empty(t, course.Problems)
	next := map[string]string{}
	for _, l := range course.Lessons("zh") {
		if after := course.Next(l); after != nil {
			next[l.ID] = after.ID
			assert.Equal(t, "zh", after.Lang)
		}
	}
	assert.Equal(t, map[string]string{"first": "second", "detour": "further", "further": "second"}, next)
	assert.Nil(t, course.Next(&lesson.Lesson{ID: "elsewhere"}))
}

func TestALessonHasMinutesAndAPractice(t *testing.T) {
	timed := load(t, copySample(t, t.TempDir(), "x", replacing("lesson.yaml", "order: 40", "minutes: 7")), "en")
	assert.Equal(t, 7, timed.Minutes)
	practised := load(t, copySample(t, t.TempDir(), "x", replacing("en.yaml", "remember:", "practice: Type `ls /`.\nremember:")), "en")
	assert.Equal(t, lesson.HTML("<p>Type <code>ls /</code>.</p>"), practised.Practice)
}
