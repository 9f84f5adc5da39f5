package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/test/zktest"
)

const teacherSecret = "test-only-secret"

// classOptions offers an ensemble to rooms.
func classOptions(t *testing.T, ensemble string) Options {
	t.Helper()
	var options Options
	options.Servers.Rooms.Secret = teacherSecret
	switch ensemble {
	case liveBackend:
		options.Servers.Live.Hosts = zktest.Shared(t).Addr()
	case wireBackend:
		options.Servers.SimListen = "127.0.0.1:0"
	}
	return options
}

func calmTab(t *testing.T, width, height int) *Tab {
	t.Helper()
	tab := NewTinkerer(t)
	tab.Resize(width, height)
	tab.Prefer("light", true)
	return tab
}

// openRoom follows the link that the server prints, and returns the room's link. With no ensemble it is a follow room.
func (t *Tab) openRoom(site, ensemble, recipe string) (link string) {
	t.tb.Helper()
	t.Navigate(site + "/room/#" + teacherSecret)
	t.Wait(`$("#secret").value && !location.hash`)
	if ensemble == "" {
		t.Choose("#lesson", recipe)
	} else {
		t.Click(`[value="hands-on"]`)
		t.Click(fmt.Sprintf("[name=ensemble][value=%q]", ensemble))
		t.Choose("#class-recipe", recipe)
	}
	t.Click("#open-room")
	t.Wait(`$("#invite-dialog")?.open && $("#invite-qr").naturalWidth > 0`)
	link = t.Text("#invite-link")
	t.Press(kb.Escape)
	t.Wait(`$("#scene").dataset.state === "ready"`)
	return link
}

func (t *Tab) waitSameStage(teacher *Tab) {
	t.tb.Helper()
	t.Wait(`$("#scene")?.dataset.position == %s && $("#headline").textContent === %s`, teacher.position(), teacher.Text("#headline"))
	assert.ElementsMatch(t.tb, teacher.drawing(), t.drawing())
}

func TestAFollowRoom(t *testing.T) {
	for _, ensemble := range []string{serverBackend, liveBackend} {
		t.Run("with the teacher on the "+ensemble+" backend", func(t *testing.T) {
			server := Serve(t, classOptions(t, ensemble))
			teacher, ann, bo, chen := calmTab(t, 1280, 720), calmTab(t, 1440, 900), calmTab(t, 390, 844), calmTab(t, 1280, 720)
			link := teacher.openRoom(server.URL, "", "sequential-lock")
			assert.Contains(t, teacher.Text("#invite-warning"), "only on this machine")
			code := teacher.Text(".room-code")
			teacher.useBackend(ensemble)

			ann.Navigate(link)
			bo.Navigate(server.URL + "/room/")
			bo.Fill("#code", " "+code[:3]+" "+code[3:])
			bo.Press(kb.Enter)
			teacher.WaitText("#room-state", "2 students")
			teacher.step(3)
			ann.waitSameStage(teacher)
			bo.waitSameStage(teacher)

			// A late joiner catches up, in their own language.
			teacher.Click(`[data-action="crash A"]`)
			teacher.WaitPosition(4)
			chen.Navigate(server.URL + "/zh/room/" + code + "/")
			chen.WaitText("#headline", "崩溃")
			ann.waitSameStage(teacher)

			// A private copy stays behind, and comes back.
			ann.Click("#back")
			ann.WaitText("#room-state", "your own copy")
			teacher.step(2)
			bo.waitSameStage(teacher)
			assert.Equal(t, 3, ann.position())
			ann.Click("#own-copy")
			ann.waitSameStage(teacher)

			teacher.bringClassTo("fix")
			teacher.Fill("#editor textarea", `client("Edited", lambda zk: zk.create("/mine"))`)
			bo.Wait(`$('.pic-card[data-client="Edited"]')`)
			bo.waitStage("fix")

			teacher.Visit(server.URL + "/lessons/one-shot-watch/?stage=guess")
			teacher.useBackend(ensemble)
			teacher.WaitText("#room-state", "Only you see this")
			putToTheClass(t, teacher, ann, bo, chen)

			teacher.Click("#end-room")
			teacher.Click("#confirm-end")
			ann.WaitText("#room-state", "has ended the room")
			teacher.WaitText("#teach", "Teach a class")
		})
	}
}

func putToTheClass(t *testing.T, teacher, ann, bo, chen *Tab) {
	t.Helper()
	teacher.Click("#ask-class")
	ann.Click(`[data-vote="0"]`)
	ann.Click(`[data-vote="3"]`)
	bo.Click(`[data-vote="1"]`)
	chen.Click(`[data-vote="3"]`)
	ann.Wait(`$('[data-vote="3"]').ariaPressed === "true"`)
	teacher.WaitText("#poll-state", "3 of 3 have voted")
	bo.WaitText("#poll-state", "Your vote is in")
	assert.Empty(t, bo.Text(`[data-vote="1"] b`), "students do not see the tally while they vote")
	assert.Zero(t, teacher.Count("[data-answer]"))

	teacher.Choose("#speed", "16")
	teacher.Click("#present")
	teacher.Click("#reveal-poll")
	teacher.WaitText("#poll-state", "The run's answer: One")
	ann.Wait(`$('[data-vote="3"]').dataset.answer === "wrong" && $('[data-vote="1"]').dataset.answer === "right"`)
	assert.Equal(t, "2", ann.Text(`[data-vote="3"] b`))
	teacher.Wait(`$$("[data-vote] b").map((e) => e.textContent).join() === "2,1,0"`)
	teacher.Press(kb.Escape)
}
