package browsertest

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fragmentOf(tb testing.TB, place map[string]any) string {
	tb.Helper()
	var deflated bytes.Buffer
	writer := zlib.NewWriter(&deflated)
	require.NoError(tb, json.NewEncoder(writer).Encode(place))
	require.NoError(tb, writer.Close())
	return "#v1." + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

func sandboxLink(tb testing.TB, recipe, trace string, position int) string {
	tb.Helper()
	return "/sandbox/" + fragmentOf(tb, map[string]any{"lesson": "", "variant": "recipe", "recipe": recipe, "trace": trace, "position": position})
}

func TestShareLinks(t *testing.T) {
	content, err := os.ReadFile("testdata/link-v1.txt")
	require.NoError(t, err)
	sample := "#" + strings.TrimSpace(string(content))
	tab, server := visit(t, lockPath+sample)

	t.Run("a link of version 1 opens", func(t *testing.T) {
		tab.Lend(t)
		tab.WaitPosition(1)
		assert.Contains(t, tab.Value(editor), "样例")
		assert.Equal(t, 1, tab.Count(`.pic-node[data-path="/B"]`))
	})
	t.Run("a new link shows the same moment in another browser", func(t *testing.T) {
		tab.Lend(t)
		tab.Click(`[data-action="crash A"]`)
		tab.WaitPosition(2)
		tab.Click("#share")
		tab.WaitText("#share-dialog", "Link")
		other := NewTinkerer(t)
		other.Visit(tab.Value("#share-link"))
		other.WaitPosition(2)
		assert.Equal(t, tab.Text("#caption"), other.Text("#caption"))
		assert.Equal(t, tab.Value(editor), other.Value(editor))
	})

	for name, c := range map[string]struct{ path, message string }{
		"a link cut short":          {lockPath + sample[:len(sample)-9], "damaged"},
		"a fragment of nonsense":    {lockPath + "#%%%", "damaged"},
		"a link of the wrong shape": {lockPath + fragmentOf(t, map[string]any{"lesson": 7}), "damaged"},
		"a later version":           {lockPath + "#v3.abc", "version 3"},
		"another page's link":       {"/sandbox/" + sample, "sequential-lock"},
		"a link that inflates":      {sandboxLink(t, strings.Repeat(" ", 20<<20), "", 0), "512 KiB"},
		"a trace that does not fit": {sandboxLink(t, "client('A', lambda zk: zk.sync('/'))", "step A\nstep Z", 2), "Z"},
	} {
		t.Run(name+" says so, and the page works", func(t *testing.T) {
			tab.Lend(t)
			tab.Visit(server.URL + c.path)
			tab.WaitText("#notice", c.message)
		})
	}
	t.Run("a very slow replay says so and can be left", func(t *testing.T) {
		tab.Lend(t)
		const recipe = "def f(zk):\n    while True:\n        [i for i in range(100000)]\n        sleep()\nclient('A', f)\n"
		tab.Navigate(server.URL + sandboxLink(t, recipe, strings.Repeat("step A\n", 9000), 9000))
		tab.WaitText("#notice", "taking long")
		tab.Click("#notice .button")
		tab.WaitPosition(0)
		assert.Equal(t, 9000, tab.length())
	})
	t.Run("a recipe that hangs on arrival is stopped and can be mended", func(t *testing.T) {
		tab.Lend(t)
		tab.Navigate(server.URL + sandboxLink(t, slowBuiltIn, "add A", 1))
		tab.WaitText("#notice", "restarted")
		tab.Fill(editor, "x = 1\n")
		tab.WaitPosition(1)
	})
}

func TestFiles(t *testing.T) {
	tab, _ := visit(t, lockPath)
	tab.step(2)
	tab.Click("#share")
	assert.Equal(t, tab.Value(editor), tab.Download("#download-recipe"))
	assert.Contains(t, tab.Download("#download-trace"), "zk-trace 1\n")

	tab.Fill("#share-trace", "step A\nstpe B\n")
	tab.Click("#load-trace")
	tab.WaitText("#share-message", "2")
	tab.WaitPosition(2) // the run that was there is kept

	tab.Upload("#upload-recipe", make([]byte, 64<<10+1))
	tab.WaitText("#share-message", "64 KiB")

	tab.Upload("#upload-trace", []byte("\ufeffSTEP C\r\n\r\nstep C\r\ncrash C\r\n"))
	tab.Wait(`$("#scrubber").max === "3" && !$("dialog[open]")`)

	tab.Click("#share")
	tab.Wait(`$("dialog[open]")`)
	tab.Upload("#upload-recipe", []byte("\ufeff# 锁\r\nclient('C', lambda zk: sleep())\r\n"))
	tab.Wait("$(%s).value === %s", editor, "# 锁\nclient('C', lambda zk: sleep())\n")
}
