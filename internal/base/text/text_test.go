package text

import (
	"encoding/json"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The page's own formatter is held to the same cases.
func TestSentencesAreFilledIn(t *testing.T) {
	content, err := os.ReadFile("testdata/sentences.json")
	require.NoError(t, err)
	var cases []struct {
		Lang, Sentence, Want string
		Args                 map[string]any
	}
	require.NoError(t, json.Unmarshal(content, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		var m Message
		for name, value := range c.Args {
			m.Args = append(m.Args, name, value)
		}
		assert.Equal(t, c.Want, m.fill(c.Sentence, c.Lang))
	}
}

func TestAnUnknownLanguageCountsAsEnglishDoes(t *testing.T) {
	assert.Equal(t, "1 student is here.", M("room.students", "count", 1).In("ja"))
}

func TestAKeyIsFoundInAnyTopicOrElseStandsForItself(t *testing.T) {
	for _, lang := range Languages {
		for key, sentence := range Topics(lang, "*") {
			found, _ := lookUp(lang, key)
			assert.Equal(t, sentence, found, "two topics have %s", key)
		}
		assert.Equal(t, "no.such-key", M("no.such-key").In(lang))
	}
}

func TestACauseIsTranslatedWithItsSentence(t *testing.T) {
	cause := M("trace.encoding")
	require.NotEqual(t, cause.In(English), cause.In(Chinese))
	failure := M("trace.at", "line", 3, "cause", cause)
	assert.Equal(t, "line 3 of the trace: "+cause.In(English), failure.Error())
	assert.Contains(t, Explain(failure, Chinese), cause.In(Chinese))
	assert.Contains(t, M("trace.at", "line", 3, "cause", io.EOF).In(Chinese), "EOF")
}

func TestAnArgumentIsNeverTakenForASentenceOrAKey(t *testing.T) {
	for _, word := range []string{"{near}", "{word}", "{", "#", "%s", "trace.encoding", "{near, plural, other {x}}"} {
		assert.Equal(t, `"`+word+`" is not an action; did you mean "step"?`, M("trace.unknown-near", "word", word, "near", "step").Error())
	}
}

func TestShortenCountsCharacters(t *testing.T) {
	for long, want := range map[string]string{"": "", "abc": "abc", "abcd": "abc…", "临时节": "临时节", "临时节点": "临时节…", "😀😀😀😀": "😀😀😀…"} {
		assert.Equal(t, want, Shorten(long, 3))
	}
}
