package outagetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/backend"
	"github.com/zkplayground/zkplayground/internal/backend/local"
	"github.com/zkplayground/zkplayground/internal/engine"
	"github.com/zkplayground/zkplayground/internal/lesson"
	"github.com/zkplayground/zkplayground/internal/run/trace"
)

// flaky is the simulator, which says when told to that it has had an outage.
type flaky struct {
	backend.Backend
	health backend.Health
}

func (f *flaky) Do(command backend.Command) (backend.Outcome, error) {
	if command.Kind == backend.Probe {
		return backend.Outcome{Health: new(f.health)}, nil
	}
	return f.Backend.Do(command)
}

// interrupted is a script after an outage at a position, in which some sessions have expired.
func interrupted(t *testing.T, s script, position int, lapsed ...int) *page {
	t.Helper()
	p, server := open(t, s, "", 0), new(flaky)
	p.engine.Dial = func(string) (backend.Backend, error) {
		server = &flaky{local.New(local.Options{}), backend.Health{Serving: true}}
		return server, nil
	}
	p.name, p.setup.Socket = fmt.Sprint(s.name, " from ", position), "flaky"
	p.must(engine.Request{Op: "open", Setup: p.setup, Trace: s.text})
	for p.Position < position {
		p.step()
	}
	server.health.Serving = false
	p.must(engine.Request{Op: "poll"})
	server.health = backend.Health{Serving: true, Lapsed: lapsed}
	p.must(engine.Request{Op: "poll"})
	return p
}

func TestExpiredSessionsTakeARunOffItsScript(t *testing.T) {
	for _, s := range lockScripts(t, "calm") {
		p := interrupted(t, s, 11, 1)
		assert.Contains(t, p.trace, "@chain\noutage\nexpire A\n@off-script\nrecovery\n")
		assert.Contains(t, p.Frame.Detail, "Client A is told that its session has expired.")
		p.playToEnd()
		assert.True(t, p.OffScript)
		assert.NotContains(t, p.trace, "@hand-over")
		p.agreeWithThePage()
	}
}

// A lesson's watcher may act on Disconnected, so its story may end. But no run may stop short.
func TestEveryStagesScriptPlaysToItsEndAfterAnOutage(t *testing.T) {
	scripts := stageScripts(t)
	require.NotEmpty(t, scripts)
	for _, s := range scripts {
		written, err := trace.Parse(s.text)
		require.NoError(t, err)
		runs, parted := 0, 0
		for position := range len(written.Actions) {
			if !*everyStep && position != len(written.Actions)/2 {
				continue
			}
			p := interrupted(t, s, position)
			p.playToEnd()
			if runs++; p.OffScript {
				parted++
			} else {
				assert.Equal(t, len(written.Labels), strings.Count(p.trace, "\n@"), p.name)
			}
			p.engine.Close()
		}
		t.Logf("%s: %d of %d runs went off the script", s.name, parted, runs)
	}
}

// stageScripts are those of each lesson's first stage, or of all its stages.
func stageScripts(t *testing.T) (scripts []script) {
	t.Helper()
	for _, chapter := range lesson.Builtin().Chapters("en") {
		for _, listed := range chapter.Lessons {
			for _, l := range listed.Forms() {
				for i, stage := range l.Stages {
					if !l.SimulatorOnly && stage.Trace != "" && (i == 0 || *everyStep) {
						scripts = append(scripts, scriptOf(t, l, stage.Trace))
					}
				}
			}
		}
	}
	return scripts
}
