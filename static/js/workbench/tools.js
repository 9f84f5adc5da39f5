// A lesson keeps the shell, the details, the timeline and the backends behind one button. The sandbox always has them.

import { setAttributes } from "../dom.js";
import { load, save } from "../saved/storage.js";
import { Signal } from "../signal.js";

const button = document.querySelector("#tools");
let isShellNeeded = false;

export const tools = {
  changed: new Signal(),
  areOpen: !button || new URLSearchParams(location.search).has("tools") || load("sessionStorage", "tools")?.open === true,

  /** Whether the shell and its neighbours are in sight. */
  get hasInspector() {
    return tools.areOpen || isShellNeeded;
  },

  /** @param {boolean} open */
  setOpen(open) {
    if (open === tools.areOpen) return;
    tools.areOpen = open;
    save("sessionStorage", "tools", { open });
    const address = new URL(location.href);
    address.searchParams.delete("tools");
    history.replaceState(null, "", address);
    draw();
  },

  /** @param {boolean} isNeeded */
  setShellNeeded(isNeeded) {
    if (isNeeded === isShellNeeded) return;
    isShellNeeded = isNeeded;
    draw();
  },
};

function draw() {
  setAttributes(document.body, { "data-tools": tools.areOpen, "data-shell-needed": isShellNeeded });
  button?.setAttribute("aria-pressed", String(tools.areOpen));
  tools.changed.emit();
}

button?.addEventListener("click", () => tools.setOpen(!tools.areOpen));
draw();
