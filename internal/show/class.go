package show

import (
	"github.com/zkplayground/zkplayground/internal/run"

	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// withClassmates adds a card for everyone else, and gives each client the colour that it has on every screen.
func (s scene) withClassmates(view View, cards []frame.Client) []frame.Client {
	newest := map[string]proto.Session{}
	for _, session := range s.snapshot.Sessions {
		newest[session.Name] = session
	}
	for _, attendee := range view.Class.Attendees {
		own := s.Position(attendee.Name)
		if own < 0 {
			cards = append(cards, s.classmateCard(view, attendee, newest[attendee.Name]))
			continue
		}
		if cards[own].Color = attendee.Number; attendee.Cut && cards[own].Tone == frame.Warn {
			cards[own].Connection = text.M("room.card.cut").In(view.Lang)
		}
	}
	return cards
}

func (s scene) classmateCard(view View, attendee handson.Attendee, session proto.Session) frame.Client {
	session.Name = attendee.Name
	card := s.foreignCard(view, session, attendee.Number)
	card.Inside, card.Program, card.Failed, card.Controls = attendee.Inside, attendee.Program, attendee.Failed, nil
	say := func(key string) string { return text.M("room.card." + key).In(view.Lang) }
	switch {
	case len(attendee.Inside) > 0:
		card.Activity = view.say("activity.inside")
	case attendee.Failed:
		card.Activity = say("failed")
	case attendee.Away:
		card.Activity = say("away")
	case !attendee.Program && len(session.Watches) == 0:
		card.Activity = say("here")
	}
	switch {
	case session.ID == 0:
		card.Connection, card.Tone, card.Down = say("no-session"), frame.Bad, attendee.Away
	case attendee.Cut:
		card.Connection, card.Tone = say("cut"), frame.Warn
	case attendee.Away:
		card.Connection, card.Tone = view.say("connection.silent"), frame.Warn
	}
	if !view.Class.Teacher || attendee.Fixed {
		return card
	}
	card.Controls = []frame.Control{view.control(trace.Action{Verb: choose(attendee.Cut, trace.Heal, trace.Cut), Client: attendee.Name})}
	if session.ID != 0 {
		card.Controls = append(card.Controls, view.control(trace.Action{Verb: trace.Expire, Client: attendee.Name}))
	}
	return card
}

// withClassErrors fails the check for uncaught errors while any student has stopped on one.
// It gives no names, since a failed check is shown large on the projector.
func (v View) withClassErrors(check frame.Check) frame.Check {
	count := 0
	for _, attendee := range v.Class.Attendees {
		count += choose(attendee.Failed, 1, 0)
	}
	if count > 0 {
		check.State, check.Detail = "failed", text.M("room.failed", "count", count).In(v.Lang)
	}
	return check
}

func (v View) classOpening(actors []run.Actor) (headline, detail string) {
	if len(actors) > 0 {
		return v.say("did.open", "count", 1, "client", actors[0].Name), text.M("room.opening.student").In(v.Lang)
	}
	key := choose(len(v.Class.Attendees) == 0, "room.opening.empty", "room.opening.class")
	return text.M(key).In(v.Lang), text.M("room.opening.teacher").In(v.Lang)
}

func explainClassOverlap(view View, overlap *handson.Overlap) text.Message {
	var how sentences
	for _, name := range overlap.Outlived {
		how = append(how, text.M("room.outlived", "client", name))
	}
	return text.M("room.overlap", "clients", nameList(overlap.Names), "section", view.label(overlap.Section), "how", how)
}
