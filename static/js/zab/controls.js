/** @import {Control} from "../types.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";

/**
 * Gives an element a button for each control. One that has no action keeps its place, and is switched off.
 * @param {HTMLElement} element
 * @param {Control[]} controls
 * @param {(action: string) => void} onAction
 */
export function drawControls(element, controls, onAction) {
  /** @param {MouseEvent} event */
  const onclick = ({ currentTarget }) => {
    const { action } = /** @type {HTMLElement} */ (currentTarget).dataset;
    if (action) onAction(action);
  };
  reconcile(element, controls, ({ kind }, index) => `${index} ${kind}`,
    ({ kind }) => html("button", { type: "button", class: "button small", "data-kind": kind, onclick }),
    (button, { action, label, title }) => {
      setAttributes(button, { "data-action": action || null, "aria-disabled": !action && "true", title });
      setText(button, label);
    });
}
