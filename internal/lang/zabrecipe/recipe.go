// Package zabrecipe is the recipe of a ZAB run. There is no code to write, so it only states the ensemble:
//
//	zab 1
//	servers 5
//	observers 4 5
//	without majority-ack
//	offer rules finder
//
// Being a text, it is stored, shared and edited as any other recipe is. docs/writing-lessons.md describes it.
package zabrecipe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/zabfinder"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/internal/zk/zab"
)

const (
	header  = "zab"
	version = 1
)

// Extension ends the name of a recipe's file.
const Extension = ".zab"

// What a page can offer the learner.
const (
	OfferServers   = "servers"
	OfferObservers = "observers"
	OfferRules     = "rules"
	OfferFinder    = "finder"
)

var (
	offers   = []string{OfferServers, OfferObservers, OfferRules, OfferFinder}
	keywords = []string{"servers", "observers", "stopped", "window", "without", "search", "offer"}
)

// Recipe is an ensemble, with what the learner may change about it.
type Recipe struct {
	zab.Settings
	Bounds zabfinder.Bounds
	Offers []string
}

var boundNames = []string{"writes", "elections", "interruptions", "rejoins"}

// widestBound is far beyond what a search could finish.
const widestBound = 20

// bound takes one of boundNames.
func (r *Recipe) bound(name string) (value *int, least int) {
	i := slices.Index(boundNames, name)
	return []*int{&r.Bounds.Writes, &r.Bounds.Elections, &r.Bounds.Interruptions, &r.Bounds.Rejoins}[i], []int{1, 1, 0, 0}[i]
}

func (r *Recipe) readBound(word string) (err error) {
	name, number, isPair := strings.Cut(word, "=")
	if !isPair {
		return text.M("zab.recipe.bound", "word", text.Shorten(word, 40))
	} else if err := oneOf(name, boundNames); err != nil {
		return err
	}
	value, least := r.bound(name)
	*value, err = numberIn(number, least, widestBound)
	return err
}

// RuleNames lists every rule.
func RuleNames() []string { return (^zab.Rules(0)).Names() }

// Parse reads a recipe. Its errors are of type *run.Mistake.
func Parse(source starlark.Source) (Recipe, error) {
	r, seen := Recipe{Settings: zab.Settings{Servers: zab.MinServers}, Bounds: zabfinder.DefaultBounds}, []string{}
	for i, line := range strings.Split(strings.TrimPrefix(source.Text, "\ufeff"), "\n") {
		code, _, _ := strings.Cut(line, "#")
		words := strings.Fields(strings.ToLower(strings.ReplaceAll(code, ",", " ")))
		if len(words) == 0 {
			continue
		}
		var err error
		switch {
		case len(seen) == 0:
			err = checkHeader(words)
		case slices.Contains(seen, words[0]):
			err = text.M("recipe.twice", "name", words[0])
		default:
			err = r.read(words[0], words[1:])
		}
		if seen = append(seen, words[0]); err != nil {
			return r, &run.Mistake{File: source.Name, Line: i + 1, Cause: err}
		}
	}
	_, err := zab.New(r.Settings)
	if len(seen) == 0 {
		err = checkHeader(nil)
	}
	if err != nil {
		return r, &run.Mistake{File: source.Name, Cause: err}
	}
	return r, nil
}

func checkHeader(words []string) error {
	if len(words) != 2 || words[0] != header {
		return text.M("zab.recipe.header")
	}
	if words[1] != strconv.Itoa(version) {
		return text.M("zab.recipe.version", "found", text.Shorten(words[1], 20), "known", version)
	}
	return nil
}

func (r *Recipe) read(keyword string, args []string) (err error) {
	switch keyword {
	case "servers":
		r.Servers, err = numberIn(strings.Join(args, " "), zab.MinServers, zab.MaxServers)
	case "window":
		r.Window, err = numberIn(strings.Join(args, " "), 1, zab.DefaultWindow)
	case "observers":
		r.Observers, err = setOf(args)
	case "stopped":
		r.Stopped, err = setOf(args)
	case "without":
		for _, name := range args {
			rule, _ := zab.RuleNamed(name)
			r.Removed, err = r.Removed|rule, cmp.Or(err, oneOf(name, RuleNames()))
		}
	case "search":
		for _, word := range args {
			err = cmp.Or(err, r.readBound(word))
		}
	case "offer":
		for _, name := range args {
			r.Offers, err = append(r.Offers, name), cmp.Or(err, oneOf(name, offers))
		}
	default:
		err = oneOf(keyword, keywords)
	}
	return err
}

func numberIn(word string, least, most int) (int, error) {
	number, err := strconv.Atoi(word)
	if err != nil || number < least || number > most {
		return 0, text.M("zab.recipe.number", "word", text.Shorten(word, 20), "least", least, "most", most)
	}
	return number, nil
}

func setOf(words []string) (set zab.Set, err error) {
	for _, word := range words {
		id, err := numberIn(word, 1, zab.MaxServers)
		if err != nil {
			return 0, err
		}
		set |= zab.SetOf(id)
	}
	return set, nil
}

func oneOf(word string, known []string) error {
	if slices.Contains(known, word) {
		return nil
	}
	if near := suggest.Nearest(word, known); near != "" {
		return text.M("zab.recipe.unknown-near", "word", word, "near", near)
	}
	return text.M("zab.recipe.unknown", "word", text.Shorten(word, 40), "choices", strings.Join(known, ", "))
}

// String writes what Parse reads. Equal recipes give the same text.
func (r Recipe) String() string {
	lines := []string{header + " " + strconv.Itoa(version), "servers " + strconv.Itoa(r.Servers)}
	add := func(keyword string, args []string) {
		if len(args) > 0 {
			lines = append(lines, keyword+" "+strings.Join(args, " "))
		}
	}
	numbers := func(all ...int) (words []string) {
		for _, number := range slices.DeleteFunc(all, func(n int) bool { return n == 0 }) {
			words = append(words, strconv.Itoa(number))
		}
		return words
	}
	add("observers", numbers(zabrun.IDs(r.Observers)...))
	add("stopped", numbers(zabrun.IDs(r.Stopped)...))
	add("window", numbers(r.Window))
	add("without", r.Removed.Names())
	if b := r.Bounds; b != zabfinder.DefaultBounds {
		lines = append(lines, fmt.Sprintf("search writes=%d elections=%d interruptions=%d rejoins=%d", b.Writes, b.Elections, b.Interruptions, b.Rejoins))
	}
	add("offer", r.Offers)
	return strings.Join(lines, "\n") + "\n"
}

// Resized has so many servers, of which the last are the observers. At least two are left to vote.
func (r Recipe) Resized(servers, observers int) Recipe {
	r.Servers, r.Observers = servers, 0
	for id := max(3, servers-observers+1); id <= servers; id++ {
		r.Observers |= zab.SetOf(id)
	}
	r.Stopped &= r.All()
	return r
}
