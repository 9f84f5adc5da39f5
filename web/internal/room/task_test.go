package room_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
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

var lockTask = room.Task{Lesson: "sequential-lock", Stages: []string{"break", "fix"}}

// setToWork opens a follow room whose class is at lockTask.
func (s *school) setToWork() (teacher *page, code string) {
	s.tb.Helper()
	teacher, code = s.teach(follow)
	teacher.send(fields{"type": "assign", "task": lockTask})
	teacher.next("board")
	return teacher, code
}

func reporting(name string, progress room.Progress) fields {
	return fields{"type": "report", "name": name, "task": lockTask, "progress": progress}
}

func failing(name, check, recipe string) fields {
	report := reporting(name, room.Progress{
		Stage: "fix", Attempts: map[string]int{"break": 1, "fix": 2}, Failure: &room.Failure{Stage: "fix", Kind: room.FailsCheck, Check: check},
	})
	report["example"] = fields{"variant": "taught", "recipe": recipe, "trace": "step A"}
	return report
}

// untilBoard waits for one whose students are as given, each as "NAME STATUS" with "away" after it if they are.
func (p *page) untilBoard(pupils ...string) room.Board {
	p.tb.Helper()
	return p.next("board", func(m heard) bool {
		var got []string
		for _, pupil := range m.Board.Pupils {
			got = append(got, pupil.Name+" "+pupil.Status+map[bool]string{true: " away"}[pupil.Away])
		}
		return assert.ObjectsAreEqual(pupils, got)
	}).Board
}

// settle returns once the server has dealt with all that a student has sent, and they have all that it sent before.
func (p *page) settle() {
	p.tb.Helper()
	p.send(fields{"type": "end"})
	p.next("problem", func(m heard) bool { return strings.Contains(m.Message, "Only a room's teacher") })
}

// pupil joins, and makes a report.
func (s *school) pupil(code, token string, report fields) *page {
	s.tb.Helper()
	p := s.dial(joining(code, token))
	p.send(report)
	p.settle()
	return p
}

func (s *school) download(path, secret string) (status int, body string) {
	s.tb.Helper()
	response, err := s.client.PostForm(s.url+path, url.Values{"secret": {secret}})
	require.NoError(s.tb, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(s.tb, err)
	return response.StatusCode, string(content)
}

// The sample is never written afresh.
func TestAClassAtWorkSpeaksAsInVersion1(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{Rooms: room.Config{Beat: time.Hour}})
	sample, err := os.ReadFile("testdata/class-v1.txt")
	require.NoError(t, err)
	lines := regexp.MustCompile(`(?m)^(\w+) ([→←]) (.*)$`).FindAllStringSubmatch(string(sample), -1)
	require.Len(t, lines, strings.Count(string(sample), `{"v":1`))
	sockets := map[string]backendtest.Socket{}
	for _, line := range lines {
		who, message := line[1], line[3]
		if _, known := sockets[who]; !known {
			sockets[who] = backendtest.Dial(t, s.socket("room"))
			require.NoError(t, sockets[who].SetReadDeadline(time.Now().Add(patience)))
		}
		if line[2] == "→" {
			require.NoError(t, sockets[who].WriteMessage(websocket.TextMessage, []byte(message)))
			continue
		}
		var want, got struct{ Type string }
		var encoded json.RawMessage
		for require.NoError(t, json.Unmarshal([]byte(message), &want)); got != want; {
			require.NoError(t, sockets[who].ReadJSON(&encoded), line[0])
			require.NoError(t, json.Unmarshal(encoded, &got))
		}
		assert.JSONEq(t, message, string(encoded), who)
	}
}

