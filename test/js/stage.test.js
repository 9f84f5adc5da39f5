import assert from "node:assert/strict";
import { test } from "node:test";

import { offersOf } from "../../static/js/lesson/offers.js";
import { standingOf } from "../../static/js/lesson/standing.js";

const traces = {
  calm: "zk-trace 1\nstep A\n@crash\n# pause B\nshell cli create /given\n",
  cut: "shell cli create /given\nCUT A\r\nwait 12s\n",
  typed: "shell cli create /given\nshell cli delete /given\nstop 2\n",
};
const stages = [
  { kind: "watch", trace: "calm" },
  { kind: "goal", trace: "cut", at: 1, solution: "cut" },
  { kind: "fix", trace: "", solution: "typed" },
  { kind: "goal", trace: "", at: 0, solution: "typed" },
];
const offers = (index) => offersOf(stages, stages[index], (name) => traces[name] ?? "");

test("only a goal has controls", () => {
  for (const index of [0, 2]) assert.deepEqual(offers(index), { controls: [], needsShell: false });
});

test("a goal offers the faults used so far and their undoing, but none from a label, a comment or a later stage", () => {
  const { controls } = offers(1);
  for (const kind of ["step", "event", "cut", "heal", "wait"]) assert.ok(controls.includes(kind), kind);
  for (const kind of ["crash", "pause", "stop"]) assert.ok(!controls.includes(kind), kind);
  for (const kind of ["cut", "stop", "start"]) assert.ok(offers(3).controls.includes(kind), kind);
});

test("a goal has a shell if its solution types what its opening has not", () => {
  assert.deepEqual([offers(1).needsShell, offers(3).needsShell], [false, true]);
});

const underWay = { hasLessonsCode: true, followsScript: true, hasEnded: false, prediction: {}, hasOwnFix: true, isProved: false };
const failed = { checks: [{ id: "exclusive", state: "failed" }, { id: "progress", state: "ok" }], facts: { lost: "True", won: "False" } };

for (const [stage, situation, key, isDone] of [
  [{ kind: "watch" }, {}],
  [{ kind: "watch" }, { hasEnded: true }, "watched", true],
  [{ kind: "watch" }, { hasEnded: true, followsScript: false }, "strayed"],
  [{ kind: "watch" }, { isOffScript: true }],
  [{ kind: "watch" }, { hasEnded: true, isOffScript: true }, "watchedOffScript", true],
  [{ kind: "predict" }, { hasEnded: true, isOffScript: true, prediction: { guess: "1" } }, "noAnswer"],
  [{ kind: "predict" }, { followsScript: false, hasLessonsCode: false }, "otherCode"],
  [{ kind: "predict" }, { prediction: { guess: "1", answer: "1" } }],
  [{ kind: "predict" }, { hasEnded: true }, "unanswered"],
  [{ kind: "predict" }, { hasEnded: true, prediction: { guess: "1", answer: "1" } }, "right", true],
  [{ kind: "predict" }, { hasEnded: true, prediction: { guess: "2", answer: "1" } }, "wrong", true],
  [{ kind: "goal", fails: "exclusive" }, {}],
  [{ kind: "goal", fails: "exclusive" }, { frame: failed }, "reached", true],
  [{ kind: "goal", fails: "any" }, { frame: failed }, "reached", true],
  [{ kind: "goal", fails: "progress" }, { frame: failed }],
  [{ kind: "goal", fact: "lost" }, { frame: failed }, "reached", true],
  [{ kind: "goal", fact: "won" }, { frame: failed }],
  [{ kind: "goal", fact: "lost" }, { frame: failed, hasLessonsCode: false }, "ownRecipe"],
  [{ kind: "fix" }, {}],
  [{ kind: "fix" }, { isProved: true }, "fixed", true],
  [{ kind: "fix" }, { isProved: true, hasOwnFix: false }, "notYourFix"],
]) {
  test(`${Object.values(stage).join(" ")} with ${Object.keys(situation).join(", ") || "nothing new"} is ${key ?? "under way"}`, () => {
    const standing = standingOf(stage, { ...underWay, ...situation });
    assert.deepEqual([standing?.key, standing?.isDone], [key, isDone]);
  });
}
