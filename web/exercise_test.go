package web

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/engine/wasmbuild"
	"github.com/zkplayground/zkplayground/internal/lang/recipe"
	"github.com/zkplayground/zkplayground/internal/lesson"
)

// canary stands wherever a lesson could give its solution away.
const canary = "zqcanary"

var exerciseFolder = map[string]string{
	"lesson.yaml": `version: 2
chapter: Ours
variants: [taught, corrected, zqcanary]
stages:
  - {id: zqcanary-look, kind: watch, trace: corrected}
  - {id: zqcanary-guess, kind: predict, trace: taught, fact: f}
  - {id: fix, kind: fix, exercise: true, variant: taught, trace: taught, solution: corrected}
`,
	"en.yaml": `title: Homework
summary: zqcanary #zqcanary
stages:
  zqcanary-look: {title: zqcanary, text: zqcanary}
  zqcanary-guess: {title: zqcanary, question: zqcanary, options: {a: zqcanary, b: zqcanary}}
  fix: {title: zqcanary, text: zqcanary, task: The task, goal: The goal, hints: [zqcanary], solution: zqcanary}
notes: {zqcanary: zqcanary}
traces: {corrected: zqcanary}
labels: {zqcanary: zqcanary, corrected: zqcanary}
remember: [zqcanary]
practice: zqcanary
java: [zqcanary]
`,
	"setting.star": "client('A', 'Main')\n", "corrected.setting.star": "client('zqcanary', 'Main')\n",
	"taught.star": "pass\n", "taught.released.star": "zqcanary = 1\n", "zqcanary.star": "pass\n",
	"corrected.star": "zqcanary = 1\nzqcanary2 = 2\nzqcanary3 = 3\n",
	"taught.trace":   "@zqcanary\n", "corrected.trace": "step zqcanary\n", "zqcanary.trace": "",
	"java/taught/Main.java": "class Main {}", "java/corrected/Main.java": "class Main { int zqcanary; }",
	"java/corrected/fixed/More.java": "class zqcanary {}", "_tests/fix/holds/a.star": "zqcanary = 1\n",
}

