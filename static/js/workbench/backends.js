/** @import {Workspace} from "./workspace.js" */

import { find, findAll, page } from "../page.js";
import { keepConnected } from "../run/connection.js";
import { showNotice } from "./notice.js";

const pollInterval = 1000;
const observingInterval = 200; // a learner's own program does not wait for Step
const longestRun = 10_000; // trace.MaxActions

/**
 * The switch between the simulator in the page and the servers.
 * @param {Workspace} workspace
 */
export function wireBackends(workspace) {
  const { run } = workspace;
  const buttons = findAll("[data-backend]");
  for (const button of buttons) {
    const backend = page.backends.find(({ id }) => id === button.dataset.backend);
    button.addEventListener("click", () => {
      if (backend?.unavailable) showNotice({ tone: "plain", message: backend.unavailable });
      else if (backend) void workspace.useBackend(backend.id);
    });
  }
  workspace.changed.listen(() => {
    // Whoever has left the page's own simulator must see that, with the tools closed too.
    find("#backends").toggleAttribute("data-with-tools", workspace.backend === "page");
    for (const button of buttons) {
      button.setAttribute("aria-pressed", String(button.dataset.backend === workspace.backend));
    }
  });
  // Other programs fill a run by themselves, and the tree stays as it is when that starts over.
  run.changed.listen(() => {
    if (workspace.observing && run.ready && run.steps.length > longestRun) void workspace.rerun();
  });
  keepConnected(run, {
    interval: () => (workspace.observing ? observingInterval : pollInterval),
    // What other programs did cannot be replayed.
    reopen: () => (workspace.observing ? workspace.rerun() : run.reopen()),
  });
}
