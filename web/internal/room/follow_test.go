package room_test

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/backendtest"
	"github.com/zkplayground/zkplayground/web"
	"github.com/zkplayground/zkplayground/web/internal/room"
)

func TestVersionOneIsStillSpoken(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{Rooms: room.Config{Beat: time.Hour}})
	teacher, student := backendtest.Dial(t, s.socket("room")), backendtest.Dial(t, s.socket("room"))
	exchange := func(socket backendtest.Socket, sent string, answers ...string) {
		t.Helper()
		if sent != "" {
			require.NoError(t, socket.WriteMessage(websocket.TextMessage, []byte(sent)))
		}
		for _, answer := range answers {
			_, got, err := socket.ReadMessage()
			require.NoError(t, err)
			assert.JSONEq(t, answer, string(got))
		}
	}
	const welcome, noPoll = `{"v":1,"type":"room","room":{"code":"CDFGHJ","plan":{"kind":"follow"}}}`, `{"v":1,"type":"poll"}`
	exchange(teacher, `{"v":1,"type":"teach","secret":"test-only-secret","code":"CDFGHJ","plan":{"kind":"follow"}}`,
		welcome, noPoll, `{"v":1,"type":"presence","students":0}`)
	exchange(student, `{"v":1,"type":"join","code":"CDFGHJ","token":"0123456789abcdef"}`,
		welcome, noPoll, `{"v":1,"type":"presence","teacher":true}`)
	exchange(teacher, `{"v":1,"type":"place","place":{"lesson":"herd"}}`, `{"v":1,"type":"presence","students":1}`)
	exchange(student, "", `{"v":1,"type":"place","place":{"lesson":"herd"}}`)
	const asked = `{"v":1,"type":"poll","poll":{"lesson":"herd","stage":"guess","options":["a","b"]`
	exchange(teacher, `{"v":1,"type":"ask","poll":{"lesson":"herd","stage":"guess","options":["a","b"]}}`, asked+`,"tally":{}}}`)
	exchange(student, "", asked+`}}`)
	exchange(student, `{"v":1,"type":"vote","option":"b"}`, asked+`,"vote":"b"}}`)
	exchange(teacher, "", asked+`,"tally":{"b":1}}}`)
	exchange(student, `{"v":2,"type":"vote"}`, `{"v":1,"type":"refused","reason":"version",
		"message":"This page speaks version 2 of the protocol and the server speaks version 1. Reload the page."}`)
}

