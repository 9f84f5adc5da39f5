package zabshow

import (
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/lang/zabrecipe"
	"github.com/zkplayground/zkplayground/internal/show/frame"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

const mostObservers = 2

func (s scene) offers(what string) bool { return slices.Contains(s.recipe.Offers, what) }

func (s scene) choices() (choices []frame.Choice) {
	now := s.recipe.Recipe
	sizes := func(id string, least, most, chosen int, with func(int) zabrecipe.Recipe) {
		choice := frame.Choice{ID: id, Title: s.say("choice." + id)}
		for n := least; n <= most; n++ {
			choice.Alternatives = append(choice.Alternatives, frame.Alternative{Label: strconv.Itoa(n), Chosen: n == chosen, Recipe: with(n).String()})
		}
		if s.offers(id) {
			choices = append(choices, choice)
		}
	}
	observers := now.Observers.Len()
	sizes(zabrecipe.OfferServers, zab.MinServers, zab.MaxServers, now.Servers, func(n int) zabrecipe.Recipe { return now.Resized(n, observers) })
	sizes(zabrecipe.OfferObservers, 0, max(observers, min(mostObservers, now.Servers-2)), observers, func(n int) zabrecipe.Recipe { return now.Resized(now.Servers, n) })
	if !s.offers(zabrecipe.OfferRules) {
		return choices
	}
	for _, rule := range zab.EachRule {
		off, on, name := now, now, rule.Names()[0]
		off.Removed, on.Removed = now.Removed|rule, now.Removed&^rule
		choices = append(choices, frame.Choice{ID: name, Title: s.say("rule." + name), IsRule: true, Alternatives: []frame.Alternative{
			{Label: "off", Chosen: now.Removed.Has(rule), Recipe: off.String()}, {Label: "on", Chosen: !now.Removed.Has(rule), Recipe: on.String()},
		}})
	}
	return choices
}
