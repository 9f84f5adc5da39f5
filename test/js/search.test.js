import assert from "node:assert/strict";
import { test } from "node:test";

import { excerptOf, rank, splitAtMatches } from "../../static/js/search/rank.js";

const entry = (title, more) => ({ kind: "", path: "", title, aliases: [], summary: "", text: "", ...more });
const entries = [
  entry("The clock", { text: "A watch is set by getChildren. The KeeperException says why." }),
  entry("A watch fires once", { aliases: ["one-shot-watch", "Watch"], text: "A watch, a watch." }),
  entry("Watch", { aliases: ["监听"], summary: "Not a lock." }),
  entry("临时节点", { aliases: ["Ephemeral node"], summary: "会话结束时被删除。" }),
  entry("顺序节点", { summary: "名字后面有序号。" }),
];
const titles = (query) => rank(entries, query).map(({ title }) => title);

test("the term comes first, then its lesson, then what mentions it", () => {
  for (const query of ["watch", "  WATCHES ", "Ｗａｔｃｈ"]) assert.deepEqual(titles(query), ["Watch", "A watch fires once", "The clock"], query);
});

test("every word must be there, at the start of a word or of a part of a Java name", () => {
  assert.deepEqual(titles("lock"), ["Watch"]);
  assert.deepEqual(titles("once watc"), ["A watch fires once"]);
  assert.deepEqual(titles("one shot"), ["A watch fires once"]);
  for (const query of ["children", "getchildren()", "exception"]) assert.deepEqual(titles(query), ["The clock"], query);
  for (const query of ["", " ", ".*", "(", "watch zebra"]) assert.deepEqual(titles(query), [], query);
});

test("Chinese needs no spaces, and finds a term by its English name", () => {
  assert.deepEqual(titles("节点"), ["临时节点", "顺序节点"]);
  for (const query of ["临时节点", "临时节点删除", "临时节点？", "ephemeral节点", "ephemeral"]) assert.deepEqual(titles(query), ["临时节点"], query);
  assert.deepEqual(titles("监听"), ["Watch"]);
});

test("an excerpt shows why an entry was found", () => {
  const long = entry("Title", { summary: "Summary.", text: `${"before ".repeat(30)}needle ${"after ".repeat(30)}` });
  assert.equal(excerptOf(long, "title"), "Summary.");
  assert.match(excerptOf(long, "title needle"), /^…(before )+needle (after )+\w*…$/);
});

test("matches are marked in place, whatever comes before them", () => {
  assert.deepEqual(splitAtMatches("İ 🐑 ﬁ Watch, 监听", "watch wat 监听"), ["İ 🐑 ﬁ ", "Watch", ", ", "监听", ""]);
});
