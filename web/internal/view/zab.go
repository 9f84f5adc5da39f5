package view

import (
	"maps"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
)

// isZAB reports whether the page's lesson runs the servers' own protocol, and so has no code.
func (p Page) isZAB() bool { return p.Lesson != nil && p.Lesson.Code == recipe.ZAB }

// zabInstead comes before the key of a sentence that speaks of code, to give the one for a lesson without any.
const zabInstead = "ring.instead."

// zabWording is the set of such keys.
var zabWording = sync.OnceValue(func() map[string]bool {
	keys := map[string]bool{}
	for key := range text.Topics(text.English, "ring") {
		if usual, differs := strings.CutPrefix(key, zabInstead); differs {
			keys[usual] = true
		}
	}
	return keys
})

func rewordForZAB(p Page, sentences map[string]string) {
	maps.Copy(sentences, text.Topics(p.Lang, "ring"))
	for key := range zabWording() {
		if _, isSent := sentences[key]; isSent {
			sentences[key] = sentences[zabInstead+key]
		}
		delete(sentences, zabInstead+key)
	}
}

// switches is where static/js/zab/choices.js puts the switches that a stage offers.
func switches(p Page) g.Node {
	return h.Div(h.ID("choices"), h.Class("guide-part"), hidden(),
		h.Div(h.ID("sizes")),
		h.H2(h.ID("rules-title"), h.Class("label"), p.text("ring.rules")),
		h.Div(h.ID("rules"), h.Role("group"), h.Aria("labelledby", "rules-title")),
		Button("small quiet", h.ID("reset"), Icon("reset"), hidden(), p.text("ring.reset")),
	)
}

// eventsPane is all that a ZAB run needs of the Inspector.
func eventsPane(p Page) g.Node {
	return h.Section(h.ID("inspector"), h.Class("pane"), withTools(), h.Aria("labelledby", "events-title"),
		h.H2(h.ID("events-title"), h.Class("label"), p.text("page.inspector.events")), h.Div(h.ID("events")))
}
