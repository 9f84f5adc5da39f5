package maven_test

import (
	"encoding/xml"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/lang/java"
	"github.com/zkplayground/zkplayground/internal/lang/java/maven"
	"github.com/zkplayground/zkplayground/internal/run"
)

// That javac takes a download, and that it then does what the playground showed, is tested in test/javatest.

func project(sources ...string) maven.Project {
	var p maven.Project
	for _, source := range sources {
		p.Sources = append(p.Sources, java.File{Name: "Paste.java", Text: source})
	}
	return p
}

func filesOf(t *testing.T, p maven.Project) map[string]string {
	t.Helper()
	files, err := p.Files()
	require.NoError(t, err)
	return files
}

type pom struct {
	Artifacts []string `xml:"dependencies>dependency>artifactId"`
	Arguments []string `xml:"build>plugins>plugin>configuration>arguments>argument"`
}

func pomOf(t *testing.T, p maven.Project) (read pom) {
	t.Helper()
	require.NoError(t, xml.Unmarshal([]byte(filesOf(t, p)["pom.xml"]), &read))
	return read
}

func TestAProjectDependsOnWhatItNames(t *testing.T) {
	const main = " class A { public static void main(String[] args) { } }"
	for source, expected := range map[string][]string{
		main: nil,
		"import org.apache.curator.framework.*;" + main:                        {"curator-recipes"},
		"class B { Object b = com.google.common.base.Joiner.on(' '); }" + main: {"guava"},
		`class B { boolean b = StringUtils.isBlank(""); }` + main:              {"commons-lang3"},
		"import org.apache.commons.lang.StringUtils;" + main:                   {"commons-lang"},
		"@Log4j2" + main: {"log4j-core", "lombok"},
		"import lombok.extern.log4j.*; @Log4j" + main:                                                {"reload4j", "lombok"},
		"class T { @Test public void a() { } }":                                                      {"junit"},
		"class T { @BeforeEach void a() { } @Test void b() { } }":                                    {"junit-jupiter"},
		"import org.junit.jupiter.api.Test; import org.junit.Assert; class T { @Test void a() { } }": {"junit", "junit-jupiter", "junit-vintage-engine"},
		"// import org.apache.log4j.Logger;\nimport com.alibaba.fastjson.JSON;" + main:               nil,
	} {
		assert.ElementsMatch(t, append(expected, "zookeeper", "slf4j-api", "slf4j-simple"), pomOf(t, project(source)).Artifacts, source)
	}
}

func TestArgumentsStayText(t *testing.T) {
	p := project("package a.b; class C { static class D { public static void main(String[] args) { } } }")
	p.Options.Args, p.Trace = []string{"</argument>&", "it's 中文"}, "step A\n"
	arguments := pomOf(t, p).Arguments
	assert.Equal(t, []string{"a.b.C$D", "</argument>&", "it's 中文"}, arguments[len(arguments)-3:])
	assert.Contains(t, filesOf(t, p)["README.md"], `--main 'a.b.C$D' --trace failure.trace -- '</argument>&' 'it'\''s 中文'`)
}

func TestWhereFilesGo(t *testing.T) {
	const tests = "package a; import org.junit.Test; public class LockTest { @Test public void locks() { new Lock(); } }"
	paths := func(p maven.Project) []string {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(filesOf(t, p))), func(name string) bool { return !strings.HasPrefix(name, "src/") })
	}
	p := project("package a; public class Lock { String who = Playground.name(); }", tests)
	p.Sources = append(p.Sources, java.File{Name: `..\..\zk.properties`})
	assert.Equal(t, []string{
		"src/main/java/a/Lock.java", "src/main/java/playground/Playground.java", "src/main/resources/zk.properties", "src/test/java/a/LockTest.java",
	}, paths(p))
	assert.Contains(t, filesOf(t, p)["README.md"], "mvn -q test -Dtest=a.LockTest\n")

	assert.Equal(t, []string{"src/test/java/a/Lock.java", "src/test/java/a/LockTest.java"}, paths(project("package a; class Lock { LockTest owner; }", tests)))
	assert.Equal(t, []string{"src/main/java/a/Lock.java", "src/main/java/a/LockTest.java"},
		paths(project("package a; class Lock { public static void main(String[] args) { new LockTest(); } }", tests)))
}

