package glossary

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

func describe(html lesson.HTML, uses []Use) string {
	var found []string
	for _, use := range uses {
		found = append(found, use.ID+"="+string(html[use.Start:use.End]))
	}
	return strings.Join(found, ", ")
}

func TestUses(t *testing.T) {
	for _, c := range []struct {
		lang string
		html lesson.HTML
		want string
	}{
		{"en", "<p>Ephemeral\nnodes go with SESSIONS.</p>", "ephemeral-node=Ephemeral\nnodes, session=SESSIONS"},
		{"en", "<p>Watch it handle a watch, then a <strong>watch</strong>, a data watch and extra watch.</p>", "watch=watch, watch=watch, data-watch=data watch"},
		{"en", "<p>An eventual trace of /path/node, node-1 and two latches</p>", "latch=latches"},
		{"en", `<p><code>node</code> <a href="node" title="a &gt; node">node</a> <img alt="node"></p><pre><code>node</code></pre>`, ""},
		{"en", "<p>Web servers use version 3.8, and name version 0.</p>", "version=version"},
		{"en", "<p>İ Ⱥ 节点 client's</p>", "client=client"},
		{"zh", "<p>会话过期后，临时节点和子节点监听都没了，watcher也是。</p>", "session-expiry=会话过期, ephemeral-node=临时节点, child-watch=子节点监听, watcher=watcher"},
		{"zh", "<p>A的会话 State</p>", "session=会话"},
	} {
		assert.Equal(t, c.want, describe(c.html, Uses(c.lang, c.html)))
	}
}

func TestChoose(t *testing.T) {
	const html = "<p>A client, a session, a quorum, a session and a zxid.</p>"
	l := &lesson.Lesson{Lang: "en", Stages: []lesson.Stage{{Text: "<p>A <strong>quorum</strong> is…</p>"}}}
	assert.Equal(t, "session=session, zxid=zxid", describe(html, Choose(l, html, 2)))
	assert.Equal(t, strings.Index(html, "session"), Choose(l, html, 2)[0].Start)
	assert.Len(t, Choose(l, html, 9), 4)
}

func TestEveryTermsLessonExists(t *testing.T) {
	for _, term := range Terms() {
		_, ok := lesson.Builtin().Lesson(term.Lesson, text.English)
		assert.True(t, ok, "%s: %s", term.ID, term.Lesson)
	}
}

func TestEveryTermIsWholeAndFindsItself(t *testing.T) {
	ids := map[string]bool{}
	for _, term := range Terms() {
		assert.False(t, ids[term.ID], term.ID)
		ids[term.ID] = true
		for _, lang := range text.Languages {
			wording := term.In(lang)
			assert.Regexp(t, `^([^.。]|\.\S)+([.。] ?([^.。]|\.\S)+)?[.。]$`, wording.Text, "%s: one or two sentences", term.ID)
			for _, spelling := range wording.spellings() {
				html := lesson.HTML(strings.NewReplacer("[", "", "]", "").Replace(spelling))
				assert.Regexp(t, "^"+term.ID+"=[^=]+$", describe(html, Uses(lang, html)))
			}
		}
	}
}
