package engine

import (
	"context"
	"slices"
	"time"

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
	result, err := finder.Search(context.Background(), program.Program, finder.Options{
		Faults: bounds.Faults, Kinds: bounds.Kinds, Seed: bounds.Seed, Budget: time.Duration(bounds.Budget) * time.Millisecond,
		Progress: func(phase finder.Phase, counts finder.Counts) {
			if sofar.Counts = counts; len(sofar.Findings) > 0 {
				phase = others
			}
			e.report(Progress{Phase: string(phase), Schedules: counts.Schedules, States: counts.States})
		},
		Found: func(finding finder.Finding) {
			if sofar.Verdict, sofar.Findings = finder.Fails, append(sofar.Findings, finding); e.Progress != nil {
				e.Progress(Progress{Phase: string(others), Schedules: sofar.Schedules, States: sofar.States, Verdict: verdictOf(sofar, setup.view())})
			}
		},
	})
	if err != nil {
		return nil, err
	}
	return verdictOf(result, setup.view()), nil
}

func verdictOf(result finder.Result, view show.View) *Verdict {
	verdict := &Verdict{Result: string(result.Verdict), Schedules: result.Schedules, States: result.States}
	verdict.Summary = view.Verdict(result)
	for i, found := range result.Findings {
		finding := Finding{Summary: view.Headline(found, i == 0), Check: found.Check, Explanation: view.Story(found), Trace: found.Trace.String()}
		for _, party := range found.Failure.Parties {
			if place := (SourceLine{File: party.File, Line: party.Line}); party.File != "" && !slices.Contains(finding.Lines, place) {
				finding.Lines = append(finding.Lines, place)
			}
		}
		if i == 0 {
			verdict.Finding = finding
		} else {
			verdict.Others = append(verdict.Others, finding)
		}
	}
	return verdict
}
