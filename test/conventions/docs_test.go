package conventions

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zkplayground/zkplayground/internal/lang/starlark"
	"github.com/zkplayground/zkplayground/internal/lang/zabrecipe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/run/trace"
	"github.com/zkplayground/zkplayground/internal/run/zabrun"
	"github.com/zkplayground/zkplayground/test/testenv"
	"github.com/zkplayground/zkplayground/test/zktest"
)

// Each page is followed from top to bottom in a directory that holds only the examples:
//
//   - A block is saved as a file if the paragraph before it starts with the file's name in backticks.
//   - A python block that declares a client is run, and a trace is parsed.
//   - Each playground command in an sh or console block is run. It must give status 0, or the one that
//     its comment names ("# exit status 1"). In a console block it must print what follows it,
//     where a line "..." stands for any lines. Addresses are replaced by those of the test's own servers.
//   - A command whose comment says "not run" is left alone.
//   - Other commands are not run, but make's targets and the paths that they name must exist.
var (
	fencedBlock = regexp.MustCompile("(?m)^(?:`([\\w./-]+\\.\\w+)`.*\\n(?:.+\\n)*\\n)?```(\\w*)\\n((?s:.*?))^```$")
	ownCommand  = regexp.MustCompile(`^(?:(?:printf|echo) .*\| )?playground (\w+)`)
	exitComment = regexp.MustCompile(`#.*\bexit status (\d)`)
	notRun      = regexp.MustCompile(`#.*\bnot run\b`)
	outsidePath = regexp.MustCompile(`playground .*[\s=>](/|~|\.\./|\$HOME)`)
	comment     = regexp.MustCompile(`\s+# .*`)
	zkFlag      = regexp.MustCompile(`--zk[ =]\S+`)
	listenFlag  = regexp.MustCompile(`(--(?:sim-|tap-)?listen)[ =]\S+`)
	repoPath    = regexp.MustCompile(`(?:^|\s)(?:\./)?((?:cmd|examples|internal|sim)/[\w./-]*\w)`)
	link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	inlineUse   = regexp.MustCompile("`playground (lessons (?:new|test)|\\w+)([^`]*)`")
)

func pages(t *testing.T) map[string]string {
	t.Helper()
	names, _ := filepath.Glob(root + "/docs/*.md")
	top, _ := filepath.Glob(root + "/*.md")
	require.NotEmpty(t, names)
	all := map[string]string{}
	for _, name := range append(names, top...) {
		content, err := os.ReadFile(name)
		require.NoError(t, err)
		all[name] = string(content)
	}
	return all
}

// anchors are those that GitHub gives a page's headings.
func anchors(page string) (all []string) {
	for _, match := range heading.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return all
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	all := pages(t)
	for name, page := range all {
		for _, match := range link.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
			target := filepath.Join(filepath.Dir(name), cmp.Or(match[1], filepath.Base(name)))
			_, err := os.Stat(target)
			if assert.NoError(t, err, name) && match[2] != "" {
				assert.Contains(t, anchors(all[target]), match[2], "%s links to %s", name, target)
			}
		}
	}
}

// reader follows a page.
type reader struct {
	dir string
	env []string
}

func TestTheDocsCommandsAndRecipesWork(t *testing.T) {
	testenv.Program(t, "bash", "apt-get install bash")
	watchSources(t)
	bin := t.TempDir()
	succeed(t, command(t, root, nil, "go", "build", "-o", bin, "./cmd/playground"))
	for name, page := range pages(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			r := reader{dir: t.TempDir(), env: []string{"PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}}
			require.NoError(t, os.CopyFS(filepath.Join(r.dir, "examples"), os.DirFS(root+"/examples")))
			for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
				r.follow(t, block[1], block[2], block[3])
			}
			for _, use := range inlineUse.FindAllStringSubmatch(page, -1) {
				help := succeed(t, command(t, r.dir, nil, slices.Concat([]string{filepath.Join(bin, "playground")}, strings.Fields(use[1]), []string{"--help"})...))
				for _, flag := range regexp.MustCompile(`--[\w-]+`).FindAllString(use[2], -1) {
					assert.Contains(t, help, flag+" ", use[0])
				}
			}
		})
	}
}

