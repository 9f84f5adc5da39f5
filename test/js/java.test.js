import assert from "node:assert/strict";
import { test } from "node:test";

import { languageOf, listingOf, projectOf, recipeFrom, sourcesOf } from "../../static/js/java/project.js";
import { fileNameFor, guessLanguage, recipeOfText } from "../../static/js/java/recognize.js";

const files = [{ name: "A.java", text: "class A {} // 锁" }, { name: "B.java", text: "class B {}" }];

test("a project survives being a recipe", () => {
  const project = { files, main: "B", processes: 3, arguments: "-x", nodes: "/locks" };
  const recipe = recipeFrom(project);
  assert.equal(languageOf(recipe), "java");
  assert.deepEqual(projectOf(recipe), project);
  assert.deepEqual(sourcesOf(recipe, "lock"), files);
  assert.equal(listingOf(recipe), "// A.java\nclass A {} // 锁\n// B.java\nclass B {}");
});

test("Starlark and a damaged project stay the text that they are", () => {
  for (const recipe of ["pass", recipeFrom({ files }).slice(0, -1), recipeFrom({ files: [] }), recipeFrom({ files: [{ name: 1, text: "" }] })]) {
    assert.equal(projectOf(recipe), undefined);
    assert.deepEqual(sourcesOf(recipe, "lock"), [{ name: "lock.star", text: recipe }]);
  }
});

test("a paste's language is told from its code, not its comments", () => {
  assert.equal(guessLanguage("import org.apache.zookeeper.*;\r\n"), "java");
  assert.equal(guessLanguage("\ufeffpublic\u00a0class 锁 {"), "java");
  assert.equal(guessLanguage("# class A {\ndef main(zk):\n    pass"), "starlark");
  assert.equal(guessLanguage("x = 1"), undefined);
});

test("a file is named after its public top-level class", () => {
  assert.equal(fileNameFor("class Helper { public class Inner {} }\npublic final class Lock {}"), "Lock.java");
  assert.equal(fileNameFor("// public class Old\ninterface 锁 {}"), "锁.java");
  assert.equal(fileNameFor("log(A.class);"), undefined);
  assert.equal(projectOf(recipeOfText('System.out.println("hi");')).files[0].name, "Main.java");
});
