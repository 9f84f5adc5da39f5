/** @import {Workspace} from "../workbench/workspace.js" */
/** @import {Line} from "./line.js" */
/** @import {Membership} from "./membership.js" */
/** @import {Task} from "./messages.js" */

import { fill, html } from "../dom.js";
import { find, findAll, page, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";
import { complain, order } from "./problem.js";

/**
 * Sets the class to work on some of the page's stages.
 * @param {Workspace} workspace
 * @param {Line} line
 * @param {Membership} membership
 * @param {() => void} onAssigned
 */
export function wireAssigning(workspace, line, membership, onAssigned) {
  const { id: lesson, stages } = page.lesson;
  /** @type {Task | undefined} */
  let last;
  line.on("board", ({ board }) => (last = board?.task));
  line.changed.listen(() => (find("#assign").hidden = stages.length === 0 || Boolean(membership.task)));

  find("#assign").addEventListener("click", () => {
    // The same stages again let the class go on with what it has done.
    const goesOn = last?.lesson === lesson && last.stages.includes(workspace.stage?.id ?? "");
    const chosen = (goesOn && last?.stages) || stages.slice(stages.findIndex((stage) => stage === workspace.stage)).map(({ id }) => id);
    const kinds = findAll("#stages .stage-kind");
    fill(find("#assign-stages"), ...stages.map(({ id, title }, index) => html("label", {},
      html("input", { type: "checkbox", value: id, checked: chosen.includes(id) }), title, html("span", { class: "aside" }, kinds[index]?.textContent))));
    openDialog("#assign-dialog");
  });
  find("#confirm-assign").addEventListener("click", () => {
    const chosen = findAll("#assign-stages :checked").map((box) => /** @type {HTMLInputElement} */ (box).value);
    if (chosen.length === 0) return complain(t("class.assign.none"));
    if (!order(line, { type: "assign", task: { lesson, stages: chosen } })) return undefined;
    line.send({ type: "dismiss" });
    onAssigned();
    return /** @type {HTMLDialogElement} */ (find("#assign-dialog")).close();
  });
}
