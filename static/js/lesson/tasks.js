// The buttons of each kind of stage. Whether a stage is done is for standing.js to say.

/** @import {Stage} from "../types.js" */
/** @import {Finder} from "../workbench/finder.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { setAttributes } from "../dom.js";
import { withLessonsPart } from "../java/project.js";
import { find, findAll } from "../page.js";
import { recipeOf } from "../run/setup.js";
import { showPane } from "../workbench/panes.js";
import { predict, predictionOf } from "./predictions.js";
import { hasOwnFix, isAtEnd } from "./situation.js";

/**
 * @typedef {object} Task
 * @property {Stage} stage
 * @property {HTMLElement} section
 * @property {Workspace} workspace
 * @property {Finder} finder
 */

const pastAnyEnd = 1_000_000;

/** @param {Task} task */
export function wireTask(task) {
  wireHelp(task.section);
  if (task.stage.kind === "predict") wirePrediction(task);
  if (task.stage.kind === "goal") wireGoal(task);
  if (task.stage.kind === "fix") wireFix(task);
}

/** @param {Task} task */
function wirePrediction({ stage, section, workspace }) {
  const options = findAll("[data-option]", section);
  const [skip, solution] = [find(".skip", section), /** @type {HTMLElement | null} */ (section.querySelector(".solution"))];

  const draw = () => {
    const { guess, answer } = predictionOf(stage);
    for (const option of options) {
      const { option: id } = option.dataset;
      setAttributes(option, { "aria-pressed": String(id === guess), "data-answer": answer !== undefined && (id === answer ? "right" : id === guess && "wrong") });
    }
    skip.hidden = guess === undefined || answer !== undefined;
    if (solution) solution.hidden = answer === undefined;
  };

  for (const option of options) {
    option.addEventListener("click", async () => {
      // The run must leave its end before the guess is made, or it would be answered at once.
      const opened = workspace.openAsWritten(stage);
      predict(stage, { guess: option.dataset.option });
      draw();
      if (await opened) void workspace.player.play();
    });
  }
  skip.addEventListener("click", () => workspace.openAsWritten(stage, pastAnyEnd));

  workspace.run.changed.listen(() => {
    const { guess, answer } = predictionOf(stage);
    if (workspace.stage !== stage || guess === undefined || answer !== undefined || !isAtEnd(workspace, stage)) return;
    if (workspace.run.view?.offScript) return;
    predict(stage, { guess, answer: workspace.run.view?.frame.facts?.[stage.fact] ?? "" });
    draw();
    solution?.scrollIntoView({ block: "nearest" });
  });
  draw();
}

/** @param {Task} task */
function wireGoal({ stage, section, workspace }) {
  find(".restart", section).addEventListener("click", () => workspace.openStage(stage));
  find(".apply", section).addEventListener("click", async () => {
    if (await workspace.openRun(stage.solution)) void workspace.player.play();
  });
}

/** @param {Task} task */
function wireFix({ stage, section, workspace, finder }) {
  const backToOwnFix = () => {
    if (!hasOwnFix(workspace, stage)) void workspace.openStage(stage);
  };
  find("#check-fix").addEventListener("click", () => {
    if (workspace.stage !== stage) return;
    backToOwnFix();
    void finder.checkFix(stage);
  });
  section.querySelector(".apply")?.addEventListener("click", () => {
    backToOwnFix();
    void workspace.replaceRecipe(withLessonsPart(recipeOf(stage.solution), recipeOf(stage.variant)), { clearRun: true });
    showPane("code");
  });
}

/**
 * Gives the hints one at a time, and the solution when it is asked for.
 * @param {HTMLElement} section
 */
function wireHelp(section) {
  for (const button of findAll("[data-reveals]", section)) {
    button.addEventListener("click", () => {
      const [next, ...rest] = findAll(`.${button.dataset.reveals}[hidden]`, section);
      button.hidden = rest.length === 0;
      next?.removeAttribute("hidden");
      next?.focus();
      next?.scrollIntoView({ block: "nearest" });
    });
  }
}
