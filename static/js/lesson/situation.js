// The facts about the page from which a stage's standing follows.

/** @import {Stage} from "../types.js" */
/** @import {Finder} from "../workbench/finder.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { isLessonsRecipe, traceOf } from "../run/setup.js";
import { actionsOf, savedEdit } from "../saved/revisions.js";
import { predictionOf } from "./predictions.js";

/**
 * @param {Workspace} workspace
 * @param {Stage} stage
 * @param {Finder} finder
 * @returns {import("./standing.js").Situation}
 */
export function situationOf(workspace, stage, finder) {
  const { run, variant, recipe, runName } = workspace;
  const answer = finder.answer();
  return {
    hasLessonsCode: variant === stage.variant && isLessonsRecipe(variant, recipe),
    followsScript: runName === stage.trace,
    hasEnded: isAtEnd(workspace, stage) || (run.ready && isScripted(stage) && run.position > run.scriptLength),
    isOffScript: Boolean(run.ready && run.view?.offScript),
    frame: run.ready && run.setup.recipe === recipe ? run.view?.frame : undefined,
    prediction: predictionOf(stage),
    hasOwnFix: hasOwnFix(workspace, stage),
    isProved: Boolean(answer?.isJudged && answer.verdict.result === "holds"),
  };
}

/**
 * Opening one of the lesson's runs or variants puts the lesson's code in the editor, and the learner's aside.
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
export function hasOwnFix({ variant, recipe, place }, stage) {
  if (variant !== stage.variant) return false;
  return !isLessonsRecipe(variant, recipe) || (savedEdit(place) ?? recipe) === recipe;
}

/**
 * A trace with no actions stands for the default schedule, which ends when nothing can move.
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
export function isAtEnd({ run, runName }, stage) {
  if (!run.ready || runName !== stage.trace) return false;
  return isScripted(stage) ? run.position === run.scriptLength : !run.view?.canStep;
}

/** @param {Stage} stage */
function isScripted({ trace }) {
  return actionsOf(traceOf(trace)?.text ?? "").some((line) => !line.startsWith("#"));
}
