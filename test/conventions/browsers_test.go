package conventions

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

// tsconfig.json keeps the scripts to what the browsers of docs/browsers.md have. This does so for the styles.
func TestStylesWorkInTheOldestBrowsers(t *testing.T) {
	comment := regexp.MustCompile(`(?s)/\*.*?\*/`)
	tooNew := map[string]*regexp.Regexp{
		"write var(--light, A) var(--dark, B)": regexp.MustCompile(`light-dark\(`),
		"Safari needs the longhands":           regexp.MustCompile(`text-decoration: [a-z-]+ [^}]`),
		"start a nested rule with &":           regexp.MustCompile(`(?m)^[^@\s].*\{\n(?:(?: .*)?\n)*? +[a-z][^;{}\n]*\{`),
		"Chrome 114 or Safari 17 lacks it":     regexp.MustCompile(`subgrid|anchor-name|position-area|@scope|\b(?:rgb|hsl|oklch)\(from`),
	}
	for name, source := range sources(t, ".css") {
		for advice, pattern := range tooNew {
			assert.Empty(t, pattern.FindString(comment.ReplaceAllString(source, "")), "%s: %s", name, advice)
		}
	}
}
