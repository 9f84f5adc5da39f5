package regex_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/lang/java/native/regex"
)

// What patterns match is compared with a real JVM by the programs in test/javatest/testdata/text.

func units(s string) []uint16 { return utf16.Encode([]rune(s)) }

func find(pattern *regex.Pattern, text string, spend func(int)) ([]int, error) {
	return pattern.Find(regex.Search{Text: units(text), End: len(units(text)), Spend: spend})
}

func compile(t *testing.T, source string) *regex.Pattern {
	pattern, err := regex.Compile(units(source), 0)
	require.NoError(t, err)
	return pattern
}

func TestAPatternThatRunsAwayCanBeStopped(t *testing.T) {
	total := 0
	assert.PanicsWithValue(t, "enough", func() {
		_, _ = find(compile(t, `(a|aa)+\1b`), strings.Repeat("a", 80), func(steps int) {
			if total += steps; total > 100_000 {
				panic("enough")
			}
		})
	})
}

func TestNestedLoopsFailOnceAtEachPosition(t *testing.T) {
	const length = 200
	total := 0
	bounds, err := find(compile(t, `(a+)+b`), strings.Repeat("a", length), func(steps int) { total += steps })
	require.NoError(t, err)
	assert.Nil(t, bounds)
	assert.Less(t, total, 20*length*length)
}

func TestOpenChoicesAreBounded(t *testing.T) {
	_, err := find(compile(t, `(a|b)*`), strings.Repeat("a", 300_000), func(int) {})
	assert.ErrorIs(t, err, regex.ErrTooDeep)
}

func TestWhatOnlyJavaHasIsNoSyntaxError(t *testing.T) {
	for _, source := range []string{`\X`, `\N{DIGIT ONE}`, `\p{InArabic}`, strings.Repeat("(", 5000), strings.Repeat("[", 5000)} {
		_, err := regex.Compile(units(source), 0)
		var problem *regex.Error
		require.ErrorAs(t, err, &problem)
		assert.True(t, problem.Unsupported, source)
	}
}

func TestAnyTextCompilesOrIsRefused(t *testing.T) {
	pieces := strings.Fields(`a b 😀 ( ) (? (?: (?<= (?<! (?= (?> (?<n> (?x) (?i) [ [^ ] && - { } 1 , * + ? | ^ $ . # \ \1 \k<n> \b \Q \E \p \p{L} \x \u \0 \c \R`)
	random := rand.New(rand.NewPCG(1, 2))
	compiled := 0
	for range 50_000 {
		var chosen strings.Builder
		for range 1 + random.IntN(7) {
			chosen.WriteString(pieces[random.IntN(len(pieces))])
		}
		source := chosen.String()
		pattern, err := regex.Compile(units(source), 0)
		if err != nil {
			continue
		}
		compiled++
		bounds, err := find(pattern, "ab😀\r\nb-1", func(int) {})
		require.NoError(t, err, source)
		for i := 0; i < len(bounds); i += 2 {
			require.LessOrEqual(t, bounds[i], bounds[i+1], source)
		}
	}
	assert.Greater(t, compiled, 5000)
}
