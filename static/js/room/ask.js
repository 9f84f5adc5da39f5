import { setText } from "../dom.js";
import { find } from "../page.js";
import { openDialog } from "../workbench/dialog.js";

/**
 * Asks for one line in a dialog.
 * @param {"name" | "secret" | "consent"} what
 * @param {string} problem what was wrong with the last answer
 * @param {(answer: string) => void} onAnswer
 */
export function askFor(what, problem, onAnswer) {
  const dialog = openDialog(`#${what}-dialog`);
  const input = /** @type {HTMLInputElement} */ (find("input", dialog));
  setText(find(".note", dialog), problem);
  input.focus();
  input.select();
  find("form", dialog).onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onAnswer(input.value);
  };
}
