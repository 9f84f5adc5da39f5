import { find } from "../page.js";

/**
 * Opens a dialog, which its own button, Escape or a press outside it closes.
 * @param {string} selector
 */
export function openDialog(selector) {
  const dialog = /** @type {HTMLDialogElement} */ (find(selector));
  find(".dialog-close", dialog).onclick = () => dialog.close();
  dialog.onmousedown = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
  return dialog;
}
