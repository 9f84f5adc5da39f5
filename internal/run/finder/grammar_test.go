package finder_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// grammar makes recipes at random. testdata/grammar/common.txt describes its files.
type grammar map[string][]string

const grammarFolder = "testdata/grammar"

// readGrammar lets a later file's rule replace an earlier one's.
func readGrammar(t *testing.T, names ...string) grammar {
	t.Helper()
	g := grammar{}
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(grammarFolder, name+".txt"))
		require.NoError(t, err)
		rule := ""
		for line := range strings.Lines(string(content)) {
			switch line = strings.TrimRight(line, "\r\n"); {
			case line == "" || line[0] == '#':
			case line[0] == '|':
				g[rule] = append(g[rule], strings.TrimPrefix(line[1:], " "))
			case line[0] == ' ':
				g[rule][len(g[rule])-1] += "\n" + line[2:]
			default:
				rule = strings.TrimSuffix(line, ":")
				g[rule] = nil
			}
		}
	}
	return g
}

var holes = regexp.MustCompile(`\$[a-z_]+|«[^»]*»`)

// dealer fills each hole from a shuffled deck of its choices, so that even a short run tries them all.
type dealer struct {
	grammar
	dice  *rand.Rand
	decks map[string][]string
}

func (d *dealer) expand(template string) string {
	var lines []string
	for line := range strings.SplitSeq(template, "\n") {
		indentation := line[:len(line)-len(strings.TrimLeft(line, " "))]
		lines = append(lines, holes.ReplaceAllStringFunc(line, func(hole string) string {
			return strings.ReplaceAll(d.expand(d.deal(hole)), "\n", "\n"+indentation)
		}))
	}
	return strings.Join(lines, "\n")
}

func (d *dealer) deal(hole string) string {
	deck := d.decks[hole]
	if len(deck) == 0 {
		if deck = strings.Split(strings.Trim(hole, "«»"), "|"); hole[0] == '$' {
			deck = slices.Clone(d.grammar[hole[1:]])
		}
		d.dice.Shuffle(len(deck), reflect.Swapper(deck))
	}
	if len(deck) == 0 {
		panic("the grammar has no rule for " + hole)
	}
	d.decks[hole] = deck[1:]
	return deck[0]
}
