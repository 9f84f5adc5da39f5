package web

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/sheet"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/web/internal/room"
)

const longestForm = 1 << 10

// results serves a table about a room to its teacher. The secret is posted, so that it stays out of logs.
func (s *Site) results(lang string, table func(code, lang string) (rows [][]string, open bool)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, longestForm)
		if !s.config.Servers.rooms.IsSecret(r.PostFormValue("secret")) {
			s.config.Log.Warn("refused a wrong teacher's secret", "visitor", r.RemoteAddr)
			http.Error(w, text.M("room.refused.secret").In(lang), http.StatusForbidden)
			return
		}
		code := room.Plain(r.PathValue("code"))
		rows, open := table(code, lang)
		if !open {
			http.Error(w, text.M("class.results.no-room", "code", text.Shorten(code, longestEcho)).In(lang), http.StatusNotFound)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		_ = sheet.Write(w, rows) // the teacher has gone
	}
}

func headings(lang string, columns ...string) [][]string {
	for i, column := range columns {
		columns[i] = text.M("class.column." + column).In(lang)
	}
	return [][]string{columns}
}

func yesOrNo(yes bool, lang string) string {
	if yes {
		return text.M("class.yes").In(lang)
	}
	return text.M("class.no").In(lang)
}

// progressTable has a row for each student in each task.
func (s *Site) progressTable(code, lang string) ([][]string, bool) {
	boards, open := s.config.Servers.rooms.Boards(code)
	rows := headings(lang, "task", "lesson", "name", "status", "stage", "done", "set", "attempts", "failure", "check", "peeked", "here")
	course := s.course()
	for i, board := range boards {
		words := outlineOf(course, board.Task.Lesson, lang)
		slices.SortFunc(board.Pupils, func(a, b room.Standing) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
		for _, pupil := range board.Pupils {
			attempts := 0
			for _, count := range pupil.Attempts {
				attempts += count
			}
			var failure, check string
			if f := pupil.Failure; f != nil && f.Kind == room.FailsCheck {
				failure, check = cmp.Or(words.Checks[f.Check], f.Check), f.Check
			} else if f != nil {
				failure = text.M("class.failure." + f.Kind).In(lang)
			}
			rows = append(rows, []string{
				strconv.Itoa(i + 1), words.Title, pupil.Name, text.M("class.status." + pupil.Status).In(lang),
				cmp.Or(words.Stages[pupil.Stage], pupil.Stage), strconv.Itoa(len(pupil.Done)), strconv.Itoa(len(board.Task.Stages)),
				strconv.Itoa(attempts), failure, check, strconv.Itoa(len(pupil.Peeked)), yesOrNo(!pupil.Away, lang),
			})
		}
	}
	return rows, open
}

// pollTable has a row for each option of each poll.
func (s *Site) pollTable(code, lang string) ([][]string, bool) {
	polls, open := s.config.Servers.rooms.Polls(code)
	rows := headings(lang, "poll", "asked", "lesson", "question", "option", "votes", "right", "closed")
	course := s.course()
	for i, poll := range polls {
		title, stage := poll.Lesson, lesson.Stage{Question: poll.Stage}
		if l, ok := course.Lesson(poll.Lesson, lang); ok {
			stages := l.In(recipe.Java).Stages
			if at := slices.IndexFunc(stages, func(s lesson.Stage) bool { return s.ID == poll.Stage }); at >= 0 {
				title, stage = l.Title, stages[at]
			}
		}
		for _, option := range poll.Options {
			label, right := option, ""
			if at := slices.IndexFunc(stage.Options, func(o lesson.Option) bool { return o.ID == option }); at >= 0 {
				label = stage.Options[at].Label
			}
			if poll.Answer != "" {
				right = yesOrNo(option == poll.Answer, lang)
			}
			rows = append(rows, []string{
				strconv.Itoa(i + 1), poll.Asked.Format("2006-01-02 15:04"), title, stage.Question,
				label, strconv.Itoa(poll.Tally[option]), right, yesOrNo(poll.Closed, lang),
			})
		}
	}
	return rows, open
}
