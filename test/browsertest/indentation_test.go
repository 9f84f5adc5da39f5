package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func TestTabsAndSpaces(t *testing.T) {
	tab, _ := visit(t, "/sandbox/")

	t.Run("a misleading mix is marked on its line", func(t *testing.T) {
		tab.Lend(t)
		tab.Fill(editor, "def f(zk):\n    if False:\n        pass\n\tzk.create('/a')\n\nclient('A', f)\n")
		tab.Wait(`$('[data-line="4"]').dataset.problem?.includes("line 3 mix tabs and spaces")`)
	})
	t.Run("the editor makes no mix of its own", func(t *testing.T) {
		tab.Lend(t)
		tab.Fill(editor, "def f(zk):\n\tif zk:")
		tab.Press("\rreturn\rx = 1\r" + kb.Backspace + kb.Tab + "y = 2")
		assert.Equal(t, "def f(zk):\n\tif zk:\n\t\treturn\n\tx = 1\n\ty = 2", tab.Value(editor))
	})
}
