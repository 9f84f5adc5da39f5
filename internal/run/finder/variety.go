package finder

import (
	"cmp"
	"slices"

	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// The look for more bugs ends after so many walks, failures whose causes were asked for, attempts to shrink one, or findings.
const (
	varietyWalks   = 600
	varietyCauses  = 300
	varietyShrinks = 12
	maxFindings    = 8
)

// variety looks at random for other bugs that break the checks which already have a finding.
type variety struct {
	*finder
	findings               []Finding
	walked, asked, shrinks int
}

// next returns nil once its effort is spent.
func (v *variety) next(findings []Finding) (*Finding, error) {
	v.findings, v.known = findings, nil
	return untilUnsurprised(v.walkOn)
}

func (v *variety) walkOn() (*Finding, error) {
	if err := v.prepare(); err != nil {
		return nil, err
	}
	for ; !v.isSpent(); v.walked++ {
		v.patient = v.walked%2 == 0 // or else a timeout would cut most runs short
		if err := cmp.Or(v.keepGoing(Random), v.model.update()); err != nil {
			return nil, err
		}
		actions, err := v.walk(v.walked)
		if err != nil {
			return nil, err
		}
		if finding, err := v.reportIfNew(actions); finding != nil || err != nil {
			return finding, err
		}
	}
	return nil, nil
}

func (v *variety) isSpent() bool {
	return v.walked >= v.affordable(varietyWalks) || v.asked >= varietyCauses || v.shrinks >= varietyShrinks || len(v.findings) >= maxFindings
}

func (v *variety) reportIfNew(actions []trace.Action) (*Finding, error) {
	played := v.model.replay(actions)
	if played.failure == nil || !v.isNew(played) {
		return nil, v.model.surprise()
	}
	v.shrinks++
	// It is judged again at the end: in a long run, what is seen may be no part of the failure.
	if played = v.model.shrink(played); !v.isNew(played) {
		return nil, v.model.surprise()
	}
	if err := v.model.surprise(); err != nil {
		return nil, err
	}
	return v.confirm(played)
}

// isNew tells exceptions apart by their lines, and other failures by their causes or, if those are unknown, by their lines.
func (v *variety) isNew(played *playback) bool {
	earlier := slices.DeleteFunc(slices.Clone(v.findings), func(f Finding) bool { return f.Check != played.failure.Check })
	if played.failure.Check != run.NoError {
		v.asked++
		if causes := v.Causes(played.finding()); len(causes) > 0 {
			return slices.ContainsFunc(causes, func(cause string) bool {
				return !slices.ContainsFunc(earlier, func(f Finding) bool { return slices.Contains(f.causes, cause) })
			})
		}
	}
	return !slices.ContainsFunc(earlier, func(f Finding) bool { return sharesLine(f.Failure, *played.failure) })
}

func sharesLine(a, b run.Failure) bool {
	return len(a.Parties)+len(b.Parties) == 0 || slices.ContainsFunc(a.Parties, func(p run.Party) bool {
		return slices.ContainsFunc(b.Parties, func(q run.Party) bool { return p.File == q.File && p.Line == q.Line })
	})
}
