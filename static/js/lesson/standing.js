// How a stage stands. It is worked out afresh from the present code and run, so it cannot go stale.

/** @import {Frame, Stage} from "../types.js" */

/**
 * @typedef {object} Situation
 * @property {boolean} hasLessonsCode the editor holds the stage's own variant, unedited
 * @property {boolean} followsScript the run is the stage's own
 * @property {boolean} hasEnded that run has come to its end
 * @property {boolean} [isOffScript] a real event has made it unlike what the lesson tells
 * @property {Frame} [frame] none while the run is opening, or cannot
 * @property {boolean} hasPassedGoal this very run met the goal at an earlier step
 * @property {{guess?: string, answer?: string}} prediction
 * @property {boolean} hasOwnFix the editor holds the learner's code for this stage, and not one of the lesson's others
 * @property {boolean} isProved the stage's own searches of that very code have found nothing
 */

/**
 * @typedef {object} Standing
 * @property {string} key of its sentence, under app.stage
 * @property {"good" | "warn" | "plain"} tone
 * @property {boolean} [isDone]
 * @property {"script" | "code" | "fix"} [wayBack] what the learner has left, and must return to in order to finish
 */

/**
 * @param {Stage} stage
 * @param {Situation} situation
 * @returns {Standing | undefined} nothing while the stage is simply under way
 */
export function standingOf(stage, situation) {
  if (stage.kind === "fix") return ofFix(situation);
  if (stage.kind === "goal") return ofGoal(stage, situation);
  if (!situation.followsScript) return { key: situation.hasLessonsCode ? "strayed" : "otherCode", tone: "plain", wayBack: "script" };
  if (!situation.hasEnded) return undefined;
  if (situation.isOffScript) {
    return stage.kind === "watch" ? { key: "watchedOffScript", tone: "good", isDone: true } : { key: "noAnswer", tone: "plain", wayBack: "script" };
  }
  return stage.kind === "watch" ? { key: "watched", tone: "good", isDone: true } : ofPrediction(situation.prediction);
}

/**
 * @param {Situation["prediction"]} prediction
 * @returns {Standing}
 */
function ofPrediction({ guess, answer }) {
  if (guess === undefined || answer === undefined) return { key: "unanswered", tone: "plain" };
  return guess === answer ? { key: "right", tone: "good", isDone: true } : { key: "wrong", tone: "warn", isDone: true };
}

/**
 * @param {Stage} stage
 * @param {Situation} situation
 * @returns {Standing | undefined}
 */
function ofGoal({ fails, fact }, { hasLessonsCode, frame, hasPassedGoal }) {
  if (!hasLessonsCode) return { key: "ownRecipe", tone: "plain", wayBack: "code" };
  const hasFailed = frame?.checks?.some(({ id, state }) => state === "failed" && [id, "any"].includes(fails));
  if (hasPassedGoal || hasFailed || frame?.facts?.[fact] === "True") return { key: "reached", tone: "good", isDone: true };
  return undefined;
}

/**
 * @param {Situation} situation
 * @returns {Standing | undefined}
 */
function ofFix({ hasOwnFix, isProved }) {
  if (!hasOwnFix) return { key: "notYourFix", tone: "plain", wayBack: "fix" };
  return isProved ? { key: "fixed", tone: "good", isDone: true } : undefined;
}
