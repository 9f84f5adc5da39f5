/** @import {Line} from "./line.js" */
/** @import {RoomRequest} from "./messages.js" */

import { setText } from "../dom.js";
import { find, findAll, t } from "../page.js";

const readingTime = 10_000;
let timer = 0;

/**
 * Says that something was not done: in the dialog that is open, or else under the room's bar.
 * @param {string} message none takes the last one away
 * @param {{lasts?: boolean}} [options] it stays until the next
 */
export function complain(message, { lasts = false } = {}) {
  for (const note of findAll(".room-problem p")) setText(note, "");
  setText(document.querySelector("dialog[open] .room-problem p") ?? find("#room .room-problem p"), message);
  clearTimeout(timer);
  if (message && !lasts) timer = window.setTimeout(complain, readingTime, "");
}

/**
 * Sends what someone has pressed a button for, or says that it could not be sent.
 * @param {Line} line
 * @param {RoomRequest} request
 */
export function order(line, request) {
  const isSent = line.send(request);
  complain(isSent ? "" : t("class.offline"));
  return isSent;
}
