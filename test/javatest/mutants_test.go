package javatest

import (
	"errors"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/drive"
)

var (
	mutantCount = flag.Int("mutants", 600, "how many changed programs to compile")
	sweepSeed   = flag.Uint64("sweep-seed", 1, "which changed or generated programs to compile")
	askJavac    = flag.Bool("javac", false, "also compare the verdicts on changed programs with javac's")
)

// word matches a token with the space before it.
var word = regexp.MustCompile(`\s*(?:[\pL_$][\pL\d_$]*|\d[\w.]*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|->|::|\+\+|--|&&|\|\||[-+*/<>=!]=|\S)`)

var intruders = strings.Fields(`null this super 0 1L 1.5 'c' "s" true int long void var Object String Unknown final static abstract
	private new class return break throw () [] <> <?> <String> (int) (Object) (String) .class .length ()->{} ::new ++ = ? : ; { }`)

// mutate makes the slips of someone who edits a program. Most keep it well formed, so that they reach the checker.
func mutate(random *rand.Rand, source string) string {
	pieces := word.FindAllString(source, -1)
	if random.IntN(4) == 0 {
		pieces = slices.Collect(strings.Lines(source))
	}
	if len(pieces) == 0 {
		return source
	}
	at, other := random.IntN(len(pieces)), random.IntN(len(pieces))
	intruder := " " + intruders[random.IntN(len(intruders))] + " "
	switch random.IntN(10) {
	case 0:
		pieces = slices.Delete(pieces, at, at+1)
	case 1:
		pieces = slices.Insert(pieces, at, pieces[other])
	case 2:
		pieces[at], pieces[other] = pieces[other], pieces[at]
	case 3:
		pieces = slices.Insert(pieces, at, intruder)
	default:
		for tries := 0; tries < 20 && (!isOperand(pieces[at]) || !isOperand(pieces[other])); tries++ {
			at, other = random.IntN(len(pieces)), random.IntN(len(pieces))
		}
		space := strings.TrimSuffix(pieces[at], strings.TrimLeft(pieces[at], " \t\n"))
		pieces[at] = space + []string{intruder, strings.TrimSpace(pieces[other]), strings.TrimSpace(pieces[other])}[random.IntN(3)]
	}
	return strings.Join(pieces, "")
}

var isOperand = regexp.MustCompile(`^\s*[\w"']`).MatchString

// publicClass would have to be in a file of its name.
var publicClass = regexp.MustCompile(`(?m)^public `)

// originals are the test programs and the samples.
func originals(t *testing.T) (programs, small []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir("testdata", func(name string, _ fs.DirEntry, err error) error {
		alone := strings.Count(filepath.ToSlash(name), "/") == 2
		if err != nil || filepath.Ext(name) != ".java" || !alone {
			return err
		}
		source, err := os.ReadFile(name)
		programs = append(programs, publicClass.ReplaceAllString(string(source), ""))
		return err
	}))
	if *askJavac {
		programs = slices.DeleteFunc(programs, func(source string) bool { return strings.Contains(source, "import lombok") })
	}
	for _, s := range samples(t) {
		if s.valid || !*askJavac {
			small = append(small, s.source)
		}
	}
	return programs, small
}

func TestChangedProgramsGetAVerdict(t *testing.T) {
	t.Parallel()
	programs, small := originals(t)
	random := rand.New(rand.NewPCG(*sweepSeed, 0))
	var mutants []string
	var ours []verdict
	for i := range *mutantCount {
		pool := [][]string{programs, small}[i%2]
		source := mutate(random, pool[random.IntN(len(pool))])
		for !*askJavac && random.IntN(3) == 0 {
			source = mutate(random, source)
		}
		assert.NotPanics(t, func() {
			if v := ourVerdict(t, source); *askJavac {
				mutants, ours = append(mutants, source), append(ours, v)
			}
			proposeDrivers(t, source)
		}, source)
	}
	if *askJavac {
		compareWithJavac(t, mutants, ours)
	}
}

// proposeDrivers asks for one of each kind. A question is a fine answer, but text that does not parse is not.
func proposeDrivers(t *testing.T, source string) {
	files := []java.File{{Name: "Sample.java", Text: source}}
	if _, err := java.Survey(files); err != nil {
		return
	}
	for _, request := range []drive.Request{{}, {Leads: drive.Line{Line: 1 + len(source)%(1+strings.Count(source, "\n"))}}} {
		_, err := java.Propose(files, request)
		if message, is := errors.AsType[text.Message](err); is {
			assert.NotContains(t, message.Key, "syntax", "%v in\n%s", err, source)
		}
	}
}

// compareWithJavac fails only where we refuse a correct program. We accept more than javac on purpose, such as a
// missing import, and of several mistakes we may find another first.
func compareWithJavac(t *testing.T, sources []string, ours []verdict) {
	same := 0
	for i, theirs := range javacVerdicts(t, sources) {
		lines := strings.Split("\n"+sources[i]+"\n", "\n")
		if theirs.line == ours[i].line {
			same++
			continue
		}
		report := t.Logf
		if theirs.line == 0 {
			report = t.Errorf
		}
		report("javac: %v\n%s\nours: %v\n%s", theirs, lines[theirs.line], ours[i], lines[ours[i].line])
	}
	t.Logf("%d of %d verdicts are javac's, line and all", same, len(sources))
}
