/** @import {Workspace} from "./workspace.js" */

import { drawDiff } from "../editor/diff.js";
import { createEditor } from "../editor/editor.js";
import { drawReference } from "../editor/reference.js";
import { setText } from "../dom.js";
import { find, findAll, page, t } from "../page.js";
import { recipeOf } from "../run/setup.js";
import { openDialog } from "./dialog.js";

const typingPause = 600;

/**
 * The editor and its tools.
 * @param {Workspace} workspace
 */
export function wireRecipe(workspace) {
  const { run } = workspace;
  const variantButtons = findAll("[data-variant]");
  let timer = 0;

  const editor = createEditor(find("#editor"), {
    t,
    onChange(text, overwrites) {
      workspace.edit(text, overwrites);
      workspace.player.pause();
      editor.setThreads([]);
      clearTimeout(timer);
      timer = window.setTimeout(() => workspace.rerun(), typingPause);
    },
  });

  workspace.changed.listen(() => {
    clearTimeout(timer);
    if (editor.getText() !== workspace.recipe) editor.setText(workspace.recipe);
    editor.setReadOnly(workspace.observing);
    for (const button of variantButtons) {
      button.setAttribute("aria-pressed", String(button.dataset.variant === workspace.variant));
    }
    find("#reset").hidden = !workspace.edited;
    find("#compare").hidden = !workspace.edited && page.lesson.variants.length < 2;
  });
  run.changed.listen(() => {
    const isCurrent = run.ready && run.setup.recipe === workspace.recipe;
    editor.setThreads((isCurrent && run.view?.frame.clients) || []);
    if (run.ready || run.problem) editor.setProblem(run.problem?.source === "recipe" ? run.problem : null);
  });

  for (const button of variantButtons) {
    button.addEventListener("click", () => workspace.openVariant(button.dataset.variant ?? ""));
  }
  find("#reset").addEventListener("click", () => workspace.replaceRecipe(recipeOf(workspace.variant)));
  find("#compare").addEventListener("click", () => compare(workspace));
  find("#open-reference").addEventListener("click", () => {
    if (!find("#reference").hasChildNodes()) drawReference(find("#reference"), t);
    openDialog("#reference-dialog");
  });
}

/** @param {string} variant */
export function variantTitle(variant) {
  return findAll("[data-variant]").find(({ dataset }) => dataset.variant === variant)?.textContent ?? variant;
}

/**
 * Shows the learner's edits or, without any, how the lesson's variants differ.
 * @param {Workspace} workspace
 */
function compare({ edited, variant, recipe }) {
  const names = page.lesson.variants.map(({ name }) => name);
  const first = names[0] ?? variant;
  const other = variant === first ? (names[1] ?? first) : variant;
  const [before, after] = edited ? [recipeOf(variant), recipe] : [recipeOf(first), recipeOf(other)];
  const title = t("app.diff.variants", { before: variantTitle(first), after: variantTitle(other) });
  setText(find("#diff-dialog h2"), edited ? t("app.diff.edits") : title);
  drawDiff(find("#diff"), before, after, t);
  openDialog("#diff-dialog");
}
