package lesson

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/zkplayground/zkplayground/internal/base/text"
)

const maxFileMiB = 1

// ReadFile returns a recipe or a trace as UTF-8 with plain line ends, however an editor saved it.
// Its error is a Problem.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	content, problem := readText(file, err)
	if problem != nil {
		problem.File = path
		return "", *problem
	}
	return content, nil
}

// readText takes the results of opening a file, and closes it.
func readText(file fs.File, err error) (string, *Problem) {
	if err != nil {
		return "", &Problem{Cause: withoutPath(err)}
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileMiB<<20+1))
	if err != nil {
		return "", &Problem{Cause: withoutPath(err)}
	}
	if len(raw) > maxFileMiB<<20 {
		return "", &Problem{Cause: text.M("folder.too-large", "limit", maxFileMiB)}
	}
	decoded, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return "", &Problem{Cause: err}
	}
	content := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded)
	for i, line := range strings.Split(content, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return "", &Problem{Line: i + 1, Cause: text.M("folder.not-utf8")}
		}
	}
	return content, nil
}

// withoutPath is for a message that already starts with the path.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
