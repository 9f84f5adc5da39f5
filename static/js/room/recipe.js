/** @import {Run} from "../run/run.js" */
/** @import {Sitting} from "./sitting.js" */

import { createEditor } from "../editor/editor.js";
import { drawReference } from "../editor/reference.js";
import { find, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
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
  /** @param {string} draft */
  const edit = (draft) => {
    work.draft = draft;
    sitting.save();
    hideNotice(notice);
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
  find("#reset").addEventListener("click", () => {
    const { draft } = work;
    const restore = (/** @type {string} */ text) => {
      editor.setText(text);
      edit(text);
    };
    restore(work.original);
    showNotice({ tone: "plain", message: t("app.recipe.replaced"), actions: { [t("app.undo")]: () => restore(draft) } });
  });
  find("#open-reference").addEventListener("click", () => {
    if (!find("#reference").hasChildNodes()) drawReference(find("#reference"), t);
    openDialog("#reference-dialog");
  });
}
