// The facts about the page from which a stage's standing follows.

/** @import {Stage} from "../types.js" */
/** @import {Finder} from "../workbench/finder.js" */
/** @import {Workspace} from "../workbench/workspace.js" */

import { isLessonsRecipe, traceOf } from "../run/setup.js";
import { actionsOf, savedEdit } from "../saved/revisions.js";
import { predictionOf } from "./predictions.js";

/** The run that last met its goal, up to that step. @type {{stage: Stage, recipe: string, actions: (string | undefined)[]} | undefined} */
let met;

/**
 * A goal's fact may be true for one step only, and a click too many must not take the learner's success away.
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
export function noteGoalMet(workspace, stage) {
  const { run, recipe } = workspace;
  if (!hasPassedGoal(workspace, stage)) met = { stage, recipe, actions: run.steps.slice(0, run.position + 1).map(({ action }) => action) };
}

/**
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
function hasPassedGoal({ run, recipe }, stage) {
  if (!run.ready || met?.stage !== stage || met.recipe !== recipe) return false;
  return met.actions.length <= run.position + 1 && met.actions.every((action, index) => run.steps[index]?.action === action);
}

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
    hasLessonsCode: (variant === stage.variant && isLessonsRecipe(variant, recipe)) || isSwitchedAsOffered(workspace, stage),
    followsScript: runName === stage.trace,
    hasEnded: isAtEnd(workspace, stage) || (run.ready && isScripted(stage) && run.position > run.scriptLength),
    isOffScript: Boolean(run.ready && run.view?.offScript),
    frame: run.ready && run.setup.recipe === recipe ? run.view?.frame : undefined,
    hasPassedGoal: hasPassedGoal(workspace, stage),
    prediction: predictionOf(stage),
    hasOwnFix: hasOwnFix(workspace, stage),
    isProved: Boolean(answer?.isJudged && answer.verdict.result === "holds"),
  };
}

/**
 * A goal on ZAB may leave the ensemble to the learner, and its solution may then have one of its own.
 * @param {Workspace} workspace
 * @param {Stage} stage
 */
function isSwitchedAsOffered({ run, variant }, stage) {
  return stage.kind === "goal" && Boolean(run.view?.frame.cluster?.choices) && [stage.variant, traceOf(stage.solution)?.variant].includes(variant);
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
