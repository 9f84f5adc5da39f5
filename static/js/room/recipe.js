/** @import {Run} from "../run/run.js" */
/** @import {Sitting} from "./sitting.js" */

import { createEditor } from "../editor/editor.js";
import { drawReference } from "../editor/reference.js";
import { find, page, t } from "../page.js";
import { keep, track } from "../saved/revisions.js";
import { openDialog } from "../workbench/dialog.js";
import { wireHistory } from "../workbench/history.js";
import { hideNotice, showNotice } from "../workbench/notice.js";

/**
 * A student's own copy of the recipe. An edit runs only when they say so, since that ends their session.
 * @param {Run} run
 * @param {Sitting} sitting
 * @param {boolean} readOnly
 */
export function wireOwnRecipe(run, sitting, readOnly) {
  const { work } = sitting;
  /** @type {import("../workbench/notice.js").Notice | undefined} */
  let notice;

  const draw = () => {
    const isRunning = work.draft === work.running;
    find("#run-edit").hidden = isRunning;
    find("#reset").hidden = work.draft === work.original;
    editor.setThreads((isRunning && run.view?.frame.clients?.filter(({ foreign }) => !foreign)) || []);
  };
  /** @returns {import("../saved/revisions.js").Revision | undefined} */
  const present = () => {
    if (work.draft === work.original || !work.draft.trim()) return undefined;
    const { id, title, defaultVariant } = page.lesson;
    const variant = page.rooms?.plan?.variant || defaultVariant;
    const room = { title, recipe: work.original };
    return { lesson: id, room, variant, recipe: work.draft, trace: "", position: 0, ownRecipe: true, ownRun: false };
  };
  /**
   * @param {string} draft
   * @param {boolean} overwrites
   */
  const edit = (draft, overwrites) => {
    if (overwrites) keep(present());
    work.draft = draft;
    track(present());
    sitting.save();
    hideNotice(notice);
    history?.dismiss();
    editor.setProblem(null);
    draw();
  };
  const editor = createEditor(find("#editor"), { t, onChange: edit });
  editor.setText(work.draft);
  editor.setReadOnly(readOnly);
  run.changed.listen(draw);
  draw();

  find("#run-edit").addEventListener("click", async () => {
    const problem = await sitting.startOver(work.draft);
    editor.setProblem(problem);
    if (!problem) return find("#step").focus();
    notice = showNotice({ message: problem.line ? t("app.problem.recipe", { line: problem.line, message: problem.message }) : problem.message });
  });
  /** @param {string} text */
  const replace = (text) => {
    const old = present();
    editor.setText(text);
    edit(text, true);
    if (old) history?.announce(old);
  };
  const history = readOnly ? undefined : wireHistory(present, ({ recipe = "" }) => replace(recipe));
  find("#reset").addEventListener("click", () => replace(work.original));
  find("#open-reference").addEventListener("click", () => {
    if (!find("#reference").hasChildNodes()) drawReference(find("#reference"), t);
    openDialog("#reference-dialog");
  });
}
