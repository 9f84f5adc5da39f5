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

// TestScreenshot shows the taught lock once it has two holders.
func TestScreenshot(t *testing.T) {
	path := *screenshot
	if path == "" {
		path = filepath.Join(t.TempDir(), "screenshot.png")
	}
	tab, _ := arrive(t, breakPath)
	tab.Resize(1440, 820)
	tab.Click(`#stage-2 [data-reveals="solution"]`)
	tab.Click("#stage-2 .apply")
	tab.WaitText("#play", "Pause")
	tab.Click("#play")
	tab.seekEnd()
	tab.waitStanding("reached")
	tab.Wait(`($("#stage-2 .solution").hidden = true) && ($("#guide-text").scrollTop = 0) === 0`)
	tab.Screenshot(path)

	picture, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Greater(t, len(picture), 50_000, "a blank page would be smaller")
}
