package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

// RoomParts are what a follow room adds to whatever page its member is on. Only a tab that is in one fetches them.
type RoomParts struct {
	HTML      string            `json:"html"`
	Sentences map[string]string `json:"sentences"`
}

// FollowParts has no links, so that it fits a page at any address.
func FollowParts(lang string) RoomParts {
	p := Page{Lang: lang}
	atEnd := g.Group{h.P(p.text("class.results.last")), downloads(p)}
	return RoomParts{
		HTML:      rendered(g.Group{roomBar(p, followTools(p), poll(p), atEnd), assignDialog(p), boardDialog(p), consentDialog(p)}),
		Sentences: text.Topics(lang, roomTopics...),
	}
}

func followTools(p Page) g.Node {
	forLater := func(class, id, key string, more ...g.Node) g.Node {
		return Button("small "+class, h.ID(id), hidden(), g.Group(more), p.text(key))
	}
	return g.Group{
		forLater("primary", "ask-class", "room.poll.ask", needsLine()),
		forLater("primary", "to-class", "class.lead.back"),
		forLater("", "bring-class", "class.lead.bring", needsLine()),
		forLater("primary", "end-exhibit", "class.exhibit.end", needsLine()),
		forLater("", "assign", "class.assign", needsLine()),
		forLater("", "gather", "class.gather", needsLine()),
		Button("small", h.ID("open-board"), forTeacher(), p.text("class.board")),
		forLater("", "give-name", "class.work.name"),
		Button("small", h.ID("own-copy"), forStudent(), p.text("room.follow.try")),
	}
}

// poll is filled by static/js/room/poll.js.
func poll(p Page) g.Node {
	return h.Div(h.ID("poll"), h.Role("group"), h.Aria("labelledby", "poll-question"), hidden(),
		h.Div(h.ID("poll-premise"), h.Class("prose")),
		h.Div(h.Class("row"),
			h.P(h.ID("poll-question")),
			h.P(h.ID("poll-state"), h.Class("aside"), live()),
			Button("small primary", h.ID("reveal-poll"), forTeacher(), needsLine(), Icon("play"), p.text("room.poll.reveal")),
			Button("small quiet", h.ID("dismiss-poll"), forTeacher(), needsLine(), Icon("close"), named(p.T("room.poll.dismiss"))),
		),
		h.Div(h.ID("poll-options")),
	)
}

func assignDialog(p Page) g.Node {
	return Dialog(p, "assign-dialog", p.T("class.assign"),
		h.P(p.text("class.assign.text")),
		h.FieldSet(h.Class("ticks"), h.Legend(h.Class("label"), p.text("class.assign.stages")), h.Div(h.ID("assign-stages"))),
		roomProblem(),
		h.Div(h.Class("row"), Button("primary", h.ID("confirm-assign"), p.text("class.assign.confirm"))),
	)
}

// boardDialog is filled by static/js/room/board.js.
func boardDialog(p Page) g.Node {
	tick := func(id, key string) g.Node { return h.Label(h.Input(h.ID(id), h.Type("checkbox")), p.text(key)) }
	return Dialog(p, "board-dialog", p.T("class.board"),
		h.P(h.ID("board-empty"), p.text("class.board.empty")),
		h.Div(h.ID("board"), hidden(),
			h.Div(h.Class("board-head"),
				h.Div(h.H3(h.ID("board-task")), h.P(h.ID("board-counts")), h.P(h.ID("board-note"), h.Class("aside"))),
				h.Div(h.Class("ticks"), tick("board-names", "class.board.names"), tick("exhibit-name", "class.exhibit.named")),
			),
			roomProblem(),
			h.Div(h.ID("board-groups")),
		),
		downloads(p),
	)
}

func downloads(p Page) g.Node {
	return h.Div(h.Class("row"),
		Button("small", h.Data("results", "progress"), Icon("download"), p.text("class.results.progress")),
		Button("small", h.Data("results", "polls"), Icon("download"), p.text("class.results.polls")),
	)
}

// consentDialog says what the teacher will see, before any of it is sent.
func consentDialog(p Page) g.Node {
	return Dialog(p, "consent-dialog", p.T("class.consent.title"),
		h.Div(h.Class("prose"),
			h.P(p.text("class.consent.lead")),
			h.Ul(h.Li(p.text("class.consent.progress")), h.Li(p.text("class.consent.code"))),
			h.P(p.text("class.consent.others")),
		),
		h.Form(h.Class("field"),
			h.Label(h.For("consent-input"), p.text("room.name.label")),
			h.Div(h.Class("row"),
				h.Input(h.ID("consent-input"), h.Type("text"), h.Required(), h.MaxLength("40"), h.Pattern(`.*\S.*`), h.AutoComplete("off")),
				h.Button(h.Class("button primary"), p.text("class.consent.submit")),
			),
			h.Div(h.Role("alert"), h.P(h.Class("note"), h.Data("tone", "bad"))),
		))
}
