package zookeeper

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/lang/java/machine"
	"github.com/zkplayground/zkplayground/internal/run"
)

// Curator's recipes put a random id in each node's name, which would tell all clients apart. They themselves need it
// only after a lost reply, so a search gives them all this one until that or the program could tell.
const commonID = "00000000-0000-0000-0000-000000000000"

const protectionClass = "playground.internal.Protection"

// ShowsIDs are the aspects under which each id must be its own.
const ShowsIDs = run.Chance | run.RecursiveWatches

func commonProtectionID(c *machine.Call) machine.Value {
	if !clientOf(c).Anonymous {
		return machine.Null
	}
	return c.NewString(commonID)
}

func shown(c *machine.Call) machine.Value {
	noteShown(c, stringOf(c, c.Args[0]))
	return c.Args[0]
}

func noteShown(c *machine.Call, texts ...string) {
	own := clientOf(c)
	if own.Anonymous && slices.ContainsFunc(texts, func(s string) bool { return strings.Contains(s, commonID) }) {
		own.Sight.Note(run.Chance)
	}
}

// listsForRecipe reports whether a call comes from a recipe, which sorts a queue by its numbers alone.
func listsForRecipe(c *machine.Call) bool {
	return c.Within(c.Thread, "awaitTurn") || c.Within(c.Thread, "listQueue") || c.Within(c.Thread, "madeEarlier")
}
