/** @import {Scene} from "./scene.js" */
/** @import {Workspace} from "./workspace.js" */

import { find } from "../page.js";

/**
 * The timeline gives its room to a picture that would otherwise scroll, until the learner opens or closes it.
 * @param {Workspace} workspace
 * @param {Scene} scene
 */
export function wireTimelineFold(workspace, scene) {
  const button = find("#fold-timeline");
  let chosen = false;
  let subject = "";
  /** @param {boolean} open */
  const show = (open) => button.setAttribute("aria-expanded", String(open));

  button.addEventListener("click", () => {
    chosen = true;
    show(button.ariaExpanded !== "true");
  });
  scene.cramped.listen(() => chosen || show(false));
  workspace.changed.listen(() => {
    const next = JSON.stringify([workspace.stage?.id, workspace.variant, workspace.params]);
    if (next !== subject && !chosen) show(true);
    subject = next;
  });
}
