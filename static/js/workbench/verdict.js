// The cards that tell what a search has found.

/** @import {Finding, Verdict} from "../types.js" */

import { html } from "../dom.js";
import { t } from "../page.js";

/**
 * @param {Verdict} verdict
 * @param {HTMLElement | false} action
 */
export function verdictCard({ result, summary, explanation, pattern, lesson }, action) {
  return html(
    "div",
    { class: "card", "data-result": result, "data-tone": { fails: "bad", holds: "good" }[result] ?? "warn" },
    html("strong", { class: "card-title" }, t(`app.finder.${result}`)),
    explanation && html("p", { class: "explanation" }, explanation),
    patternOf({ pattern, lesson }),
    html("p", { class: "aside" }, summary),
    action,
  );
}

/**
 * A failure of another check stays folded, so that the first one keeps the learner's eye.
 * @param {Finding} finding
 * @param {HTMLElement} action
 */
export function otherFinding({ check, summary, explanation, pattern, lesson }, action) {
  return html("details", { class: "finding", "data-check": check },
    html("summary", {}, summary), html("p", { class: "explanation" }, explanation), patternOf({ pattern, lesson }), action);
}

/**
 * Only Java's findings have a pattern, and Java runs in the sandbox, which the link starts from.
 * @param {Partial<Finding>} finding
 */
function patternOf({ pattern, lesson }) {
  const link = lesson && html("a", { href: `../lessons/${encodeURIComponent(lesson)}/`, target: "_blank" }, t("app.finder.lesson"));
  return pattern && html("p", { class: "explanation pattern" }, pattern, " ", link);
}

/** @param {string} message */
export function problemCard(message) {
  const title = html("strong", { class: "card-title" }, t("app.finder.problem"));
  return html("div", { class: "card", "data-result": "problem", "data-tone": "plain" }, title, html("p", {}, message));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function smallButton(label, onclick) {
  return html("button", { type: "button", class: "button small", onclick }, label);
}
