// The line under the picture that says how the stage stands, with the way on or the way back.

/** @import {Stage} from "../types.js" */
/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Standing} from "./standing.js" */

import { html, setAttributes, setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { downloadProgress } from "../saved/progress.js";
import { predictionOf } from "./predictions.js";

/**
 * @param {Workspace} workspace
 * @param {() => void} goOn opens the next stage
 */
export function createOutcome(workspace, goOn) {
  const note = find("#outcome .note");
  const [wayBack, toClosing, nextStage, nextLesson] = [find("#way-back"), find("#to-closing"), find("#next-stage"), find("#next-lesson")];
  const unsaved = html("div", { class: "unsaved-progress", hidden: true },
    html("p", { class: "aside" }, t("app.progress.unsaved")),
    html("button", { type: "button", class: "button small", "data-icon": "download", onclick: downloadProgress }, t("app.progress.download")));
  note.append(unsaved);
  /** @type {Standing | undefined} */
  let shown;
  /** The last place at which the run was the stage's own. @type {{stage?: Stage, position: number}} */
  let onScript = { position: 0 };

  workspace.run.changed.listen(() => {
    const { stage, run, runName } = workspace;
    if (!run.ready || runName !== stage?.trace || run.view?.offScript) return;
    // An outage adds actions, so later positions are not those of the lesson's own trace.
    const hadOutage = run.steps.slice(0, run.position + 1).some(({ action }) => action?.startsWith("outage"));
    if (!hadOutage) onScript = { stage, position: run.position };
  });
  nextStage.addEventListener("click", goOn);
  toClosing.addEventListener("click", () => find("#closing").scrollIntoView({ block: "start" }));
  wayBack.addEventListener("click", () => {
    const { stage } = workspace;
    if (!stage) return;
    if (shown?.wayBack === "fix") void workspace.openStage(stage);
    else void workspace.openAsWritten(stage, shown?.wayBack === "script" && onScript.stage === stage ? onScript.position : stage.at);
    find("#step").focus({ preventScroll: true });
  });

  /**
   * @param {Stage} stage
   * @param {Standing | undefined} standing
   * @param {boolean} isSaved whether the browser has stored the progress
   */
  return (stage, standing, isSaved) => {
    shown = standing;
    const { stages } = page.lesson;
    const next = stages[stages.indexOf(stage) + 1];
    const { answer = "" } = predictionOf(stage);
    const label = stage.options.find(({ id }) => id === answer)?.label ?? answer;
    setAttributes(note, { hidden: !standing, "data-tone": standing?.tone, "data-standing": standing?.key });
    setText(find("p", note), standing ? t(`app.stage.${standing.key}`, { answer: label }) : "");
    setText(setAttributes(wayBack, { hidden: !standing?.wayBack }), standing?.wayBack ? t(`app.stage.backTo.${standing.wayBack}`) : "");
    setText(setAttributes(nextStage, { hidden: !standing?.isDone || !next }), t("app.stage.next", { title: next?.title ?? "" }));
    setAttributes(nextLesson, { hidden: !standing?.isDone || Boolean(next) });
    setAttributes(toClosing, { hidden: !standing?.isDone || Boolean(next) || !find("#closing").firstElementChild });
    setAttributes(unsaved, { hidden: !standing?.isDone || isSaved });
  };
}
