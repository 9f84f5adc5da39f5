import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { emptyStorage, setUpPage } from "./fakes.js";

setUpPage({ lesson: { id: "lock", variants: [{ name: "taught", recipe: "own" }], params: [], traces: [] } });
const { actionsOf, covers, forget, keep, revisions, savedEdit, saveEdit, track } = await import("../../static/js/saved/revisions.js");
const { shelf } = await import("../../static/js/saved/shelf.js");

const blank = { lesson: "lock", variant: "taught", trace: "", position: 0, ownRecipe: false, ownRun: false };
const edit = (recipe) => ({ ...blank, recipe, ownRecipe: true });
const run = (trace) => ({ ...blank, trace, ownRun: true });

beforeEach(() => {
  keep(undefined);
  emptyStorage();
});

test("a run covers those that it begins with", () => {
  assert.deepEqual(actionsOf("zk-trace 1\r\n@start\r\n  step A\r\n\r\n"), ["step A"]);
  assert.ok(covers(run("step A\nstep B"), run("@start\nstep A")));
  assert.ok(!covers(run("step AB"), run("step A")));
  assert.ok(!covers(edit("one"), edit("two")));
});

test("work in progress is one revision, and is kept when replaced", () => {
  track(edit("a"));
  track(edit("ab"));
  keep(edit("abc"));
  track(edit("other"));
  assert.deepEqual(revisions().map(({ recipe }) => recipe), ["other", "abc"]);
});

test("a deleted revision takes its stage's saved edit with it, and nothing else", () => {
  keep(edit("other"));
  saveEdit(blank, "secret");
  keep(edit("secret"));
  forget(revisions()[0], undefined);
  assert.deepEqual(revisions().map(({ recipe }) => recipe), ["other"]);
  assert.equal(savedEdit(blank), undefined);
});

test("deleting an old run of the code in sight leaves that code saved", () => {
  saveEdit(blank, "mine");
  keep({ ...edit("mine"), trace: "step A", ownRun: true });
  forget(revisions()[0], edit("mine"));
  assert.deepEqual(revisions().map(({ recipe, trace }) => [recipe, trace]), [["mine", ""]]);
  assert.equal(savedEdit(blank), "mine");
});

test("clicked runs do not push out what was typed", () => {
  keep(edit("typed"));
  for (let i = 0; i < 30; i++) keep(run(`step C${i}`));
  assert.deepEqual(revisions().map(({ recipe, trace }) => recipe ?? trace), ["step C29", "step C28", "step C27", "step C26", "step C25", "typed"]);
});

test("an edit from an earlier visit is kept when it is saved over", () => {
  const slot = { stage: "fix", variant: "taught" };
  saveEdit(slot, "earlier");
  keep(undefined);
  saveEdit(slot, "later");
  assert.equal(savedEdit(slot), "later");
  assert.deepEqual(revisions().map(({ recipe }) => recipe).sort(), ["earlier", "later"]);
});

test("what storage refuses stays with the tab until there is room", () => {
  window.localStorage.full = true;
  shelf.put("a", { n: 1 });
  assert.deepEqual([shelf.get("a").n, shelf.endsWith("a")], [1, "tab"]);
  window.sessionStorage.full = true;
  shelf.put("b", { n: 2 });
  assert.equal(shelf.endsWith("b"), "page");
  window.localStorage.full = false;
  shelf.put("c", { n: 3 });
  assert.deepEqual(Object.keys(window.localStorage).sort(), ["zk-playground.a", "zk-playground.b", "zk-playground.c"]);
  assert.equal(shelf.endsWith("a"), undefined);
});
