/** @import {Workspace} from "../workbench/workspace.js" */

import { findAll } from "../page.js";

/**
 * The list of the lesson's runs.
 * @param {Workspace} workspace
 */
export function wireRuns(workspace) {
  for (const button of findAll("[data-run]")) {
    const name = button.dataset.run ?? "";
    button.addEventListener("click", () => workspace.openRun(name));
    workspace.run.changed.listen(() => button.setAttribute("aria-pressed", String(workspace.runName === name)));
  }
}
