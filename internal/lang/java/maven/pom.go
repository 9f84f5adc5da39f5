package maven

import (
	"fmt"
	"slices"
	"strings"
)

const pomTemplate = `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>%s</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <playground.name>A</playground.name>
  </properties>

  <dependencies>
%s  </dependencies>

  <build>
    <plugins>
%s    </plugins>
  </build>
</project>
`

// ZooKeeper's own choice of a logger would fill System.out with its debugging.
const withoutLogback = `      <exclusions>
        <exclusion>
          <groupId>ch.qos.logback</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
`

func (b *build) pom() string {
	var dependencies strings.Builder
	for _, artifact := range b.needs {
		more := map[string]string{zookeeper: withoutLogback, lombok: "      <scope>provided</scope>\n"}[artifact]
		dependencies.WriteString(element(4, "dependency", coordinates(6, artifact)+more))
	}
	processors := ""
	if slices.Contains(b.needs, lombok) { // since JDK 23, javac does not look for them by itself
		processors = element(8, "configuration", element(10, "annotationProcessorPaths", element(12, "path", coordinates(14, lombok))))
	}
	plugins := plugin("org.apache.maven.plugins:maven-compiler-plugin:3.13.0", processors) + plugin("org.apache.maven.plugins:maven-surefire-plugin:3.5.2", "")
	if !b.isTest {
		plugins += plugin("org.codehaus.mojo:exec-maven-plugin:3.5.0", b.commands())
	}
	return fmt.Sprintf(pomTemplate, Name, &dependencies, plugins)
}

// commands has an execution for each of a lesson's clients.
func (b *build) commands() string {
	if b.Options.Lesson == nil {
		return command(8, "${playground.name}", b.main, b.Options.Args)
	}
	var executions strings.Builder
	for _, c := range b.Options.Lesson.Setting.Clients {
		executions.WriteString(element(10, "execution", leaf(12, "id", c.Name)+command(12, c.Name, c.Role, c.Args)))
	}
	return element(8, "executions", executions.String())
}

// command starts a JVM of its own, which ends as a program's should: inside Maven's, daemon threads would hold it up.
func command(indent int, name, main string, args []string) string {
	arguments := func(words ...string) string {
		var lines strings.Builder
		for _, word := range words {
			lines.WriteString(leaf(indent+4, "argument", word))
		}
		return lines.String()
	}
	all := arguments("-Dplayground.name="+name, "-Dorg.slf4j.simpleLogger.log.org.apache.zookeeper=warn", "-classpath") +
		strings.Repeat(" ", indent+4) + "<classpath/>\n" + arguments(main) + arguments(args...)
	return element(indent, "configuration", leaf(indent+2, "executable", "${java.home}/bin/java")+element(indent+2, "arguments", all))
}

func plugin(artifact, configuration string) string {
	return element(6, "plugin", coordinates(8, artifact)+configuration)
}

func coordinates(indent int, artifact string) string {
	parts := strings.Split(artifact, ":")
	return leaf(indent, "groupId", parts[0]) + leaf(indent, "artifactId", parts[1]) + leaf(indent, "version", parts[2])
}

func element(indent int, name, lines string) string {
	return fmt.Sprintf("%*s<%s>\n%s%[1]*[2]s</%[3]s>\n", indent, "", name, lines)
}

// leaf does without encoding/xml, which the browser's engine has no room for.
func leaf(indent int, name, text string) string {
	text = strings.Map(func(letter rune) rune {
		if letter < ' ' && letter != '\t' && letter != '\n' || letter == '\ufffe' || letter == '\uffff' { // XML cannot hold these
			return '\ufffd'
		}
		return letter
	}, text)
	return fmt.Sprintf("%*s<%s>%s</%[3]s>\n", indent, "", name, strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text))
}
