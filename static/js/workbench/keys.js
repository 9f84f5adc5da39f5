/** @import {Player} from "../run/player.js" */
/** @import {Run} from "../run/run.js" */

import { find } from "../page.js";

/**
 * The keys that drive a run from anywhere in the page. A clicker sends PageDown and PageUp, or the arrows.
 * @param {Run} run
 * @param {Player} player
 */
export function wireKeys(run, player) {
  const step = () => find("#step").click();
  const back = () => find("#back").click();
  /** @param {number} position */
  const seek = (position) => {
    player.pause();
    void run.seek(position);
  };
  /** @type {Record<string, () => void>} */
  const always = {
    ArrowRight: step,
    ArrowLeft: back,
    Home: () => seek(0),
    End: () => seek(run.view?.length ?? 0),
    " ": () => player.toggle(),
  };
  /** @type {Record<string, () => void>} */
  const presenting = { ...always, PageDown: step, ArrowDown: step, PageUp: back, ArrowUp: back };

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const command = (document.documentElement.dataset.mode === "present" ? presenting : always)[event.key];
    if (!command || takesKey(/** @type {Element} */ (event.target), event.key)) return;
    event.preventDefault();
    command();
  });
}

/**
 * @param {Element} target
 * @param {string} key
 */
function takesKey(target, key) {
  if (key.startsWith("Page")) return false; // a clicker must work even after the scrubber was touched
  if (target.closest("input, textarea, select, dialog, [contenteditable]")) return true;
  return key === " " && target.closest("button, summary, [role=button]") !== null;
}
