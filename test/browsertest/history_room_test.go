package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAStudentsWorkOutlivesTheTeachers(t *testing.T) {
	server := Serve(t, classOptions(t, serverBackend))
	teacher, ann := calmTab(t, 1280, 720), calmTab(t, 1280, 720)

	t.Run("in a follow room", func(t *testing.T) {
		teacher.Lend(t)
		ann.Lend(t)
		link := teacher.openRoom(server.URL, "", "sequential-lock")
		teacher.bringClassTo("fix")
		teacher.write("Teachers")
		teacher.create("/teachers")
		ann.Navigate(link)
		ann.WaitText("#shell", "Created /teachers")

		ann.Click("#own-copy")
		ann.write("Anns")
		ann.Click("#own-copy")
		ann.Wait("$(%s).value === %s", editor, recipeOf("Teachers"))
		teacher.create("/more")
		ann.WaitText("#shell", "Created /more")
		teacher.Click("#back")
		teacher.create("/other")
		ann.WaitText("#shell", "Created /other")
		assert.Equal(t, "1", ann.earlier(), "the teacher's work is not the student's")

		ann.Click("#own-copy")
		ann.typeAtEnd("#")
		ann.Click("#own-copy")
		ann.bringBack("Anns")
		ann.WaitText("#room-state", "your own copy")
		assert.Equal(t, recipeOf("Anns"), ann.Value(editor))
	})

	t.Run("in a hands-on room, and after it", func(t *testing.T) {
		teacher.Lend(t)
		ann.Lend(t)
		ann.joinAs(teacher.openRoom(server.URL, serverBackend, "sequential-lock/taught"), "Ann")
		ann.Fill(editor, recipeOf("First"))
		ann.Click("#reset")
		ann.typeAtEnd("# in class")
		edit := ann.Value(editor)

		teacher.Click("#reset-room")
		teacher.Choose("#class-recipe", "leader-election/corrected")
		teacher.Click("#confirm-reset")
		ann.WaitText("#recipe", "Corrected")
		ann.WaitReady()
		ann.bringBack("# in class")
		assert.Equal(t, edit, ann.Value(editor))
		ann.bringBack("First")
		assert.Equal(t, recipeOf("First"), ann.Value(editor))

		ann.Visit(server.URL + lockPath)
		ann.bringBack("# in class")
		assert.Equal(t, edit, ann.Value(editor))
		ann.waitStage("fix")
	})
}
