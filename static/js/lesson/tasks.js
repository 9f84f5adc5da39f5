// What each kind of stage asks of the learner, and when it is done.

/** @import {Stage} from "../page.js" */
/** @import {Finder} from "../workbench/finder.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { setText } from "../dom.js";
import { find, findAll, page, t } from "../page.js";
import { isLessonsRecipe, recipeOf } from "../run/setup.js";

/**
 * @typedef {object} Task
 * @property {Stage} stage
 * @property {HTMLElement} section
 * @property {Workspace} workspace
 * @property {Finder} finder
 * @property {(message: string, tone?: "good" | "warn") => void} complete
 */

const pastAnyEnd = 1_000_000;

/** @type {Record<Stage["kind"], (task: Task) => void>} */
export const tasks = { watch, predict, goal, fix };

/** @param {Task} task */
function watch(task) {
  const { stage, section, workspace, complete } = task;
  find(".start", section).addEventListener("click", async () => {
    await workspace.openRun(stage.trace);
    void workspace.player.play();
  });
  onRun(task, () => {
    if (isAtEnd(workspace, stage)) complete(t("app.stage.watched"));
  });
}

/** @param {Task} task */
function predict(task) {
  const { stage, section, workspace, complete } = task;
  const options = findAll("[data-option]", section);
  /** @type {string | undefined} */
  let guess;

  for (const option of options) {
    option.addEventListener("click", async () => {
      const opened = workspace.openRun(stage.trace, stage.at);
      guess = option.dataset.option;
      for (const other of options) {
        other.setAttribute("aria-pressed", String(other === option));
        delete other.dataset.answer;
      }
      find(".skip", section).hidden = false;
      await opened;
      if (guess !== undefined) void workspace.player.play();
    });
  }
  find(".skip", section).addEventListener("click", () => workspace.openRun(stage.trace, pastAnyEnd));

  onRun(task, () => {
    if (guess === undefined || !isAtEnd(workspace, stage)) return;
    const fact = workspace.run.view?.frame.facts?.[stage.fact] ?? "";
    const answer = stage.options.find(({ id }) => id === fact)?.label ?? fact;
    for (const option of options) {
      if (option.dataset.option === fact) option.dataset.answer = "right";
      else if (option.dataset.option === guess) option.dataset.answer = "wrong";
    }
    find(".skip", section).hidden = true;
    section.querySelector(".solution")?.removeAttribute("hidden");
    if (guess === fact) complete(t("app.stage.right", { answer }));
    else complete(t("app.stage.wrong", { answer }), "warn");
    guess = undefined;
  });
}

/** @param {Task} task */
function goal(task) {
  const { stage, section, workspace, complete } = task;
  find(".apply", section).addEventListener("click", async () => {
    await workspace.openRun(stage.solution);
    void workspace.player.play();
  });
  onRun(task, () => {
    const counts = workspace.variant === stage.variant && isLessonsRecipe(stage.variant, workspace.run.setup.recipe);
    setText(find(".caveat", section), counts ? "" : t("app.stage.ownRecipe"));
    const { checks = [], facts = {} } = workspace.run.view?.frame ?? {};
    const failed = checks.some(({ id, state }) => state === "failed" && [id, "any"].includes(stage.fails));
    if (counts && (failed || facts[stage.fact] === "True")) complete(t("app.stage.reached"));
  });
}

/** @param {Task} task */
function fix(task) {
  const { stage, section, workspace, finder, complete } = task;
  const backToOwnVariant = () => {
    if (workspace.variant !== stage.variant) void workspace.openStage(stage);
  };
  find(".start", section).addEventListener("click", () => {
    backToOwnVariant();
    void finder.checkFix();
  });
  find(".apply", section).addEventListener("click", () => {
    backToOwnVariant();
    void workspace.replaceRecipe(recipeOf(stage.solution), { clearRun: true });
  });
  finder.answered.listen(({ verdict, faults }) => {
    const { params, search } = page.lesson;
    const isWithinBounds = faults >= search.faults && params.every((param) => workspace.params[param.name] === param.default);
    const isOwn = workspace.stage === stage && workspace.variant === stage.variant;
    if (isOwn && isWithinBounds && verdict.result === "holds") complete(t("app.stage.fixed"));
  });
}

/**
 * @param {Task} task
 * @param {() => void} listener hears of each new view while the task's stage is open
 */
function onRun({ stage, workspace }, listener) {
  workspace.run.changed.listen(() => {
    if (workspace.stage === stage && workspace.run.ready) listener();
  });
}

/**
 * A trace with no actions stands for the default schedule, which ends when nothing can move.
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
export function isAtEnd({ run, runName }, stage) {
  if (runName !== stage.trace) return false;
  return run.scriptLength > 0 ? run.position === run.scriptLength : !run.view?.canStep;
}