func (r reader) follow(t *testing.T, file, language, content string) {
	t.Helper()
	if file != "" && language != "sh" && language != "console" {
		r.save(t, file, content)
	}
	isSetting := strings.HasSuffix(file, "setting.star")
	switch {
	case language == "python" && !isSetting && strings.Contains(content, "client("):
		r.save(t, "shown.star", content)
		cmd := command(t, r.dir, r.env, "bash", "-c", "playground run shown.star")
		output, _ := cmd.CombinedOutput()
		assert.Contains(t, []int{0, 1}, cmd.ProcessState.ExitCode(), "%s\n%s", content, output) // it may be meant to fail a check
	case language == "python" && !strings.Contains(content, "import "):
		assert.NoError(t, starlark.CheckSyntax(starlark.Source{Text: content}, isSetting), content)
	case strings.HasPrefix(content, "zab 1"):
		_, err := zabrecipe.Parse(starlark.Source{Text: content})
		assert.NoError(t, err, content)
	case strings.HasPrefix(content, "zk-trace 5"):
		_, err := zabrun.Dialect.Parse(content)
		assert.NoError(t, err, content)
	case strings.HasPrefix(content, "zk-trace"):
		_, err := trace.Parse(content)
		assert.NoError(t, err, content)
	case language == "sh":
		for line := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(content), "\\\n", ""), "\n") {
			t.Run(line, func(t *testing.T) { r.run(t, line) })
		}
	case language == "console":
		for _, exchange := range strings.Split("\n"+content, "\n$ ")[1:] {
			line, shown, _ := strings.Cut(exchange, "\n")
			t.Run(line, func(t *testing.T) {
				if output, ran := r.run(t, line); ran {
					pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), `\.\.\.`, `(?s:.*)`)
					assert.Regexp(t, "^"+pattern+"$", strings.TrimSpace(output))
				}
			})
		}
	}
}

func (r reader) save(t *testing.T, name, content string) {
	t.Helper()
	name = filepath.Join(r.dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o750))
	require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
}

// run returns the output of a playground command that ends by itself.
func (r reader) run(t *testing.T, shown string) (output string, ran bool) {
	t.Helper()
	line := strings.Replace(comment.ReplaceAllString(shown, ""), "go run ./cmd/playground", "playground", 1)
	own := ownCommand.FindStringSubmatch(line)
	if own == nil || notRun.MatchString(shown) {
		checkWithoutRunning(t, line)
		return "", false
	}
	require.NotRegexp(t, outsidePath, strings.ReplaceAll(line, "--node /", ""), `use a relative path, or add the comment "# not run"`)
	if zkFlag.MatchString(line) {
		line = zkFlag.ReplaceAllString(line, "--zk "+zktest.Shared(t).Addr())
	}
	if own[1] == "serve" || own[1] == "sim" {
		line = listenFlag.ReplaceAllString(strings.TrimSuffix(line, "&"), "$1 127.0.0.1:0")
		startServer(t, command(t, r.dir, r.env, "bash", "-c", "exec "+line+" --listen 127.0.0.1:0"))
		return "", false
	}
	status := 0
	if match := exitComment.FindStringSubmatch(shown); match != nil {
		status, _ = strconv.Atoi(match[1])
	}
	cmd := command(t, r.dir, r.env, "bash", "-c", line)
	printed, _ := cmd.CombinedOutput()
	assert.Equal(t, status, cmd.ProcessState.ExitCode(), string(printed))
	return string(printed), true
}

func checkWithoutRunning(t *testing.T, line string) {
	t.Helper()
	if words := strings.Fields(line); len(words) > 1 && words[0] == "make" {
		succeed(t, command(t, root, nil, testenv.Program(t, "make", "apt-get install make"), "--dry-run", words[1]))
	}
	for _, match := range repoPath.FindAllStringSubmatch(line, -1) {
		_, err := os.Stat(filepath.Join(root, match[1]))
		assert.NoError(t, err)
	}
}
