package engine

import (
	"context"
	"time"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"
)

// others stands for every phase that comes after the first finding.
const others finder.Phase = "others"

func (e *Engine) search(setup Setup, bounds Search) (*Verdict, error) {
	program, err := compile(setup)
	if err != nil {
		return nil, err
	}
	var sofar finder.Result
	var told []Finding
	view := setup.view()
	// A finding is told once, since a diagnosis replays it.
	verdictOf := func(result finder.Result) *Verdict {
		for _, found := range result.Findings[min(len(told), len(result.Findings)):] {
			told = append(told, tell(program, found, view, len(told) == 0))
		}
		verdict := &Verdict{Result: string(result.Verdict), Schedules: result.Schedules, States: result.States}
		if verdict.Summary = view.Verdict(result); len(result.Findings) > 0 {
			verdict.Finding, verdict.Others = told[0], told[1:]
		} else if program.Drivers != nil && !program.Setting().HasSections {
			verdict.Caveat = text.M("engine.no-sections").In(view.Lang)
		}
		return verdict
	}
	var causes func(finder.Finding) []string
	if program.Drivers != nil {
		causes = show.CausesIn(program.Program)
	}
	result, err := finder.Search(context.Background(), program.Program, finder.Options{
		Faults: bounds.Faults, Kinds: bounds.Kinds, Seed: bounds.Seed, Budget: time.Duration(bounds.Budget) * time.Millisecond, Causes: causes,
		Progress: func(phase finder.Phase, counts finder.Counts) {
			if sofar.Counts = counts; len(sofar.Findings) > 0 {
				phase = others
			}
			e.report(Progress{Phase: string(phase), Schedules: counts.Schedules, States: counts.States})
		},
		Found: func(finding finder.Finding) {
			if sofar.Verdict, sofar.Findings = finder.Fails, append(sofar.Findings, finding); e.Progress != nil {
				e.Progress(Progress{Phase: string(others), Schedules: sofar.Schedules, States: sofar.States, Verdict: verdictOf(sofar)})
			}
		},
	})
	if err != nil {
		return nil, err
	}
	return verdictOf(result), nil
}

// tell gives only Java a diagnosis: a lesson has its own explanation, in its own time.
func tell(program recipe.Compiled, found finder.Finding, view show.View, isFirst bool) Finding {
	finding := Finding{Summary: view.Headline(found, isFirst), Check: found.Check, Explanation: view.Story(found), Trace: found.Trace.String()}
	if program.Language == recipe.Java {
		finding.Diagnosis, _ = show.Diagnose(program.Program, found, view) // the finding stands without one
	}
	if finding.Title = text.M("engine.breaks", "check", view.CheckTitle(found.Check)).In(view.Lang); len(finding.Patterns) > 0 {
		finding.Title = finding.Patterns[0].Title
	}
	return finding
}
