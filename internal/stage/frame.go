package stage

import (
	"strconv"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// View is how a stage is to be shown.
type View struct {
	Lang   string
	Labels map[string]string // a lesson's words for what its recipe and checks say
	Queue  string            // the path to draw as a queue; found from the tree if empty
}

func (v View) say(key string, args ...any) string { return text.M("stage."+key, args...).In(v.Lang) }

func (v View) label(key string) string {
	if words, ok := v.Labels[key]; ok {
		return words
	}
	return key
}

// CheckTitle is a check's name for a reader.
func (v View) CheckTitle(id string) string {
	if id == recipe.Exclusive || id == recipe.Progress || id == recipe.NoError {
		return v.say("check." + id)
	}
	return v.label(id)
}

// Frame is everything to show after the last action. An error is a mistake in a fact or a panel.
func (s *Stage) Frame(view View) (frame.Frame, error) {
	f := frame.Frame{
		Clock: s.snapshot.Clock, Zxid: "0x" + strconv.FormatInt(s.snapshot.Zxid, 16), Settled: s.settled,
		Clients: s.cards(view), Watches: s.watchLines(), Flights: s.flights(), Checks: s.checkList(view),
	}
	f.Headline, f.Detail = s.caption(view)
	f.Nodes = s.tree(view, f.Watches)
	f.Queues = s.queues(view, &f)
	f.Members, f.Commit = s.memberCards(view), s.commit()
	f.Controls = s.commonControls(view)
	return f, s.addPanels(view, &f)
}

func (s *Stage) checkList(view View) []frame.Check {
	var checks []frame.Check
	add := func(id string, decided bool) {
		check := frame.Check{ID: id, Title: view.CheckTitle(id), State: choose(decided, "ok", "pending")}
		for _, failure := range s.failures {
			if failure.Check == id {
				check.State, check.Detail = "failed", failure.Explain(view)
			}
		}
		checks = append(checks, check)
	}
	if s.program.HasSections() {
		add(recipe.Exclusive, true)
	}
	if !s.program.MayWait && s.class() == nil {
		add(recipe.Progress, true)
	}
	add(recipe.NoError, true)
	for _, check := range s.program.Checks {
		add(check.Name, !check.AtEnd || s.settled)
	}
	return checks
}

func (s *Stage) addPanels(view View, f *frame.Frame) error {
	if len(s.program.Panels) == 0 {
		f.Panels = s.storePanel(view)
		if len(s.program.Facts) == 0 {
			return nil
		}
	}
	world, err := s.world()
	if err != nil {
		return err
	}
	world.Past = &s.record.past
	f.Facts = map[string]string{}
	for _, fact := range s.program.Facts {
		if f.Facts[fact.Name], err = fact.Value(world); err != nil {
			return err
		}
	}
	for _, declared := range s.program.Panels {
		panel := frame.Panel{ID: declared.Name, Title: view.label(declared.Name)}
		for _, column := range declared.Columns {
			panel.Columns = append(panel.Columns, view.label(column))
		}
		var shown bool
		if panel.Rows, shown, err = declared.Rows(world); err != nil {
			return err
		} else if !shown {
			continue
		}
		for i := range panel.Rows {
			row := &panel.Rows[i]
			row.Label = view.label(row.Label)
			for j := range row.Cells {
				row.Cells[j].Text = view.label(row.Cells[j].Text)
			}
		}
		f.Panels = append(f.Panels, panel)
	}
	return nil
}

// storePanel shows the outside store to a recipe that draws no picture of its own.
func (s *Stage) storePanel(view View) []frame.Panel {
	panel := frame.Panel{ID: "store", Title: view.say("store")}
	s.store.Each(func(key string, values []string) {
		row := frame.Row{Label: view.label(key)}
		for _, value := range values {
			row.Cells = append(row.Cells, frame.Cell{Text: value})
		}
		panel.Rows = append(panel.Rows, row)
	})
	return choose(len(panel.Rows) > 0, []frame.Panel{panel}, nil)
}

// maxFlights bounds the messages of one frame, which a busy shared tree or `ls -R` could make without end.
const maxFlights = 120

func (s *Stage) flights() []frame.Flight {
	var flights, replies []frame.Flight
	for i := range s.record.happenings {
		switch h := &s.record.happenings[i]; {
		case len(flights) > maxFlights:
		case h.kind == called:
			request := frame.Flight{Kind: "request", Client: h.client, Path: h.operation.Request.Path, Label: h.response.Op.String()}
			if h.response.Op.IsCreate() && h.response.Err == proto.OK {
				request.Path = h.response.Path
			} else if ops := h.operation.Request.Ops; len(ops) > 0 {
				request.Path = ops[0].Path
			}
			request.Lost = h.unsent || h.lose == backend.LoseRequest
			flights = append(flights, request)
			if !request.Lost {
				replies = append(replies, replyFlight(h, request.Path))
			}
		case h.kind == notified && h.event.Type != proto.None:
			flights = append(flights, frame.Flight{Kind: "event", Client: h.client, Path: h.event.Path, Label: h.event.Type.String()})
		}
	}
	return append(flights, replies...)
}

func replyFlight(h *happening, path string) frame.Flight {
	reply := frame.Flight{Kind: "reply", Client: h.client, Path: path, Label: "OK", Lost: h.lose == backend.LoseReply}
	switch code := recipe.Failure(h.response); {
	case reply.Lost:
		reply.Label = h.response.Op.String()
	case code != proto.OK:
		reply.Label, reply.Failed = code.String(), true
	case h.response.Op == proto.OpGetData:
		reply.Label = text.Shorten(speller(verbatim).data(h.response.Data), 16)
	case h.response.Op == proto.OpExists || h.response.Op == proto.OpSetData:
		reply.Label = spellVersion(h.response.Stat)
	}
	return reply
}

func (s *Stage) commonControls(view View) []frame.Control {
	var controls []frame.Control
	if !s.hasCompany() {
		controls = append(controls, view.control(trace.Action{Verb: trace.Wait, Millis: backend.Tick}))
	}
	for _, action := range s.Recoveries() {
		if action.Verb == trace.Mend {
			controls = append(controls, view.control(action))
		}
	}
	return controls
}

func (v View) control(action trace.Action) frame.Control {
	kind := choose(action.Event, "event", string(action.Verb))
	args := []any{"client", action.Client, "member", memberList(action.Members), "time", action.Millis / 1000}
	return frame.Control{
		Kind: kind, Action: action.String(), Label: v.say("control."+kind, args...), Title: v.say("title."+kind, args...),
	}
}
