package room_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
)

// bare is a student who speaks to their seat without an engine.
func (s *school) bare(code, name string) *backendtest.Driver {
	s.tb.Helper()
	seat := backendtest.Sit(s.tb, s.socket("seat")+"?ticket="+s.dial(joining(code, name)).next("room").Room.Ticket)
	_, err := seat.Recall("")
	require.NoError(s.tb, err)
	d := &backendtest.Driver{T: s.tb, Backend: seat}
	d.Connect(1)
	return d
}

func creates(count int) backend.Command {
	multi := backendtest.Multi(slices.Repeat([]proto.Request{backendtest.Create("/junk-", proto.PersistentSequential)}, count)...)
	return backend.Command{Kind: backend.Call, Session: 1, Request: multi}
}

func (p *person) remove(name string) {
	p.tb.Helper()
	p.send(fields{"type": "remove", "name": name})
	p.send(fields{"type": "remove", "name": "nobody"}) // is answered after the other has been carried out
	require.Contains(p.tb, p.next("problem").Message, "named nobody")
}

func TestAStudentsShareOfTheTree(t *testing.T) {
	onBoth(t, func(t *testing.T, code string, teacher, ann, _ *person) {
		t.Helper()
		s := teacher.school
		hog := s.bare(code, "Hog")
		unanswered := creates(100)
		unanswered.Lose = backend.LoseReply
		_, err := hog.Backend.Do(unanswered)
		require.NoError(t, err)
		hog.Connect(1)
		_, err = hog.Backend.Do(creates(1))
		require.ErrorContains(t, err, "at most 100 nodes")

		teacher.remove("Hog")
		assert.Equal(t, "[lock, zookeeper]\n", ann.shell("ls /"))
		assert.Equal(t, []string{"Ann", "Bo"}, ann.queue())

		// One person in ten tabs fills the tree, and everyone still has room to take part.
		for i := range 10 {
			_, err := s.bare(code, fmt.Sprint("tab", i)).Backend.Do(creates(min(100, 997-100*i)))
			require.NoError(t, err)
		}
		for i := range 9 {
			assert.Contains(t, ann.shell(fmt.Sprint("create /mine", i)), "Created")
		}
		assert.Contains(t, ann.shell("create /more"), "for now a student's share is 10 nodes")
	})
}

func TestAStudentCannotLockTheClassOut(t *testing.T) {
	onBoth(t, func(t *testing.T, code string, teacher, ann, bo *person) {
		t.Helper()
		const onlyCy = " auth::cdrwa"
		cy := teacher.school.student(code, "Cy", lock)
		cy.shell("addauth digest cy:pw")
		for _, path := range []string{"/", "/lock", "/lock/n-0000000000"} {
			assert.Contains(t, cy.shell("setAcl "+path+onlyCy), "your own")
		}

		// Cy makes the lock's parent afresh, and locks a folder that holds Ann's node.
		ann.run("")
		bo.takeTurn()
		bo.run("")
		cy.shell("delete /lock")
		cy.shell("create /lock x" + onlyCy)
		cy.shell("create /folder")
		ann.shell("create /folder/anns hello")
		assert.Empty(t, cy.shell("setAcl /folder"+onlyCy))
		cy.shell("set /folder secret")
		cy.shell("set /folder/anns " + strings.Repeat("x", 2000))
		ann.shell("create /counter 1")
		cy.shell("set /counter 2")
		require.Contains(t, ann.shell("create /lock/a"), "Insufficient permission")

		teacher.remove("Cy")
		assert.Contains(t, ann.shell("create /lock/a"), "Created")
		assert.Equal(t, "[anns]\n", ann.shell("ls /folder"))
		assert.Equal(t, "\n\n2\n", ann.shell("get /folder")+ann.shell("get /folder/anns")+ann.shell("get /counter"))

		// Leaving is no way around Remove.
		bo.shell("create /item")
		bo.shell("create /locked x world:anyone:r")
		bo.shell("create /locked2 x world:anyone:c")
		bo.shell("create /locked2/child")
		bo.send(fields{"type": "leave"})
		ann.until(func() bool { return !strings.Contains(ann.shell("ls /"), "locked,") })
		ann.until(func() bool { return ann.shell("ls /locked2") == "[child]\n" })
		assert.Contains(t, ann.shell("ls /"), "item")
	})
}

func TestThePictureShowsOnlyWhatOneMayRead(t *testing.T) {
	onBoth(t, func(t *testing.T, code string, teacher, ann, bo *person) {
		t.Helper()
		spy := teacher.school.bare(code, "Spy")
		ann.shell("addauth digest ann:pw")
		ann.shell("create /private secret-1 auth::cdrwa")
		ann.shell("set /private secret-2")
		ann.shell("get /private")
		acl := ann.shell("getAcl /private")
		hash := acl[strings.Index(acl, "ann:")+4:][:20]
		ann.shell("create /gone secret-3 auth::cdrwa")
		ann.shell("get /gone")
		ann.shell("delete /gone")
		ann.shell("create /public notice-1")
		ann.shell("set /public notice-2")

		seen := func(p *person) string {
			p.until(func() bool { return strings.Contains(p.frame.Headline, "notice-2") || p == ann })
			all, err := json.Marshal([]any{p.frame, p.steps})
			require.NoError(t, err)
			return string(all)
		}
		for _, p := range []*person{bo, teacher} {
			assert.NotContains(t, seen(p), "secret-")
			assert.Contains(t, seen(p), "notice-1")
			assert.Contains(t, seen(p), "hidden by its ACL")
		}
		assert.NotContains(t, seen(ann), "hidden by its ACL")

		// Nor is it in the messages, where the data is base64 that starts with that of "secret".
		outcome, err := spy.Backend.Do(backend.Command{Kind: backend.Poll})
		require.NoError(t, err)
		require.NotEmpty(t, outcome.Activity)
		sent, err := json.Marshal([]any{outcome, spy.Snapshot()})
		require.NoError(t, err)
		assert.NotContains(t, string(sent), "c2VjcmV0")
		assert.NotContains(t, string(sent), hash)

		bo.shell("addauth digest ann:pw")
		shown, err := json.Marshal(bo.frame)
		require.NoError(t, err)
		assert.Contains(t, string(shown), "secret-2", "whoever has the password sees it")
	})
}

func TestPaddingInARequestIsNotPassedToTheClass(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	_, code := s.teach(handsOn(serverBackend))
	listener, padder := s.bare(code, "Ann"), s.bare(code, "Bo")
	padder.Must(1, proto.Request{Op: proto.OpExists, Path: "/", Scheme: strings.Repeat("x", 1<<20)})
	outcome, err := listener.Backend.Do(backend.Command{Kind: backend.Poll})
	require.NoError(t, err)
	assert.Equal(t, &proto.Request{Op: proto.OpExists, Path: "/"}, outcome.Activity[len(outcome.Activity)-1].Request)
}