// writeLesson replaces texts in the files, given as old and new in turn.
func writeLesson(tb testing.TB, dir string, replacements ...string) {
	tb.Helper()
	for name, content := range exerciseFolder {
		require.NoError(tb, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(tb, os.WriteFile(filepath.Join(dir, name), []byte(strings.NewReplacer(replacements...).Replace(content)), 0o600))
	}
}

// crawl is all that a server gives, by path: what it lists, and the pages that it does not.
func crawl(t *testing.T, config Config, ids ...string) map[string]string {
	t.Helper()
	var err error
	config.Servers, err = StartServers(ServersConfig{MaxVisitors: 1})
	require.NoError(t, err)
	defer config.Servers.Close()
	site := newSite(config)
	paths := append(site.paths(), "/room/", "/zh/room/", "/room/ABCDEF/", "/programs/", "/nowhere")
	for _, id := range ids {
		paths = append(paths, "/lessons/"+id+"/", "/zh/lessons/"+id+"/", "/lessons/"+id+"/corrected.star", "/lessons/"+id+"x/", "/room/?lesson="+id, "/room/outline?lesson="+id)
	}
	served := map[string]string{}
	for _, path := range paths {
		served[path] = get(site, path).Body.String()
	}
	return served
}

func exported(t *testing.T, lessons string, handout Handout) map[string]string {
	t.Helper()
	files, err := Export(wasmbuild.Compress(nil, nil), lessons, handout)
	require.NoError(t, err)
	all := map[string]string{}
	for name, content := range files {
		all[name] = string(content)
	}
	return all
}

func filesWith(files map[string]string, secret string) (names []string) {
	for name, content := range files {
		if strings.Contains(content, secret) {
			names = append(names, name)
		}
	}
	return names
}

func TestAnExerciseOfOnesOwnGivesNothingAway(t *testing.T) {
	dir := t.TempDir()
	writeLesson(t, filepath.Join(dir, "homework"), "Ours", "sessions")
	writeLesson(t, filepath.Join(dir, "a-copy"), "exercise: true, ", "")
	assert.Contains(t, get(newSite(Config{Lessons: dir, Handout: Handout{Solutions: true}}), "/lessons/homework/").Body.String(), canary)

	served := crawl(t, Config{Lessons: dir}, "homework", "a-copy")
	assert.Empty(t, filesWith(served, canary))
	assert.Regexp(t, `(?s)The task.*The goal.*id="hand-in"`, served["/lessons/homework/"])
	assert.Contains(t, served["/lessons/a-copy/"], "put away for now")

	for _, id := range []string{"homework", "a-copy"} { // an export takes no doubtful YAML
		file := filepath.Join(dir, id, "en.yaml")
		require.NoError(t, os.WriteFile(file, []byte(strings.Replace(exerciseFolder["en.yaml"], " #", " ", 1)), 0o600))
	}
	assert.Empty(t, filesWith(exported(t, dir, Handout{}), canary))
}

func TestABrokenExerciseGivesNothingAway(t *testing.T) {
	dir := t.TempDir()
	writeLesson(t, filepath.Join(dir, "sequential-lock"), "solution: corrected", "solution: zqcanary-lost")
	served := crawl(t, Config{Lessons: dir}, "sequential-lock")
	assert.Empty(t, filesWith(served, canary))
	assert.Empty(t, filesWith(served, "awaitTurn"), "the built-in lesson must not take its place")
	assert.Contains(t, served["/"], "playground lessons --lessons")
}

func TestABuiltInExerciseGivesNothingAway(t *testing.T) {
	handout, whole := Handout{Exercises: []string{"sequential-lock"}}, get(newSite(Config{}), lockPath).Body.String()
	served, files := crawl(t, Config{Handout: handout}, "sequential-lock", "lost-reply", "herd"), exported(t, "", handout)
	for _, secret := range []string{
		"awaitTurn", "woken.await()", "Put the listing and the waiting in a loop", "Check the queue again",
		"list the queue again", "second-look", "does not prove that it is your turn",
	} {
		assert.Contains(t, whole, secret)
		assert.Empty(t, filesWith(served, secret), secret)
		assert.Empty(t, filesWith(files, secret), secret)
	}
	assert.Contains(t, files, "lessons/one-shot-watch/index.html")
	assert.NotContains(t, served["/sandbox/"], "EPHEMERAL_SEQUENTIAL", "its usual example is a lock")
	for _, id := range handout.Of(lesson.Builtin()).Withheld {
		assert.Empty(t, filesWith(files, "lessons/"+id+"/"), "no page links to what is left out")
	}
}

func TestASiteCanHaveOnlyItsExercises(t *testing.T) {
	pages := filesWith(exported(t, "", Handout{Exercises: []string{"queue"}, Only: true}), `id="check-fix"`)
	assert.ElementsMatch(t, []string{"lessons/queue/index.html", "zh/lessons/queue/index.html"}, pages)
}

func TestEveryFixCanBeHandedOutWithoutItsSolution(t *testing.T) {
	for _, l := range lesson.Builtin().Lessons(text.English) {
		for _, s := range slices.DeleteFunc(slices.Clone(l.Stages), func(s lesson.Stage) bool { return s.Kind != lesson.Fix || l.Code == recipe.ZAB }) {
			course := Handout{Exercises: []string{l.ID + ":" + s.ID}}.Of(lesson.Builtin())
			require.Empty(t, course.Refused)
			cut, _ := course.Lesson(l.ID, text.Chinese)
			require.Len(t, cut.Forms(), len(l.Forms()), l.ID)
			for i, form := range l.Forms() {
				stage, _ := form.FixStage(s.ID)
				want, got := form.Exam(stage), cut.Forms()[i].Exam(cut.Forms()[i].Stages[0])
				want.Checks.Name, want.Setting.Name = "", ""
				assert.Equal(t, want, got, "%s is judged as before", l.ID)
				assert.Len(t, cut.Forms()[i].Variants, 1)
			}
		}
	}
}

func TestAReloadShowsEachChangeToTheLessons(t *testing.T) {
	dir := t.TempDir()
	plain := []string{"exercise: true, ", "", " #", " "}
	site := newSite(Config{Lessons: dir})
	assert.Equal(t, http.StatusNotFound, get(site, "/lessons/mine/").Code)
	for _, title := range []string{"Homework", "Homewerk"} { // of one size, and perhaps of one time
		writeLesson(t, filepath.Join(dir, "mine"), append(plain, "Homework", title)...)
		assert.Contains(t, get(site, "/lessons/mine/").Body.String(), title)
	}
	require.NoError(t, os.WriteFile(filepath.Join(dir, "mine/java/taught/New.java"), []byte("class Added {}"), 0o600))
	assert.Contains(t, get(site, "/lessons/mine/").Body.String(), "class Added")
	writeLesson(t, filepath.Join(dir, "mine"), append(plain, "Homework", "Retitled")...)
	assert.Contains(t, get(site, "/").Body.String(), "Retitled")
	writeLesson(t, filepath.Join(dir, "late"))
	assert.Equal(t, http.StatusOK, get(site, lockPath).Code, "a chapter of one's own comes after the whole course")
	writeLesson(t, filepath.Join(dir, "set"), "Ours", "locks")
	assert.Equal(t, http.StatusNotFound, get(site, lockPath).Code, "a new exercise takes effect at once")
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "set")))
	assert.Equal(t, http.StatusOK, get(site, lockPath).Code)
}

// BenchmarkPageAmongLessons renders each page 100 times. A lesson's must cost the same among 300 as among 3; the home
// page lists them all.
func BenchmarkPageAmongLessons(b *testing.B) {
	for _, count := range []int{3, 300} {
		dir, past := b.TempDir(), time.Now().Add(-time.Hour)
		for i := range count {
			require.NoError(b, os.CopyFS(filepath.Join(dir, fmt.Sprint("own-", i)), os.DirFS("../lessons/versions")))
		}
		require.NoError(b, filepath.WalkDir(dir, func(path string, _ os.DirEntry, _ error) error { return os.Chtimes(path, past, past) }))
		site := newSite(Config{Lessons: dir})
		for _, page := range [][2]string{{"own", "/lessons/own-1/"}, {"built-in", lockPath}, {"home", "/"}} {
			b.Run(fmt.Sprint(page[0], "/", count), func(b *testing.B) {
				require.Equal(b, http.StatusOK, get(site, page[1]).Code)
				for b.Loop() {
					for range 100 {
						get(site, page[1])
					}
				}
				b.ReportMetric(b.Elapsed().Seconds()*10/float64(b.N), "ms/page")
			})
		}
	}
}
