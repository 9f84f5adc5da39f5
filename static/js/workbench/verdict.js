// The cards that tell what a search has found.

/** @import {Finding, Verdict} from "../types.js" */

import { html } from "../dom.js";
import { t } from "../page.js";

/**
 * @param {Verdict} verdict
 * @param {HTMLElement | false} action
 */
export function verdictCard(verdict, action) {
  const { result, summary } = verdict;
  return html(
    "div",
    { class: "card", "data-result": result, "data-tone": { fails: "bad", holds: "good" }[result] ?? "warn" },
    html("strong", { class: "card-title" }, t(`app.finder.${result}`)),
    ...storyOf(verdict),
    html("p", { class: "aside" }, summary),
    action,
  );
}

/**
 * A further finding stays folded, so that the first one keeps the learner's eye.
 * @param {Finding} finding
 * @param {HTMLElement} action
 */
export function otherFinding(finding, action) {
  const title = finding.patterns?.[0]?.title ?? finding.summary;
  return html("details", { class: "finding", "data-check": finding.check }, html("summary", {}, title), ...storyOf(finding), action);
}

/**
 * Only Java's findings have more than an explanation. They are in the sandbox, which a lesson's link starts from.
 * @param {Finding} finding
 */
function storyOf({ explanation, patterns = [], accounts = [] }) {
  return [
    ...patterns.map(({ id, title, text, lesson }) =>
      html("p", { class: "explanation", "data-pattern": id },
        html("strong", {}, title), "\n", text, " ",
        html("a", { href: `../lessons/${encodeURIComponent(lesson)}/`, target: "_blank" }, t("app.finder.lesson")))),
    explanation && html("p", { class: "explanation" }, explanation),
    accounts.length > 0 && html("details", { class: "accounts", open: patterns.length === 0 },
      html("summary", {}, t("app.finder.accounts")),
      ...accounts.map(({ knew, truth }) => html("p", { class: "explanation" }, knew, " ", truth && html("em", {}, truth)))),
  ];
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
