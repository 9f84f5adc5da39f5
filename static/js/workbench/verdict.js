// The cards that tell what a search has found.

/** @import {Finding, Verdict} from "../types.js" */

import { fill, html, reconcile, setAttributes, setText } from "../dom.js";
import { page, t } from "../page.js";

/**
 * For a search that has found nothing.
 * @param {Verdict} verdict
 * @param {HTMLElement | false} action
 */
export function verdictCard({ result, summary, caveat, notes = [] }, action) {
  return card(result, caveat && html("p", { class: "explanation" }, caveat), ...[summary, ...notes].map(aside), action);
}

/**
 * For a fix that has passed. What was searched is one click away, since its terms are the finder's and not the lesson's,
 * except on ZAB.
 * @param {Verdict} verdict
 */
export function proofCard({ summary, caveat, notes = [] }) {
  return card("holds", html("p", { class: "explanation" }, t("app.finder.proved")), caveat && html("p", { class: "explanation" }, caveat),
    html("details", { class: "accounts", open: page.lesson.code === "zab" }, html("summary", {}, t("app.finder.searched")), ...[summary, ...notes].map(aside)));
}

/** @param {string} line */
function aside(line) {
  return html("p", { class: "aside" }, line);
}

/**
 * Tells one finding at a time. Once there are several, it lists them above that.
 * @param {(finding: Finding) => HTMLElement} actionsFor
 * @param {(finding: Finding) => unknown} onChoose
 * @param {string[]} [notes] about them all
 */
export function createFindingsCard(actionsFor, onChoose, notes = []) {
  const count = html("p", { class: "aside", id: "findings-count" });
  const list = html("div", { class: "findings", role: "group", "aria-labelledby": "findings-count" });
  const story = html("div", { class: "finding" });
  /** @param {Finding} finding */
  const keyOf = ({ check, trace }) => `${check}\n${trace}`;
  /** @type {Finding[]} */
  let all = [];
  let chosen = "";

  /** @param {Finding} finding */
  function tell(finding) {
    chosen = keyOf(finding);
    story.dataset.check = finding.check;
    fill(story, ...storyOf(finding), ...[finding.summary, ...notes].map(aside), actionsFor(finding));
  }

  /** @param {Finding} finding */
  function choose(finding) {
    tell(finding);
    draw(all);
    onChoose(finding);
  }

  /** @param {Finding[]} findings */
  function draw(findings) {
    all = findings;
    if (all[0] && !all.some((finding) => keyOf(finding) === chosen)) tell(all[0]);
    count.hidden = list.hidden = all.length < 2;
    setText(count, all.length < 2 ? "" : t("app.finder.several", { count: all.length }));
    reconcile(list, all.length < 2 ? [] : all, keyOf,
      (finding) => html("button", { type: "button", class: "choice", "data-check": finding.check, onclick: () => choose(finding) }, finding.title),
      (button, finding) => setAttributes(button, { "aria-pressed": String(keyOf(finding) === chosen) }));
  }

  return { element: card("fails", count, list, story), draw };
}

/**
 * @param {string} result
 * @param {(HTMLElement | string | false | undefined)[]} parts
 */
function card(result, ...parts) {
  const title = html("strong", { class: "card-title" }, t(`app.finder.${result}`));
  return html("div", { class: "card", "data-result": result, "data-tone": { fails: "bad", holds: "good", unknown: "warn" }[result] ?? "plain" }, title, ...parts);
}

/**
 * Only Java's findings have more than an explanation.
 * @param {Finding} finding
 */
function storyOf({ explanation, patterns = [], accounts = [] }) {
  return [
    ...patterns.map(({ id, title, text, lesson }) =>
      html("p", { class: "explanation", "data-pattern": id },
        html("strong", {}, title), " ", text, " ",
        lesson !== page.lesson.id && html("a", { href: `${page.lesson.id ? "../" : "../lessons/"}${encodeURIComponent(lesson)}/`, target: "_blank" }, t("app.finder.lesson")))),
    explanation && html("p", { class: "explanation" }, explanation),
    accounts.length > 0 && html("details", { class: "accounts", open: patterns.length === 0 },
      html("summary", {}, t("app.finder.accounts")),
      ...accounts.map(({ knew, truth }) => html("p", { class: "explanation" }, knew, " ", truth && html("em", {}, truth)))),
  ];
}

/**
 * A finding in the code as it was before an edit. It says nothing of the present code.
 * @param {Finding} finding
 */
export function earlierFindingCard({ explanation = "" }) {
  return html("div", { class: "card", "data-tone": "plain", "data-earlier": true },
    html("span", { class: "label" }, t("app.finder.earlier")), html("p", { class: "explanation" }, explanation));
}

/** @param {string} message */
export function problemCard(message) {
  return card("problem", html("p", {}, message));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function smallButton(label, onclick) {
  return html("button", { type: "button", class: "button small", onclick }, label);
}