func TestTheClassAtAGlance(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	teacher, code := s.setToWork()
	ann := s.pupil(code, "Ann", failing("Ann", "exclusive", "Ann's own code"))
	bo := s.pupil(code, "Bo", reporting("=Bo()", room.Progress{}))
	s.pupil(code, "Chen", failing("陈晨", "=own-check", ""))
	s.pupil(code, "another Ann", reporting(" ann\u202e\n", room.Progress{Stage: "fix", Done: lockTask.Stages, Peeked: []string{"fix"}}))
	shy := s.dial(joining(code, "shy"))
	shy.next("room")
	require.NoError(t, bo.conn.Close())
	assert.Equal(t, 1, teacher.untilBoard("Ann failing", "=Bo() idle away", "陈晨 failing", "ann (2) done").Unnamed)

	t.Run("downloads in the teacher's language, with the students' text as text", func(t *testing.T) {
		_, table := s.download("/room/"+code+"/progress.csv", secret)
		assert.Equal(t, "\ufeffTask,Lesson,Name,Status,Stage,Stages done,Stages set,Attempts,Last failure,Check id,Solutions opened,Here\r\n"+
			"1,The sequential lock,'=Bo(),Not begun,,0,2,0,,,0,no\r\n"+
			"1,The sequential lock,Ann,Failing,Check the queue again,0,2,3,At most one holder,exclusive,0,yes\r\n"+
			"1,The sequential lock,ann (2),Done,Check the queue again,2,2,0,,,1,yes\r\n"+
			"1,The sequential lock,陈晨,Failing,Check the queue again,0,2,3,'=own-check,'=own-check,0,yes\r\n", table)
		_, table = s.download("/zh/room/"+code+"/progress.csv", secret)
		assert.Regexp(t, `Ann,未通过,\p{Han}+,0,2,3,\p{Han}+,exclusive`, table)
	})

	t.Run("is the teacher's alone", func(t *testing.T) {
		for _, table := range []string{"progress", "polls"} {
			status, body := s.download("/room/"+code+"/"+table+".csv", code)
			assert.Equal(t, http.StatusForbidden, status)
			assert.NotContains(t, body, ",")
			status, _ = s.download("/room/XXXXXX/"+table+".csv", secret)
			assert.Equal(t, http.StatusNotFound, status)
		}
		teacher.send(fields{"type": "place", "place": "for the projector"})
		teacher.send(fields{"type": "example", "pupil": 1})
		assert.Equal(t, "Ann's own code", teacher.next("example").Example.Recipe)
		for _, request := range []string{"example", "assign", "gather"} {
			shy.send(fields{"type": request, "pupil": 1, "task": lockTask})
			assert.Contains(t, shy.next("problem").Message, "Only a room's teacher")
		}
		for _, message := range shy.all() {
			assert.Contains(t, []string{"poll", "presence"}, message.Type)
		}
	})

	t.Run("has one line for a student who comes back, and drops code that has been mended", func(t *testing.T) {
		s.pupil(code, "Ann", reporting("Ann", room.Progress{Stage: "fix", Done: []string{"fix"}, Failure: &room.Failure{Stage: "fix", Kind: room.FailsCheck}}))
		ann.next("refused")
		teacher.untilBoard("Ann working", "=Bo() idle away", "陈晨 failing", "ann (2) done")
		teacher.send(fields{"type": "example", "pupil": 1})
		assert.Contains(t, teacher.next("problem").Message, "no longer there")
	})

	t.Run("is kept through another task", func(t *testing.T) {
		teacher.send(fields{"type": "gather"})
		assert.JSONEq(t, `"for the projector"`, string(shy.next("place").Place))
		teacher.send(fields{"type": "assign", "task": room.Task{Lesson: "herd", Stages: []string{"watch"}}})
		teacher.untilBoard("Ann idle", "=Bo() idle away", "陈晨 idle", "ann (2) idle")
		teacher.send(fields{"type": "assign", "task": lockTask})
		teacher.untilBoard("Ann working", "=Bo() idle away", "陈晨 failing", "ann (2) done")
		_, table := s.download("/room/"+code+"/progress.csv", secret)
		assert.Equal(t, 1+2*4, strings.Count(table, "\n"))
	})
}

