/** @import {Problem} from "../types.js" */
/** @import {Notice} from "./notice.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Workspace} from "./workspace.js" */

import { languageOf } from "../java/project.js";
import { guessLanguage, recipeOfText } from "../java/recognize.js";
import { find, t } from "../page.js";
import { releasedRecipeOf } from "../run/setup.js";
import { hideNotice, placed, showNotice } from "./notice.js";
import { openProgram } from "./programs.js";

const goodNewsTime = 8000;
const longReplay = 2500;

/**
 * Says what is wrong with the run, and offers the way on.
 * @param {Workspace} workspace
 * @param {Scene} scene
 */
export function wireProblems(workspace, scene) {
  const { run } = workspace;
  /** @type {Problem | undefined} */
  let problem;
  /** @type {Notice | undefined} */
  let notice;

  run.changed.listen(() => {
    const isOpening = !run.ready && !run.problem;
    if (run.problem === problem || isOpening) return;
    const recovered = problem?.source === "backend" && run.ready && run.setup.socket ? problem : undefined;
    problem = run.problem;
    hideNotice(notice);
    if (problem) {
      notice = showNotice(describe(problem, workspace, scene));
    } else if (recovered) {
      const news = showNotice({ tone: "good", message: t("app.backend.recovered", { cause: recovered.message }) });
      setTimeout(() => hideNotice(news), goodNewsTime);
    }
  });
  reportLongReplays(workspace);
}

/**
 * The watchdog leaves a replay alone as long as it moves, and a link may hold thousands of slow steps.
 * @param {Workspace} workspace
 */
function reportLongReplays(workspace) {
  const { run } = workspace;
  /** @type {number | undefined} */
  let since;
  /** @type {Notice | undefined} */
  let notice;
  run.replaying.listen(() => {
    since ??= performance.now();
    if (notice || performance.now() - since < longReplay) return;
    notice = showNotice({ tone: "warn", message: t("app.trace.slow"), actions: fromStart(workspace) });
  });
  run.changed.listen(() => {
    hideNotice(notice);
    since = notice = undefined;
  });
}

/** @param {Workspace} workspace */
function fromStart(workspace) {
  return { [t("app.trace.fromStart")]: () => workspace.rewind() };
}

/**
 * A trace file does not say which recipe it is for, and may be older than a correction.
 * @param {Workspace} workspace
 */
function onReleasedRecipe(workspace) {
  const recipe = releasedRecipeOf(workspace.variant);
  if (!recipe || workspace.edited || languageOf(workspace.recipe) === "java") return {};
  return { [t("app.trace.onReleased")]: () => workspace.goTo({ ...workspace.place, recipe }, workspace.work) };
}

/**
 * @param {Problem} problem
 * @param {Workspace} workspace
 * @param {Scene} scene
 * @returns {Notice}
 */
function describe(problem, workspace, scene) {
  const { run, recipe } = workspace;
  const { source, message } = problem;
  switch (source) {
    case "recipe":
      if (languageOf(recipe) === "starlark" && guessLanguage(recipe) === "java") {
        return { tone: "warn", message: t("app.problem.isJava"), actions: { [t("app.problem.runAsJava")]: () => openProgram(workspace, recipeOfText(recipe)) } };
      }
      // Many tutorials are only a class, which is no mistake.
      if (run.lacksDriver) return { tone: "plain", message: t("app.problem.noDriver"), actions: { [t("app.problem.addDriver")]: () => find("#add-driver").click() } };
      return { message: placed(problem), actions: problem.file ? { [t("app.problem.show")]: () => scene.placeSelected.emit(problem) } : {} };
    case "trace":
      return { tone: "warn", message, actions: { [t("app.trace.dropRest")]: () => workspace.dropFuture(), ...onReleasedRecipe(workspace) } };
    case "checks":
    case "action":
      return { tone: "warn", message };
    case "backend":
      return {
        message: t("app.backend.lost", { message }),
        actions: { [t("app.backend.usePage")]: () => workspace.useBackend("page") },
      };
    case "load":
      return { message, actions: { [t("app.retry")]: () => run.reopen() } };
    default:
      return { message, actions: run.ready || run.position === 0 ? {} : fromStart(workspace) };
  }
}
