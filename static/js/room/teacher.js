/** @import {Run} from "../run/run.js" */
/** @import {Scene} from "../workbench/scene.js" */
/** @import {Line} from "./line.js" */

import { find } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { wirePresent } from "../workbench/present.js";
import { chosenRecipe } from "./plan.js";
import { order } from "./problem.js";

/** The client behind the teacher's shell, as web/internal/room names it. */
export const teacherName = "teacher";

/**
 * A hands-on room's controls. What concerns a student goes to the server, which knows that this page is the teacher's.
 * @param {Run} run
 * @param {Scene} scene
 * @param {Line} line
 */
export function wireTeacher(run, scene, line) {
  /** @param {string} action */
  const act = (action) => {
    const [type, name] = action.split(" ");
    return name === teacherName ? run.act(action) : order(line, { type, name });
  };
  scene.acted.listen(act);
  find("#roster").addEventListener("click", ({ target }) => {
    const action = /** @type {Element} */ (target).closest("button")?.dataset.action;
    if (action) void act(action);
  });

  find("#reset-room").addEventListener("click", () => openDialog("#reset-dialog"));
  find("#confirm-reset").addEventListener("click", () => {
    if (!order(line, { type: "reset", plan: chosenRecipe() })) return;
    /** @type {HTMLDialogElement} */ (find("#reset-dialog")).close();
  });
  wirePresent();
}
