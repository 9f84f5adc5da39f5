package show

import (
	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
)

// class is nil outside a hands-on room.
func (s scene) class() *backend.Class {
	return s.snapshot.Class
}

// withClassmates adds a card for everyone else, and gives each client the colour that it has on every screen.
func (s scene) withClassmates(view View, cards []frame.Client) []frame.Client {
	newest := map[string]backend.Session{}
	for _, session := range s.snapshot.Sessions {
		newest[session.Name] = session
	}
	for _, seat := range s.class().Seats {
		own := s.Position(seat.Name)
		if own < 0 {
			cards = append(cards, s.classmateCard(view, seat, newest[seat.Name]))
			continue
		}
		if cards[own].Color = seat.Number; seat.Cut && cards[own].Tone == frame.Warn {
			cards[own].Connection = text.M("room.card.cut").In(view.Lang)
		}
	}
	return cards
}

func (s scene) classmateCard(view View, seat backend.Seat, session backend.Session) frame.Client {
	session.Name = seat.Name
	card := s.foreignCard(view, session, seat.Number)
	card.Inside, card.Program, card.Controls = seat.Inside, seat.Program, nil
	say := func(key string) string { return text.M("room.card." + key).In(view.Lang) }
	switch {
	case len(seat.Inside) > 0:
		card.Activity = view.say("activity.inside")
	case seat.Away:
		card.Activity = say("away")
	case !seat.Program && len(session.Watches) == 0:
		card.Activity = say("here")
	}
	switch {
	case session.ID == 0:
		card.Connection, card.Tone, card.Down = say("no-session"), frame.Bad, seat.Away
	case seat.Cut:
		card.Connection, card.Tone = say("cut"), frame.Warn
	case seat.Away:
		card.Connection, card.Tone = view.say("connection.silent"), frame.Warn
	}
	if !s.class().Teacher || seat.Fixed {
		return card
	}
	card.Controls = []frame.Control{view.control(trace.Action{Verb: choose(seat.Cut, trace.Heal, trace.Cut), Client: seat.Name})}
	if session.ID != 0 {
		card.Controls = append(card.Controls, view.control(trace.Action{Verb: trace.Expire, Client: seat.Name}))
	}
	return card
}

func (v View) classOpening(class *backend.Class, actors []run.Actor) (headline, detail string) {
	if len(actors) > 0 {
		return v.say("did.open-one", "client", actors[0].Name), text.M("room.opening.student").In(v.Lang)
	}
	key := choose(len(class.Seats) == 0, "room.opening.empty", "room.opening.class")
	return text.M(key).In(v.Lang), text.M("room.opening.teacher").In(v.Lang)
}

func explainClassOverlap(view View, overlap *backend.Overlap) text.Message {
	var how sentences
	for _, name := range overlap.Outlived {
		how = append(how, text.M("room.outlived", "client", name))
	}
	return text.M("room.overlap", "clients", nameList(overlap.Names), "section", view.label(overlap.Section), "how", how)
}
