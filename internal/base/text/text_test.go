package text

import (
	"encoding/json"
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
