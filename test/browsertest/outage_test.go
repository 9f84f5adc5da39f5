package browsertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/test/zktest"
)

func TestTheLockLessonOutlivesItsLeader(t *testing.T) {
	ensemble := zktest.Start(t, zktest.Config{Members: 3})
	var options Options
	options.Servers.Live.Hosts = ensemble.Addr()
	server, tab := Serve(t, options), NewTinkerer(t)
	tab.Prefer("light", true)
	tab.Visit(server.URL + lockPath)
	tab.useBackend(liveBackend)
	tab.Choose("#scrubber", 11)
	tab.WaitPosition(11)
	tab.Click("#sandbox-path summary")
	tab.WaitText("#sandbox-path code", "ls -R /playground/sandbox-")

	leader := ensemble.Leader()
	death := fmt.Sprintf("The leader, server %d, went down", leader)
	ensemble.Kill(leader)
	tab.WaitText("#headline", death)
	assert.Empty(t, tab.Text("#narration"))
	now := tab.position()
	tab.Wait(`$('#fold-timeline').ariaExpanded === "true" || $('#fold-timeline').click()`)
	tab.WaitText("#timeline", fmt.Sprintf("leader %d down", leader))

	tab.Click("#back")
	tab.WaitText("#live-state", "This is the past")
	assert.Empty(t, tab.Violations())
	tab.Click("#to-now")
	tab.WaitPosition(now)

	tab.seekEnd()
	tab.Wait(`$('#outcome [data-standing="watched"]')`)
	tab.WaitText("#narration", "All three clients have had their turn")
	end, drawing := tab.position(), tab.drawing()

	tab.useBackend("page")
	assert.Equal(t, end, tab.position())
	assert.Equal(t, drawing, tab.drawing())
	tab.Choose("#scrubber", now)
	tab.WaitText("#headline", death)

	tab.useBackend(liveBackend)
	tab.Click("#share")
	tab.Wait(`$("#share-link").value`)
	reader := NewTinkerer(t)
	reader.Visit(tab.Value("#share-link"))
	reader.WaitText("#headline", death)

	tab.Visit(server.URL + "/lessons/znodes/")
	tab.Wait(`$('[data-backend="live"]').ariaPressed === "true" && !$("#sandbox-path").hidden`)
}
