// What a card's buttons do. A fault waits for a confirmation.

import { setText } from "../dom.js";
import { find, messageOf, t } from "../page.js";
import { openDialog } from "../workbench/dialog.js";

/** @import { Client, ProgramAction } from "../types.js" */
/** @import { Source } from "./source.js" */

/**
 * @param {Source} source
 * @param {string} action a control's: "VERB SESSION"
 * @param {Client[]} clients
 * @returns {Promise<unknown>} settles once the action is done, or never if it is called off
 */
export function perform(source, action, clients) {
  const [verb = "", session = ""] = action.split(" ");
  if (verb === "resume") return source.act({ verb, session });
  const client = clients.find(({ controls }) => controls?.some((control) => control.action === action));
  const name = client?.name ?? "";

  return new Promise((resolve) => {
    /** @type {(dialog: HTMLDialogElement, wish: ProgramAction) => void} */
    const submit = (dialog, wish) => void source.act(wish).then(
      () => resolve(dialog.close()),
      (error) => setText(find(".note[data-tone=bad]", dialog), messageOf(error)));

    if (verb === "name") {
      const input = /** @type {HTMLInputElement} */ (find("#name"));
      input.value = name;
      setText(find("#naming-problem"), "");
      const dialog = openDialog("#naming");
      input.select();
      find("form", dialog).onsubmit = (event) => {
        event.preventDefault();
        submit(dialog, { verb, session, name: input.value });
      };
      return;
    }
    setText(find("#confirm-effect"), t(`programs.confirm.${verb}`, { name }));
    setText(find("#confirm-yes"), t(`programs.control.${verb}.title`, { name }));
    setText(find("#confirm-problem"), "");
    const dialog = openDialog("#confirm");
    find("#confirm-no").onclick = () => dialog.close();
    find("#confirm-yes").onclick = () => submit(dialog, { verb, session, confirmed: true });
  });
}
