package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	ownLessons = "../../internal/lesson/testdata/v2"
	deploy     = ownLessons + "/deploy"
)

func deployFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(deploy, name))
	require.NoError(t, err)
	return string(content)
}

func claim(body string) string {
	return "class Claim {\n  static boolean tryClaim(ZooKeeper zk) throws Exception {\n    " + body + "\n  }\n}\n"
}

func TestLangChoosesALessonsCode(t *testing.T) {
	assert.Contains(t, runCommandLine(t, "", "run", "deploy", "--lessons", ownLessons, "--lang", "Java").stdout, "fact version = a")
	assert.Contains(t, runCommandLine(t, "", "run", deploy).stdout, "fact version = None")
	assert.Equal(t, 1, runCommandLine(t, "", "check", deploy, "--lang", "java", "--variant", "taught").status)
	assert.Equal(t, 0, runCommandLine(t, "", "check", deploy, "--lang", "java").status)
}

func TestRecipeIsJudgedAsByTheFixStage(t *testing.T) {
	corrected := deployFile(t, "corrected.star")
	ownDriver := strings.Replace(deployFile(t, "java/Deployer.java"), `enter("deploy")`, `enter(args[0])`, 1)
	for name, c := range map[string]struct {
		file, code string
		status     int
		says       string
	}{
		"Java":                          {"Mine.java", deployFile(t, "java/corrected/Claim.java"), 0, "(deployers=3) No failing trace"},
		"Starlark":                      {"mine.star", corrected, 0, "Client Z ran the lesson's own code"},
		"other names, in one role":      {"mine.star", strings.NewReplacer(`"A"`, `"X"`, `"B"`, `"Y"`).Replace(corrected), 0, "which clients run"},
		"Starlark's store":              {"mine.star", corrected + "def f(zk):\n    store.get('x')\n", 2, "mine.star:10: this stage has no outside store"},
		"a variable called store":       {"mine.star", corrected + "store = {}\n", 0, "This is the Fix stage fix"},
		"no client":                     {"mine.star", "x = 1", 2, "a client named A"},
		"a node of its own":             {"mine.star", strings.ReplaceAll(corrected, "/jobs", "/mine"), 1, "which nodes exist at the start"},
		"right only for two":            {"Claim.java", claim(`return !Playground.name().equals("B");`), 1, "give run --param deployers=3"},
		"a driver of its own":           {"Deployer.java", claim("return true;") + ownDriver, 1, "are in “deploy” at once"},
		"nothing done":                  {"Claim.java", claim("return false;"), 1, "Someone deploys"},
		"the store":                     {"Claim.java", claim(`return Playground.store.get("x") == null;`), 2, "Claim.java:3: Playground.store is for"},
		"a static import":               {"Claim.java", "import static playground.Playground.*;\n" + claim("return true;"), 2, "Claim.java:1: Playground.* is for"},
		"a mistake":                     {"Claim.java", claim("return nothing;"), 2, "return nothing;\n"},
		"a method that the lesson uses": {"Claim.java", "class Claim {}", 2, "the lesson's own code does not fit yours"},
	} {
		t.Run(name, func(t *testing.T) {
			result := runCommandLine(t, "", "check", deploy, "--recipe", writeFile(t, c.file, c.code))
			assert.Equal(t, c.status, result.status, result.stderr)
			assert.Contains(t, result.stdout+result.stderr, c.says)
		})
	}
}

func TestAFindingOfTheFixStageCanBePlayed(t *testing.T) {
	mine, found := writeFile(t, "Claim.java", claim(`return !Playground.name().equals("B");`)), filepath.Join(t.TempDir(), "found.trace")
	require.Equal(t, 1, runCommandLine(t, "", "check", deploy, "--recipe", mine, "--out", found).status)
	assert.Contains(t, runCommandLine(t, "", "run", deploy, "--recipe", mine, "--trace", found, "--param", "deployers=3").stdout, "FAILED  exclusive")
}

func TestStageChoosesTheFix(t *testing.T) {
	idle := writeFile(t, "Claim.java", claim("return false;"))
	assert.Equal(t, 0, runCommandLine(t, "", "check", deploy, "--recipe", idle, "--stage", "first").status, "that stage counts no check of the lesson's")
	for says, args := range map[string][]string{
		`did you mean "first"`:    {deploy, "--recipe", idle, "--stage", "frist"},
		"needs that too":          {deploy, "--stage", "fix"},
		"only one of":             {deploy, "--recipe", idle, "--variant", "taught"},
		"has no Fix stage":        {"herd", "--recipe", idle},
		"--lang says starlark":    {deploy, "--recipe", idle, "--lang", "starlark"},
		"is no language of code":  {deploy, "--lang", "go"},
		"is written only in java": {deploy, "--variant", "crowd", "--lang", "starlark"},
		"neither one .star file":  {deploy, "--recipe", "notes.txt"},
	} {
		result := runCommandLine(t, "", append([]string{"check"}, args...)...)
		assert.Equal(t, 2, result.status, says)
		assert.Contains(t, result.stderr, says)
	}
}
