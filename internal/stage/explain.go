package stage

import (
	"slices"
	"strings"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/recipe"
)

// sentences is several messages as one argument of another.
type sentences []text.Message

// maxSentences keeps an explanation readable when fifty clients wait.
const maxSentences = 4

func (list sentences) In(lang string) string {
	var parts []string
	for i, message := range list {
		if i == maxSentences {
			parts = append(parts, text.M("stage.why.more", "count", len(list)-i).In(lang))
			break
		}
		parts = append(parts, message.In(lang))
	}
	return strings.Join(parts, text.M("stage.between-sentences").In(lang))
}

func (list sentences) Error() string { return list.In(text.English) }

// nameList is several clients as one argument of a message.
type nameList []string

func (names nameList) In(lang string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	between := text.M("stage.between-names").In(lang)
	if last >= maxSentences {
		return text.M("stage.and-more", "first", strings.Join(names[:3], between), "count", len(names)-3).In(lang)
	}
	return text.M("stage.and", "first", strings.Join(names[:last], between), "last", names[last]).In(lang)
}

func (names nameList) Error() string { return names.In(text.English) }

// Explain says why a check failed, in a lesson's own words where it has them.
func (f Failure) Explain(view View) string {
	if f.Why.Key != ownCheck {
		return view.withSectionLabel(f.Why).In(view.Lang)
	}
	if message, _ := f.Why.Args[1].(string); message != "" {
		return view.label(message)
	}
	return view.say("why.does-not-hold", "check", view.CheckTitle(f.Check))
}

// withSectionLabel puts the lesson's word for a critical section into a message that names one.
func (v View) withSectionLabel(message text.Message) text.Message {
	args := slices.Clone(message.Args)
	for i := 0; i+1 < len(args); i += 2 {
		if section, ok := args[i+1].(string); ok && args[i] == "section" {
			args[i+1] = v.label(section)
		}
	}
	return text.M(message.Key, args...)
}

func (s *Stage) explainOverlap(section string, names []string) text.Message {
	var how sentences
	for _, name := range names {
		a := s.actor(name)
		switch {
		case a == nil:
		case s.handle(a).Ended:
			how = append(how, text.M("stage.why.outlived", "client", name, "line", a.entry.line))
		case a.entry.task != nil && a.entry.task.Response == nil:
			how = append(how, text.M("stage.why.from-watcher",
				"client", name, "line", a.entry.line, "event", recipe.EventText(a.entry.task.Event)))
		default:
			how = append(how, text.M("stage.why.entered", "client", name, "line", a.entry.line))
		}
	}
	return text.M("stage.why.overlap", "clients", nameList(names), "section", section, "how", how)
}

func (s *Stage) explainWait(a *actor, thread recipe.ThreadStatus) text.Message {
	say := func(key string, more ...any) text.Message {
		return text.M("stage.why.waits-"+key, append([]any{"client", a.Name, "line", thread.Line}, more...)...)
	}
	h := s.handle(a)
	watches := h.Watches()
	switch {
	case thread.Operation.Kind == recipe.Acquire:
		return say("lock", "holder", s.locks[s.findLock(a, thread.Operation.Name)].holder)
	case thread.Operation.Kind == recipe.StoreWait:
		return say("store", "key", thread.Operation.Name)
	case len(a.tasks) > 0:
		return say("behind-watcher")
	case !h.Alive():
		return say("dead")
	case len(watches) == 0:
		return say("nothing")
	}
	path := watches[len(watches)-1].Path
	owner := ""
	if node := s.node(path); node != nil {
		owner = s.nameOf(node.Stat.EphemeralOwner)
	}
	switch owner {
	case "":
		return say("path", "path", path)
	case a.Name:
		return say("itself", "path", path)
	default:
		return say("owner", "path", path, "owner", owner)
	}
}
