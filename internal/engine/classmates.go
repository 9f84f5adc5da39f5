package engine

import (
	"slices"

	"github.com/zkplayground/zkplayground/internal/backend/handson"
	"github.com/zkplayground/zkplayground/internal/run"
)

// classmates is a hands-on room as a run.Company.
type classmates struct {
	seat   handson.Seat
	inside []string // what they were last told
}

func (c *classmates) Moved(actors []run.Actor) error {
	var inside []string
	for i := range actors {
		inside = append(inside, actors[i].Sections()...)
	}
	if slices.Equal(inside, c.inside) {
		return nil
	}
	c.inside = inside
	_, err := c.seat.Occupy(inside)
	return err
}

func (*classmates) Operation(aside any) *run.Operation {
	switch crossing, _ := aside.(handson.Crossing); {
	case crossing.Entered != "":
		return &run.Operation{Kind: run.Enter, Name: crossing.Entered}
	case crossing.Left != "":
		return &run.Operation{Kind: run.Leave, Name: crossing.Left}
	}
	return nil
}
