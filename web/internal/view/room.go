package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/web/internal/room"
)

// Rooms is what the scripts in static/js/room need.
type Rooms struct {
	Home   string `json:"home"` // the relative URL of the language's home page
	Socket string `json:"socket"`
	Seat   string `json:"seat"`
	// Code and Plan are set on a room's own page.
	Code string     `json:"code,omitempty"`
	Plan *room.Plan `json:"plan,omitempty"`
}

// forTeacher and forStudent mark what only one of them is shown.
func forTeacher() g.Node { return h.Data("for", "teacher") }
func forStudent() g.Node { return h.Data("for", "student") }

// needsLine marks a button that is disabled while the page is out of its room.
func needsLine() g.Node { return h.Data("needs-line", "") }

// roomProblem is where static/js/room/problem.js says that something was not done.
func roomProblem() g.Node {
	return h.Div(h.Class("room-problem"), h.Role("alert"), h.P(h.Class("note"), h.Data("tone", "bad")))
}

// roomBar is the strip under the header of a page that is in a room, and its dialogs. atEnd says what goes with the room.
func roomBar(p Page, tools, below, atEnd g.Node) g.Node {
	return g.Group{
		h.Section(h.ID("room"), h.Aria("label", p.T("room.bar")), hidden(),
			h.Div(h.Class("room-bar"),
				Button("small", h.ID("invite"), Icon("class"), h.Title(p.T("room.invite.title")),
					h.Span(p.text("room.bar")), h.B(h.Class("room-code"))),
				h.P(h.ID("room-state"), live()),
				h.Div(h.Class("row"),
					tools,
					Button("small", h.ID("end-room"), forTeacher(), p.text("room.end")),
					Button("small quiet", h.ID("leave-room"), forStudent(), p.text("room.leave")),
				),
			),
			roomProblem(),
			below,
		),
		Dialog(p, "invite-dialog", p.T("room.invite.title"), invitation(p)),
		Dialog(p, "end-dialog", p.T("room.end"),
			h.P(p.text("room.end.text")),
			atEnd,
			roomProblem(),
			h.Div(h.Class("row"), Button("primary", h.ID("confirm-end"), p.text("room.end"))),
		),
		askDialog(p, "secret", "password"),
	}
}

func invitation(p Page) g.Node {
	return g.Group{
		h.Div(h.Class("invitation"),
			h.Img(h.ID("invite-qr"), h.Class("qr"), h.Alt(p.T("room.invite.qr")), hidden()),
			h.Div(
				h.P(h.Class("label"), p.text("room.invite.scan")),
				h.P(h.A(h.ID("invite-link"), h.Target("_blank"), hidden())),
				h.P(h.Class("label"), p.text("room.desk.code")),
				h.P(h.Class("room-code")),
			),
		),
		h.P(h.ID("invite-warning"), h.Class("note"), h.Data("tone", "warn")),
		h.Div(h.ID("invite-networks"), h.Class("row"), hidden(),
			h.Label(h.Class("aside"), h.For("invite-network"), p.text("room.invite.networks")), h.Select(h.ID("invite-network"))),
	}
}

// askDialog asks for one line: see static/js/room/ask.js.
func askDialog(p Page, name, inputType string) g.Node {
	return Dialog(p, name+"-dialog", p.T("room."+name+".title"),
		h.Form(h.Class("field"),
			h.Label(h.For(name+"-input"), p.text("room."+name+".label")),
			h.P(h.Class("aside"), p.text("room."+name+".hint")),
			h.Div(h.Class("row"),
				h.Input(h.ID(name+"-input"), h.Type(inputType), h.Required(), h.MaxLength("100"), h.AutoComplete("off")),
				h.Button(h.Class("button primary"), p.text("room."+name+".submit")),
			),
			h.Div(h.Role("alert"), h.P(h.Class("note"), h.Data("tone", "bad"))),
		))
}

// LobbyPage waits for a room to open, or for its teacher to show something.
func LobbyPage(p Page) g.Node {
	title := p.T("room.title", "code", p.Rooms.Code)
	return Document{Title: title, Class: "message lobby", Styles: []string{"home", "room/desk"}, Script: "lobby"}.Render(p,
		h.Main(
			h.H1(g.Text(title)),
			h.P(h.ID("room-state"), h.Role("status"), p.text("room.connecting")),
			h.A(h.Class("button large"), h.Href(p.link("room/")), p.text("room.lobby.other")),
		),
		askDialog(p, "secret", "password"),
	)
}
