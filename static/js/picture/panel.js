// A lesson's own picture: rows of chips, or a table.

import { fill, html } from "../dom.js";
import { breakable, outdated } from "./parts.js";

/** @import { Cell, Panel, Translate } from "../types.js" */
/** @import { Context } from "./parts.js" */

/** @param {Panel} first */
export function createPanel({ id }) {
  const element = html("div", { class: "pic-panel", "data-panel": id });

  /**
   * @param {Panel} panel
   * @param {Context} context
   */
  function draw(panel, { t }) {
    if (!outdated(element, panel)) return;
    element.toggleAttribute("data-table", Boolean(panel.columns));
    const body = panel.columns ? table(panel) : chips(panel, t);
    fill(element, html("div", { class: "pic-heading" }, html("span", {}, panel.title)), panel.rows ? body : nothing(t));
  }

  return { element, draw };
}

/** @param {Translate} t */
function nothing(t) {
  return html("span", { class: "pic-note" }, t("picture.nothing"));
}

/** @param {Cell} cell */
function chip({ text, tone }) {
  return text && html("span", { class: "pic-cell", "data-tone": tone }, ...breakable(text));
}

/**
 * @param {Panel} panel
 * @param {Translate} t
 */
function chips({ rows = [] }, t) {
  return html("dl", {}, ...rows.flatMap(({ label, cells }) => [html("dt", {}, label), html("dd", {}, ...(cells?.map(chip) ?? [nothing(t)]))]));
}

/** @param {Panel} panel */
function table({ title, columns = [], rows = [] }) {
  // The columns may or may not name the labels' own.
  const widest = Math.max(...rows.map((row) => row.cells?.length ?? 0));
  const headings = columns.length > widest ? columns : ["", ...columns];
  return html("table", { "aria-label": title },
    html("thead", {}, html("tr", {}, ...headings.map((text) => (text ? html("th", { scope: "col" }, ...breakable(text)) : html("td"))))),
    html("tbody", {}, ...rows.map(({ label, cells = [] }) =>
      html("tr", {}, html("th", { scope: "row" }, ...breakable(label)), ...cells.map((cell) => html("td", {}, chip(cell)))))));
}
