package zabrecipe

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

// Compiled is a recipe with its lesson's facts.
type Compiled struct {
	Recipe
	facts *starlark.Facts
}

// Compile reads a recipe and a lesson's checks.star, which may be empty. Its errors are of type *run.Mistake.
func Compile(source, checks starlark.Source) (*Compiled, error) {
	recipe, err := Parse(source)
	if err != nil {
		return nil, err
	}
	facts, err := starlark.CompileFacts(checks)
	if err != nil {
		return nil, err
	}
	return &Compiled{recipe, facts}, nil
}

// Facts works out the lesson's facts about a run of the recipe.
func (c *Compiled) Facts(r *zabrun.Run) (map[string]string, error) { return c.facts.Of(worldOf(r)) }

// Set changes the recipe as a command line's params say. "rule" removes only the rule of that number, or with 0 none.
// A rule's own name takes 0 to remove it and 1 to keep it. The others are sizes, and the search's bounds.
func (r *Recipe) Set(params map[string]int) error {
	// Sizes go before the observers, and "rule" before the rules by name.
	order := slices.Concat([]string{"servers", "observers", "rule"}, RuleNames(), boundNames)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if err := oneOf(name, order); err != nil {
			return err
		}
	}
	for _, name := range order {
		if value, given := params[name]; given {
			if err := r.set(name, value); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

func (r *Recipe) set(name string, value int) error {
	if slices.Contains(boundNames, name) {
		return r.readBound(name + "=" + strconv.Itoa(value))
	}
	least, most := 0, 1
	switch name {
	case "servers":
		least, most = zab.MinServers, zab.MaxServers
	case "observers":
		most = r.Servers - 2
	case "rule":
		most = len(zab.EachRule)
	}
	if _, err := numberIn(strconv.Itoa(value), least, most); err != nil {
		return err
	}
	switch rule, _ := zab.RuleNamed(name); {
	case name == "servers":
		*r = r.Resized(value, r.Observers.Len())
	case name == "observers":
		*r = r.Resized(r.Servers, value)
	case name == "rule":
		r.Removed = append([]zab.Rules{0}, zab.EachRule...)[value]
	case value == 0:
		r.Removed |= rule
	default:
		r.Removed &^= rule
	}
	return nil
}