func TestReportsAreBounded(t *testing.T) {
	t.Parallel()
	t.Run("to what speaks of the task", func(t *testing.T) {
		s := serve(t, web.ServersConfig{})
		teacher, code := s.setToWork()
		ann := s.pupil(code, "Ann", reporting("Ann", room.Progress{
			Stage: "other", Done: []string{"break", "break", "other"}, Attempts: map[string]int{"break": -1, "fix": 1 << 30, "other": 1},
			Failure: &room.Failure{Stage: "fix", Kind: room.FailsCheck, Check: strings.Repeat("x", 5000)},
		}))
		assert.Equal(t, room.Progress{
			Done: []string{"break"}, Attempts: map[string]int{"fix": 9999},
			Failure: &room.Failure{Stage: "fix", Kind: room.FailsCheck, Check: strings.Repeat("x", 100) + "…"},
		}, teacher.untilBoard("Ann failing").Pupils[0].Progress)

		for _, name := range []string{" ", strings.Repeat("长", 41)} {
			ann.send(reporting(name, room.Progress{}))
			assert.Contains(t, ann.next("problem").Message, "1 to 40")
		}
		_ = ann.write(failing("Ann", "exclusive", strings.Repeat("x", 64<<10))) // the server may hang up before the end of it
		ann.next("closed")
	})

	t.Run("in rate", func(t *testing.T) {
		s := serve(t, web.ServersConfig{})
		_, code := s.setToWork()
		began, ann := time.Now(), s.dial(joining(code, "Ann"))
		for range 3 {
			ann.send(failing("Ann", "exclusive", strings.Repeat("x", 56<<10)))
		}
		ann.settle()
		assert.Greater(t, time.Since(began), 500*time.Millisecond, "40 KiB past the first 128, at 64 a second")
	})

	t.Run("in the code that a room keeps, at the cost of those who send the most", func(t *testing.T) {
		s := serve(t, web.ServersConfig{})
		teacher, code := s.setToWork()
		s.pupil(code, "Ann", failing("Ann", "exclusive", "modest"))
		const padders = 140
		for i := range padders {
			s.dial(joining(code, fmt.Sprint(i))).send(failing("Pad", "exclusive", strings.Repeat("x", 62<<10)))
		}
		pupils, kept := teacher.next("board", func(m heard) bool { return len(m.Board.Pupils) == 1+padders }).Board.Pupils, 0
		for _, pupil := range pupils[1:] {
			if pupil.HasExample {
				kept++
			}
		}
		assert.True(t, pupils[0].HasExample)
		assert.Equal(t, 8<<20/(62<<10), kept)
	})

	t.Run("in students, of whom one who left without beginning makes way", func(t *testing.T) {
		s := serve(t, web.ServersConfig{MaxVisitors: 2})
		teacher, code := s.setToWork()
		leave := func(p *page) {
			p.send(fields{"type": "leave"})
			p.next("closed")
		}
		leave(s.pupil(code, "Ann", failing("Ann", "exclusive", "")))
		leave(s.pupil(code, "Bo", reporting("Bo", room.Progress{})))
		teacher.untilBoard("Ann failing away", "Bo idle away")
		s.pupil(code, "Chen", reporting("Chen", room.Progress{}))
		teacher.untilBoard("Ann failing away", "Chen idle")
		di := s.dial(joining(code, "Di"))
		di.send(reporting("Di", room.Progress{}))
		assert.Contains(t, di.next("problem").Message, "list is full")
	})
}

func TestATaskGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{})
	const code = "CDFGHJ"
	hello := fields{"type": "teach", "secret": secret, "code": code, "plan": follow, "task": lockTask, "again": true}
	teacher := s.dial(hello)
	teacher.next("room")
	assert.Equal(t, &lockTask, s.pupil(code, "Ann", failing("Ann", "exclusive", "")).next("room").Room.Task)
	teacher.untilBoard("Ann failing")

	teacher.send(fields{"type": "gather"})
	assert.Nil(t, teacher.next("room").Room.Task)
	assert.Nil(t, s.dial(hello).next("room").Room.Task, "a device that slept through the task's end does not set it again")
}

func TestAFrozenPageIsAwayOnTheBoard(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{Rooms: room.Config{Beat: 100 * time.Millisecond}})
	teacher, code := s.setToWork()
	hello := joining(code, "Ann")
	hello["beats"] = true
	ann := s.dial(hello)
	ann.send(reporting("Ann", room.Progress{}))
	ann.frozen.Store(true)
	teacher.untilBoard("Ann idle away")
	ann.frozen.Store(false)
	teacher.untilBoard("Ann idle")
}

func TestResultsOutlastAnEmptyRoomsTime(t *testing.T) {
	t.Parallel()
	s := serve(t, web.ServersConfig{Rooms: room.Config{Idle: 500 * time.Millisecond, MaxRooms: 2}})
	isOpen := func(code string) bool { _, open := s.plan(code); return open }
	teacher, code := s.setToWork()
	require.NoError(t, s.pupil(code, "Ann", failing("Ann", "exclusive", "")).conn.Close())
	teacher.untilBoard("Ann failing away")
	require.NoError(t, teacher.conn.Close())

	for range 2 { // the second has been left well after it
		visitor, bare := s.teach(follow)
		require.NoError(t, visitor.conn.Close())
		eventually(t, func() bool { return !isOpen(bare) }, func() any { return "a room without results is still open" })
	}
	_, progress := s.download("/room/"+code+"/progress.csv", secret)
	assert.Contains(t, progress, "Ann")

	s.teach(follow)
	assert.True(t, isOpen(code))
	s.teach(follow)
	assert.False(t, isOpen(code), "it gives way to a new room")
}
