package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var screenshot = flag.String("screenshot", "", "where TestScreenshot writes the README's picture")

// TestScreenshot shows the taught lock at the moment that B's node goes with its session.
func TestScreenshot(t *testing.T) {
	path := *screenshot
	if path == "" {
		path = filepath.Join(t.TempDir(), "screenshot.png")
	}
	tab, _ := visit(t, lockPath+"?stage=break")
	tab.Prefer("light", true)
	tab.Click("#runs summary")
	tab.Click(`[data-run="taught"]`)
	tab.Click("#runs summary")
	tab.WaitPosition(0)
	for tab.Count(".pic-node[data-absent]") == 0 {
		tab.step(1)
	}
	tab.Click("#events-tab")
	tab.Wait(`($("#guide-text").scrollTop = 0) === 0`)
	tab.Screenshot(path)

	picture, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Greater(t, len(picture), 50_000, "a blank page would be smaller")
}
