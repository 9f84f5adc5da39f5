package show_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/run"
	"github.com/zkplayground/zkplayground/internal/run/finder"
	"github.com/zkplayground/zkplayground/internal/show"
)

func TestFindingsOfOneCheckAreToldApartByTheirLines(t *testing.T) {
	for want, parties := range map[string][]run.Party{
		"Breaks “No uncaught error”":                         nil,
		"Breaks “No uncaught error” at line 4":               {{Line: 4}},
		"Breaks “No uncaught error” at line 27 of Lock.java": {{File: "shop/Lock.java", Line: 27}},
	} {
		var finding finder.Finding
		finding.Check, finding.Parties = run.NoError, parties
		assert.Equal(t, want, show.View{Lang: text.English}.FindingTitle(finding))
	}
}
