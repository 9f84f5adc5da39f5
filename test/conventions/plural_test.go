package conventions

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

var (
	pluralChoice = regexp.MustCompile(`\{(\w+), plural,(?: [=\w]+ \{(?:[^{}]|\{\w+\})*\})+\}`)
	pluralForm   = regexp.MustCompile(` ([=\w]+) \{((?:[^{}]|\{\w+\})*)\}`)
)

const howToCount = "write {count, plural, one {# step} other {# steps}}"

// counted lists the arguments by which a sentence chooses a form.
func counted(sentence string) (names []string) {
	for _, choice := range pluralChoice.FindAllStringSubmatch(sentence, -1) {
		names = append(names, choice[1])
	}
	return names
}

func TestAChoiceHasTheFormsOfItsLanguage(t *testing.T) {
	for lang, categories := range map[string][]string{text.English: {"one", "other"}, text.Chinese: {"other"}} {
		for key, sentence := range text.Topics(lang, "*") {
			assert.NotContains(t, pluralChoice.ReplaceAllString(sentence, ""), "plural,", "%s: %s", key, howToCount)
			for _, choice := range pluralChoice.FindAllString(sentence, -1) {
				var labels []string
				for _, form := range pluralForm.FindAllStringSubmatch(choice, -1) {
					if !strings.HasPrefix(form[1], "=") {
						labels = append(labels, form[1])
					}
				}
				assert.Equal(t, categories, labels, "%s in %s", key, lang)
			}
		}
	}
}

var (
	beforePlural = regexp.MustCompile(`\{(\w+)\} (?:([a-zA-Z-]*[a-rt-zA-Z]) )??([a-z-]*[a-hj-rtv-z]s|children|people)\b`)
	numberNames  = []string{"count", "done", "length", "limit", "max", "min", "most", "n", "size", "time", "total"}
	notNouns     = []string{"as", "has", "its", "ms", "was", "a", "and", "in", "million", "of", "or", "the", "to"}
)

// fixedPlural finds a noun that stays plural whatever the number before it.
func fixedPlural(sentence string) string {
	for _, match := range beforePlural.FindAllStringSubmatch(pluralChoice.ReplaceAllString(sentence, "…"), -1) {
		name, between, noun := match[1], match[2], match[3]
		if (name == noun || slices.Contains(numberNames, name)) && !slices.Contains(notNouns, between) && !slices.Contains(notNouns, noun) {
			return match[0]
		}
	}
	return ""
}

func TestNoSentenceCanSayOneActions(t *testing.T) {
	for sentence, want := range map[string]string{
		"a trace of {actions} actions": "{actions} actions", "{count} more clients are": "{count} more clients", "{n} children": "{n} children",
		"{client} waits": "", "{time} s passed": "", "{limit} is less": "", "{count, plural, one {# step} other {# steps}}": "",
	} {
		assert.Equal(t, want, fixedPlural(sentence))
	}
	for key, sentence := range text.Topics(text.English, "*") {
		assert.Empty(t, fixedPlural(sentence), "%s: %s", key, howToCount)
		assert.NotContains(t, sentence, "(s)", "%s: %s", key, howToCount)
	}
}

func TestNoPairOfKeysStandsForAPlural(t *testing.T) {
	sentences := text.Topics(text.English, "*")
	byNumber := regexp.MustCompile(`^(.*)[.-](?:[012]|one|single|singular|plural|several|many)$`)
	for key, sentence := range sentences {
		if match := byNumber.FindStringSubmatch(key); match != nil {
			for _, other := range []string{"", ".other", "-other", ".one", "-one", ".1"} {
				assert.True(t, match[1]+other == key || sentences[match[1]+other] == "", "%s and %s: %s", key, match[1]+other, howToCount)
			}
		}
		if plural := sentences[key+"s"]; len(placeholders(sentence)) > 0 && len(placeholders(plural)) > 0 {
			assert.NotEqual(t, placeholders(sentence), placeholders(plural), "%s and %[1]ss: %s", key, howToCount)
		}
	}
}
