package browsertest

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/test/testenv"
)

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	return Run(t, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// Resize sets the window's inner size.
func (t *Tab) Resize(width, height int) {
	t.tb.Helper()
	Run(t, chromedp.EmulateViewport(int64(width), int64(height)))
}

// Prefer sets the system's theme, "light" or "dark", and whether it asks for reduced motion.
func (t *Tab) Prefer(theme string, reducedMotion bool) {
	t.tb.Helper()
	motion := "no-preference"
	if reducedMotion {
		motion = "reduce"
	}
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme},
		{Name: "prefers-reduced-motion", Value: motion},
	}})
}

// Screenshot writes what the window shows as a PNG.
func (t *Tab) Screenshot(path string) {
	t.tb.Helper()
	require.NoError(t.tb, os.WriteFile(path, Run(t, chromedp.CaptureScreenshot()), 0o644))
}

// axePath looks upward, since tests run in their own package.
func axePath() string {
	dir, _ := os.Getwd() // without it the file is reported missing
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "package.json")); err == nil {
			break
		}
	}
	return filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")
}

// Violations lists what axe-core finds wrong with the page's accessibility.
func (t *Tab) Violations() []string {
	t.tb.Helper()
	if !Eval[bool](t, `"axe" in window`) {
		axe, err := os.ReadFile(axePath())
		if err != nil {
			testenv.Missing(t.tb, "axe-core", "npm ci")
		}
		Run(t, chromedp.Evaluate[bool](string(axe)+";true"))
	}
	return Eval[[]string](t, `(await axe.run({resultTypes: ["violations"], preload: false})).violations.flatMap(({id, nodes}) =>
		nodes.map(({target, failureSummary}) => id + " at " + target + ": " + failureSummary))`)
}
