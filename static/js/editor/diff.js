// Shows how one recipe differs from another, line by line.

import { fill, html } from "../dom.js";
import { languageOf, listingOf } from "../java/project.js";
import { drawCode, highlight } from "./highlight.js";

/** @import { Translate } from "../types.js" */
/** @typedef {{kind: "same" | "removed" | "added", index: number}} Change index is the line in the old text if removed, else in the new */

const contextLines = 3;
const tags = /** @type {const} */ ({ same: "span", removed: "del", added: "ins" });

/**
 * Finds the fewest changes, by the longest common subsequence.
 * @param {string[]} before
 * @param {string[]} after
 */
export function compare(before, after) {
  const stride = after.length + 1;
  const common = new Uint16Array((before.length + 1) * stride);
  /** @type {(i: number, j: number) => number} how many lines the two share from i and j on */
  const shared = (i, j) => common[i * stride + j] ?? 0;
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      common[i * stride + j] = before[i] === after[j] ? shared(i + 1, j + 1) + 1 : Math.max(shared(i + 1, j), shared(i, j + 1));
    }
  }
  /** @type {Change[]} */
  const changes = [];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (before[i] === after[j]) {
      changes.push({ kind: "same", index: j++ });
      i++;
    } else if (i < before.length && (j === after.length || shared(i + 1, j) >= shared(i, j + 1))) {
      changes.push({ kind: "removed", index: i++ });
    } else {
      changes.push({ kind: "added", index: j++ });
    }
  }
  return changes;
}

/**
 * @param {HTMLElement} element
 * @param {string} before
 * @param {string} after
 * @param {Translate} t
 */
export function drawDiff(element, before, after, t) {
  const [oldText = "", newText = ""] = [before, after].map((recipe) => listingOf(recipe).replace(/\r\n?/g, "\n").trimEnd());
  const changes = compare(oldText.split("\n"), newText.split("\n"));
  const [oldLines, newLines] = [highlight(oldText, languageOf(before)), highlight(newText, languageOf(after))];
  /** @param {Change} change */
  const row = ({ kind, index }) => html("div", { class: "ed-change", "data-change": kind },
    html("span", { class: "ed-number" }, String(index + 1)),
    html("span", { class: "ed-sign" }, { same: "", removed: "−", added: "+" }[kind]),
    drawCode(html(tags[kind]), (kind === "removed" ? oldLines : newLines)[index] ?? []));

  /** @type {{far: boolean, rows: HTMLElement[]}[]} */
  const runs = [];
  changes.forEach((change, index) => {
    const far = changes.slice(Math.max(0, index - contextLines), index + contextLines + 1).every(({ kind }) => kind === "same");
    if (runs.at(-1)?.far !== far) runs.push({ far, rows: [] });
    runs.at(-1)?.rows.push(row(change));
  });
  /** @param {Change["kind"]} kind */
  const count = (kind) => changes.filter((change) => change.kind === kind).length;
  const summary = oldText === newText ? t("editor.diff.same") : t("editor.diff.summary", { removed: count("removed"), added: count("added") });
  fill(element, html("div", { class: "ed-diff", tabindex: 0, role: "group", "aria-label": t("editor.diff.label") },
    html("p", {}, summary),
    ...runs.flatMap(({ far, rows }) =>
      (far && rows.length > contextLines ? html("details", {}, html("summary", {}, t("editor.diff.unchanged", { count: rows.length })), ...rows) : rows))));
}
