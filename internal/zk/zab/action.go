package zab

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/suggest"
	"github.com/zkplayground/zkplayground/internal/base/text"
)

// Verb is the first word of an action.
type Verb string

// The verbs. docs/zab.md says what each does.
const (
	Deliver Verb = "deliver"
	Hold    Verb = "hold"
	Release Verb = "release"
	Drop    Verb = "drop"
	Cut     Verb = "cut"
	Heal    Verb = "heal"
	Stop    Verb = "stop"
	Start   Verb = "start"
	Timeout Verb = "timeout"
	Wait    Verb = "wait"
	Settle  Verb = "settle"
	Write   Verb = "write"
	Read    Verb = "read"
	Sync    Verb = "sync"
)

// MaxWait is the longest Wait, in milliseconds.
const MaxWait = 60_000

// Action is one line of a trace. Actions can be compared with ==.
//
// It names a message by its kind and its link, not by its ID, so a trace still fits when an earlier action is taken out.
type Action struct {
	Verb   Verb
	Kind   Kind // of the message
	OneWay bool // Cut, Heal: only from Server to Peer
	// Server is a message's sender, one end of a link, or the server that is acted on. For Heal, 0 means all.
	Server int
	// Peer is a message's receiver, the other end of a link, or the learner that a leader's timer is for.
	// For Cut and Heal, 0 means all.
	Peer   int
	Skip   int   // how many older messages of the same kind are on the link
	Millis int64 // Wait
}

func (a Action) names(m *Message) bool {
	return m.Kind == a.Kind && m.From == a.Server && m.To == a.Peer
}

func (a Action) covers(from, to int) bool {
	leads := func(from, to int) bool { return (a.Server == 0 || a.Server == from) && (a.Peer == 0 || a.Peer == to) }
	return leads(from, to) || !a.OneWay && leads(to, from)
}

var (
	messageForms = []string{"KIND from SERVER to PEER", "KIND from SERVER to PEER number N"}
	linkForms    = []string{"SERVER", "SERVER PEER", "from SERVER to PEER"}
	clientForms  = []string{"through SERVER"}
)

// grammar gives the forms of each verb's arguments, for reading and for writing.
var grammar = []struct {
	verb  Verb
	forms []string
}{
	{Deliver, messageForms}, {Hold, messageForms}, {Release, messageForms}, {Drop, messageForms},
	{Cut, linkForms}, {Heal, append([]string{""}, linkForms...)},
	{Stop, []string{"SERVER"}}, {Start, []string{"SERVER"}},
	{Timeout, []string{"SERVER", "SERVER for PEER"}}, {Wait, []string{"DURATION"}}, {Settle, []string{""}},
	{Write, clientForms}, {Read, clientForms}, {Sync, clientForms},
}

func formsOf(verb Verb) []string {
	for _, rule := range grammar {
		if rule.verb == verb {
			return rule.forms
		}
	}
	return nil
}

// String writes the first form that says it all.
func (a Action) String() string {
	duration := strconv.FormatInt(a.Millis, 10) + "ms"
	if a.Millis%1000 == 0 {
		duration = strconv.FormatInt(a.Millis/1000, 10) + "s"
	}
	values := map[string]string{
		"KIND": a.Kind.String(), "SERVER": strconv.Itoa(a.Server), "PEER": strconv.Itoa(a.Peer),
		"N": strconv.Itoa(a.Skip + 1), "DURATION": duration,
	}
	var words []string
	for _, form := range formsOf(a.Verb) {
		words = strings.Fields(form)
		for i, word := range words {
			if value, ok := values[word]; ok {
				words[i] = value
			}
		}
		if read, ok := readForm(a.Verb, form, words); ok && read == a {
			break
		}
	}
	return strings.Join(append([]string{string(a.Verb)}, words...), " ")
}

// ParseAction reads one action, in any letter case. A # begins a comment.
func ParseAction(line string) (Action, error) {
	code, _, _ := strings.Cut(line, "#")
	words := strings.Fields(strings.ToLower(code))
	if len(words) == 0 {
		return Action{}, text.M("trace.unknown", "word", "")
	}
	verb := Verb(words[0])
	var usages []string
	for _, form := range formsOf(verb) {
		if a, ok := readForm(verb, form, words[1:]); ok {
			return a, nil
		}
		usages = append(usages, strings.TrimSpace(words[0]+" "+form))
	}
	switch {
	case verb == Wait:
		return Action{}, text.M("zabrun.duration")
	case usages != nil:
		return Action{}, text.M("trace.usage", "usage", strings.Join(usages, " | "))
	}
	var verbs []string
	for _, rule := range grammar {
		verbs = append(verbs, string(rule.verb))
	}
	if near := suggest.Nearest(words[0], verbs); near != "" {
		return Action{}, text.M("trace.unknown-near", "word", words[0], "near", near)
	}
	return Action{}, text.M("trace.unknown", "word", text.Shorten(words[0], 40))
}

func readForm(verb Verb, form string, words []string) (a Action, ok bool) {
	a = Action{Verb: verb, OneWay: strings.HasPrefix(form, "from")}
	ok = slices.EqualFunc(strings.Fields(form), words, a.readWord)
	return a, ok && (a.Peer == 0 || a.Peer != a.Server)
}

func (a *Action) readWord(pattern, word string) bool {
	number, _ := strconv.Atoi(word)
	switch pattern {
	case "KIND":
		a.Kind = Kind(max(0, slices.Index(kindNames, strings.ToUpper(word))))
		return a.Kind != 0
	case "SERVER":
		a.Server = number
	case "PEER":
		a.Peer = number
	case "N":
		a.Skip = number - 1
	case "DURATION":
		duration, _ := time.ParseDuration(word)
		a.Millis = duration.Milliseconds()
		return a.Millis > 0 && a.Millis <= MaxWait
	default:
		return word == pattern
	}
	return number > 0
}
