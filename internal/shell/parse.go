package shell

import (
	"strconv"
	"strings"
)

const whitespace = " \t\n\v\f\r"

// withoutPrompt drops the "[zk: localhost:2181(CONNECTED) 3] " of a line copied from a transcript.
func withoutPrompt(line string) string {
	if prompt, ok := strings.CutPrefix(strings.TrimLeft(line, whitespace), "[zk:"); ok {
		_, count, _ := strings.Cut(prompt, ")") // an IPv6 host has brackets of its own
		if _, command, ok := strings.Cut(count, "]"); ok {
			return strings.TrimLeft(command, whitespace+"\u00a0")
		}
	}
	return line
}

// split finds words as zkCli does: a quote counts only at the start of a word, one that is never closed is
// dropped, and there are no escapes.
func split(line string) []string {
	var words []string
	for {
		if line = strings.TrimLeft(line, whitespace); line == "" {
			return words
		}
		if quote := line[:1]; quote == `"` || quote == "'" {
			word, rest, closed := strings.Cut(line[1:], quote)
			if line = word; closed {
				words, line = append(words, word), rest
			}
			continue
		}
		end := strings.IndexAny(line, whitespace)
		if end < 0 {
			end = len(line)
		}
		words, line = append(words, line[:end]), line[end:]
	}
}

// anyOptions marks a command that does not look at its arguments.
const anyOptions = "*"

type arguments struct {
	typed   []string
	words   []string // without the options; the first is the command
	options map[byte]string
}

func (a arguments) has(option byte) bool {
	_, ok := a.options[option]
	return ok
}

// word returns a word that may be left out.
func (a arguments) word(i int, otherwise string) string {
	if i < len(a.words) {
		return a.words[i]
	}
	return otherwise
}

// data is nil if the word is left out, which a node tells from empty.
func (a arguments) data(i int) []byte {
	if i < len(a.words) {
		return []byte(a.words[i])
	}
	return nil
}

// parse follows Commons CLI's DefaultParser, so options may stand anywhere, be run together, or end with "--".
func parse(typed []string, known string) (arguments, error) {
	a := arguments{typed: typed, options: map[byte]string{}}
	for i := 0; i < len(typed); i++ {
		word := typed[i]
		if word == "--" {
			a.words = append(a.words, typed[i+1:]...)
			break
		}
		if len(word) < 2 || word[0] != '-' || known == anyOptions {
			a.words = append(a.words, word)
			continue
		}
		waiting, err := a.takeOptions(word, known)
		if err != nil {
			return a, err
		}
		if waiting == 0 {
			continue
		}
		if i++; i == len(typed) || typed[i] == "--" || isOption(typed[i], known) {
			return a, failure("org.apache.commons.cli.MissingArgumentException: Missing argument for option: " + string(waiting))
		}
		a.set(waiting, typed[i])
	}
	return a, nil
}

// takeOptions reads a word such as "-se" or "-v3". It returns the option, if any, whose value is the next word.
func (a arguments) takeOptions(word, known string) (byte, error) {
	unknown := failure("org.apache.commons.cli.UnrecognizedOptionException: Unrecognized option: " + word)
	if name, value, ok := strings.Cut(word[1:], "="); ok {
		if len(name) != 1 || !strings.Contains(known, name+":") {
			return 0, unknown
		}
		a.set(name[0], value)
		return 0, nil
	}
	for i := 1; i < len(word); i++ {
		switch option := word[i : i+1]; {
		case !isOption("-"+option, known):
			return 0, unknown
		case !strings.Contains(known, option+":"):
			a.set(word[i], "")
		case i+1 == len(word):
			return word[i], nil
		default:
			a.set(word[i], word[i+1:])
			return 0, nil
		}
	}
	return 0, nil
}

func isOption(word, known string) bool {
	return len(word) > 1 && word[0] == '-' && word[1] != ':' && strings.IndexByte(known, word[1]) >= 0
}

// set keeps the first of two values.
func (a arguments) set(option byte, value string) {
	if !a.has(option) {
		a.options[option] = value
	}
}

// expectedVersion is the value of -v. A bad one ends the real zkCli with this message.
func (a arguments) expectedVersion() (int32, error) {
	if !a.has('v') {
		return -1, nil
	}
	version, err := strconv.ParseInt(a.options['v'], 10, 32)
	if err != nil {
		return 0, notANumber(a.options['v'])
	}
	return int32(version), nil
}