func TestFollowing(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})

	t.Run("a late joiner gets the newest place, however they type the code, and hears when the teacher goes", func(t *testing.T) {
		teacher, code := s.teach(follow)
		early := s.dial(joining(code, "early"))
		teacher.send(fields{"type": "place", "place": 1})
		teacher.send(fields{"type": "place", "place": 2})
		early.next("place", func(m heard) bool { return string(m.Place) == "2" })
		wide := strings.Map(func(r rune) rune { return r + 'Ａ' - 'A' }, code[:3])
		late := s.dial(joining(" "+wide+"-"+strings.ToLower(code[3:]), "late"))
		assert.Equal(t, "2", string(late.next("place").Place))
		assert.True(t, late.next("presence").Teacher)
		require.NoError(t, teacher.conn.Close())
		assert.False(t, late.next("presence").Teacher)
	})

	t.Run("a vote counts once, survives a reload, and is too late after the reveal", func(t *testing.T) {
		teacher, code := s.teach(follow)
		teacher.send(fields{"type": "ask", "poll": fields{"options": []string{"a", "b"}}})
		ann, bo := s.dial(joining(code, "Ann")), s.dial(joining(code, "Bo"))
		vote := func(p *page, option string) {
			p.send(fields{"type": "vote", "option": option})
			assert.Nil(t, p.next("poll", func(m heard) bool { return m.Poll != nil && m.Poll.Vote == option }).Poll.Tally)
		}
		for _, p := range []*page{ann, bo} {
			p.next("poll", func(m heard) bool { return m.Poll != nil })
			p.send(fields{"type": "vote", "option": "no such answer"})
			vote(p, "a")
		}
		again := s.dial(joining(code, "Ann"))
		assert.Equal(t, "elsewhere", ann.next("refused").Reason)
		assert.Equal(t, "a", again.next("poll").Poll.Vote)
		vote(again, "b")
		teacher.send(fields{"type": "reveal"})
		bo.next("poll", func(m heard) bool { return m.Poll.Closed })
		bo.send(fields{"type": "vote", "option": "b"})
		assert.Equal(t, map[string]int{"a": 1, "b": 1}, bo.next("poll").Poll.Tally)
	})

	t.Run("a browser that reads nothing holds up nobody, and skips to the present when it wakes", func(t *testing.T) {
		s := serve(t, web.ServersConfig{Rooms: room.Config{Patience: time.Hour}}) // however slow the machine, it is still there to wake
		teacher, code := s.teach(follow)
		stuck := backendtest.Dial(t, s.socket("room"))
		require.NoError(t, stuck.NetConn().(*net.TCPConn).SetReadBuffer(256<<10))
		require.NoError(t, stuck.WriteJSON(fields{"v": 1, "type": "join", "code": code, "token": "0123456789abcdef"}))
		awake := s.dial(joining(code, "awake"))
		teacher.next("presence", func(m heard) bool { return m.Students == 2 })
		const places = 24 // together more than the sockets' buffers hold
		padding := strings.Repeat("x", 400<<10)
		for i := range places {
			teacher.send(fields{"type": "place", "place": fmt.Sprint(i, padding)})
			awake.next("place")
		}
		got := 0
		for last := (heard{}); !strings.HasPrefix(string(last.Place), fmt.Sprint(`"`, places-1)); got += min(len(last.Place), 1) {
			last = heard{}
			require.NoError(t, stuck.ReadJSON(&last))
		}
		assert.Less(t, got, places)
	})
}

func TestPollsAreKept(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := s.teach(follow)
	ask := func(stage string) map[string]int {
		teacher.send(fields{"type": "ask", "poll": room.Question{Lesson: "one-shot-watch", Stage: stage, Options: []string{"3", "1"}}})
		return teacher.next("poll", func(m heard) bool { return m.Poll != nil && m.Poll.Stage == stage && !m.Poll.Closed }).Poll.Tally
	}
	ask("guess")
	for _, name := range []string{"Ann", "Bo", "Ann"} {
		student := s.dial(joining(code, name))
		student.send(fields{"type": "vote", "option": "3"})
		student.send(fields{"type": "leave"})
		student.next("closed")
	}
	teacher.send(fields{"type": "dismiss"})
	ask("gone")
	assert.Equal(t, map[string]int{"3": 2}, ask("guess"), "a question that was put away keeps its votes")

	teacher.send(fields{"type": "reveal"})
	teacher.send(fields{"type": "reveal", "answer": "1"})
	teacher.next("poll", func(m heard) bool { return m.Poll.Answer != "" })
	late := s.dial(joining(code, "Ann")).next("poll").Poll
	assert.Equal(t, []string{"3", "1"}, []string{late.Vote, late.Answer})
	assert.Empty(t, ask("guess"), "one that has been answered is voted on afresh")

	_, table := s.download("/room/"+code+"/polls.csv", secret)
	assert.Regexp(t, "^\ufeffPoll,Asked,Lesson,Question,Answer,Votes,Right,Closed\r\n"+
		`1,[-\d]+ [:\d]+,A watch fires once,How many .*,Three,2,no,yes\r\n1,.*,One,0,yes,yes\r\n`+
		`2,.*,one-shot-watch,gone,3,0,,no\r\n2,.*\n3,.*,Three,0,,no\r\n3,.*\n$`, table)
}

func TestATeachersPagesKeepTogether(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	laptop, code := s.teach(follow)
	laptop.send(fields{"type": "place", "place": 1})
	ann := s.dial(joining(code, "Ann"))
	ann.next("place")

	phone := s.dial(fields{"type": "teach", "secret": secret, "code": code})
	assert.Equal(t, "1", string(phone.next("place").Place))
	phone.send(fields{"type": "place", "place": 2})
	assert.Equal(t, "2", string(laptop.next("place").Place))
	assert.Equal(t, "2", string(ann.next("place").Place))
}