func TestTheReadmeSaysWhatTheProgramNeeds(t *testing.T) {
	p := project("import com.acme.Tool; class A { Tool tool; public static void main(String[] args) { } }")
	p.Options, p.Trace = java.Options{Clients: 3, Nodes: []string{"/app/locks", "/app/ids"}}, "crash A\n"
	for _, p.Lang = range text.Languages {
		files := filesOf(t, p)
		assert.Equal(t, p.Trace, files["failure.trace"])
		for _, expected := range []string{
			text.M("download.run").In(p.Lang), "    mvn -q compile exec:exec\n", "-Dplayground.name=B", "    com.acme.Tool\n",
			"    create /app \"\"\n    create /app/locks \"\"\n    create /app/ids \"\"\n", "--clients 3 --node /app/locks --node /app/ids\n",
		} {
			assert.Contains(t, files["README.md"], expected)
		}
	}
}

func TestAProgramWithAMistakeIsNoDownload(t *testing.T) {
	_, err := project("int a = \"\";").Zip()
	var mistake *run.Mistake
	require.ErrorAs(t, err, &mistake)
	assert.Equal(t, 1, mistake.Line)
}

// Whatever the playground runs, it runs the download of too, and a second download finds nothing left to mend.
func FuzzDownloads(f *testing.F) {
	for _, seed := range []string{
		"int a = 1 + 1, b[] = {2}; void f() { a++; b[0]++; } f();",
		"@Foo(a = {1}) public class A { } ; public enum B { } import a.b.*; class C { public static void main(String... a) { } }",
		"static class A { } List<A> all = new ArrayList<>(); import java.util.*; record R() { } all.add(new A());",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		first, err := project(source).Files()
		if err != nil {
			return
		}
		var again maven.Project
		for name, content := range first {
			if strings.HasSuffix(name, ".java") {
				again.Sources = append(again.Sources, java.File{Name: name, Text: content})
			}
		}
		second := filesOf(t, again)
		for _, file := range again.Sources {
			assert.Equal(t, file.Text, second[file.Name])
		}
	})
}

func TestALessonHasACommandForEachClient(t *testing.T) {
	p := project(`class Shop { public static void main(String[] a) { Playground.hosts(); } } class Till { public static void main(String[] a) {} }`)
	p.Options.Lesson = &java.Lesson{Reads: func(string) bool { return false }, Setting: &run.Setting{
		Nodes:   []run.Node{{Path: "/orders"}, {Path: "/orders/1", Data: []byte("a b")}},
		Clients: []run.Client{{Name: "A", Role: "Shop", Args: []string{"paid"}}, {Name: "B", Role: "Till"}},
	}}
	files := filesOf(t, p)
	var read struct {
		Executions []struct {
			ID        string   `xml:"id"`
			Arguments []string `xml:"configuration>arguments>argument"`
		} `xml:"build>plugins>plugin>executions>execution"`
	}
	require.NoError(t, xml.Unmarshal([]byte(files["pom.xml"]), &read))
	require.Len(t, read.Executions, 2)
	assert.Subset(t, read.Executions[0].Arguments, []string{"-Dplayground.name=A", "Shop", "paid"})
	assert.Equal(t, "B", read.Executions[1].ID)
	assert.Contains(t, read.Executions[1].Arguments, "Till")
	assert.Regexp(t, `(?s)create /orders\n +create /orders/1 'a b'.*exec:exec@A.*exec:exec@B`, files["README.md"])
}
