// The one message under the picture.

import { fill, html } from "../dom.js";
import { find, t } from "../page.js";

/**
 * @typedef {object} Notice
 * @property {string} message
 * @property {"bad" | "warn" | "good" | "plain"} [tone]
 * @property {Record<string, () => unknown>} [actions] buttons by their labels
 */

/** @type {Notice | undefined} */
let shown;

/** @param {Notice} notice */
export function showNotice(notice) {
  shown = notice;
  const { message, tone = "bad", actions = {} } = notice;
  /** @param {() => unknown} [action] */
  const closeAnd = (action) => () => {
    hideNotice(notice);
    find("#scene").focus({ preventScroll: true });
    action?.();
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    html("button", { type: "button", class: "button small", onclick: closeAnd(action) }, label),
  );
  const close = html("button", {
    type: "button",
    class: "button small quiet",
    "data-icon": "close",
    "aria-label": t("app.dismiss"),
    onclick: closeAnd(),
  });
  fill(find("#notice"), html("div", { class: "note", "data-tone": tone }, html("p", {}, message), ...buttons, close));
  return notice;
}

/** @param {Notice | undefined} notice is hidden unless another has taken its place */
export function hideNotice(notice) {
  if (!notice || notice !== shown) return;
  shown = undefined;
  fill(find("#notice"));
}

/**
 * A mistake in the recipe, after its place.
 * @param {import("../types.js").Problem} problem
 */
export function placed({ file = "", line, message }) {
  if (!line) return file ? `${file}: ${message}` : message;
  return t(file ? "editor.problem.file" : "app.problem.recipe", { file, line, message });
}
