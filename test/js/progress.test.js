import assert from "node:assert/strict";
import { test } from "node:test";

import { lessonToContinue, tally } from "../../static/js/home/standing.js";
import { emptyStorage, sample, setUpPage } from "./fakes.js";

setUpPage();

let pages = 0;
const newPage = () => import(`../../static/js/saved/progress.js?${pages++}`);

test("an import adds to what is stored, and keeps lessons that the course lacks", async () => {
  emptyStorage();
  (await newPage()).completeStage("sequential-lock", "watch");
  (await newPage()).importProgress(sample("progress-v1.json"));
  assert.deepEqual([...(await newPage()).allProgress()], [["sequential-lock", ["watch", "break", "fix"]], ["a-lesson-elsewhere", ["watch"]]]);
});

test("a file that is no progress changes nothing", async () => {
  emptyStorage();
  const { importProgress, allProgress } = await newPage();
  for (const text of ["", "null", "[]", '{"version": 1}', '{"version": 1, "lessons": {"a": ["x"], "b": [1]}}']) {
    assert.throws(() => importProgress(text), /not a progress file/, text);
  }
  assert.throws(() => importProgress('{"version": 2}'), /version 2/);
  assert.equal(allProgress().size, 0);
});

test("with full storage the page still knows its progress, and says that it is not stored", async () => {
  emptyStorage();
  window.localStorage.full = true;
  const { completeStage, completedStages } = await newPage();
  assert.equal(completeStage("herd", "watch"), false);
  assert.deepEqual(completedStages("herd"), ["watch"]);
});

const course = ["one", "trip", "two", "three"].map((id) => ({ id, side: id === "trip", stages: ["a", "b"] }));
const progressOf = (lessons) => new Map(Object.entries(lessons).map(([id, stages]) => [id, [...stages]]));

test("only lessons and stages that exist are counted", () => {
  assert.deepEqual(tally(course, progressOf({ one: "aab", two: "x", three: "", gone: "ab" })), { lessons: 1, stages: 2, elsewhere: 3 });
});

test("the course continues where the learner left it, along the main path", () => {
  const next = (lessons) => lessonToContinue(course, progressOf(lessons))?.id;
  assert.equal(next({}), "one");
  assert.equal(next({ gone: "a", three: "x" }), "one");
  assert.equal(next({ one: "ab" }), "two");
  assert.equal(next({ one: "a", trip: "a" }), "trip");
  assert.equal(next({ one: "a", two: "ab" }), "three");
  assert.equal(next({ three: "ab" }), "one");
  assert.equal(next({ one: "ab", two: "ab", three: "ab" }), "trip");
  assert.equal(next({ one: "ab", two: "ab", three: "ab", trip: "ab" }), undefined);
});
