// What each server has on disk: its two epochs and its log, lined up with the others'.

/** @import {Cluster, Entry, Server} from "../types.js" */
/** @import {Hooks} from "./picture.js" */

import { colorOf, html, reconcile, setAttributes, setText } from "../dom.js";
import { find } from "../page.js";

const states = ["logged", "committed", "truncated"];

/** @param {Hooks} hooks */
export function createLogs({ t }) {
  const rows = html("tbody");
  /** @param {string} name */
  const heading = (name) => html("th", { scope: "col", title: t(`ring.logs.${name}.hint`) }, t(`ring.logs.${name}`));
  const scroller = html("div", { class: "zab-grid", tabindex: 0, role: "group", "aria-label": t("ring.logs") },
    html("table", {}, html("thead", {}, html("tr", {}, ...["server", "accepted", "current", "log"].map(heading))), rows));
  const legend = html("span", { class: "zab-legend" }, ...states.map((state) =>
    html("span", {}, html("i", { class: "zab-entry", "data-state": state, "data-color": 0 }), t(`ring.logs.${state}`))));
  const element = html("section", { class: "zab-logs" }, html("header", {}, html("h2", { class: "label" }, t("ring.logs")), legend), scroller);
  let longest = 0;

  /** @param {Server} server */
  const createRow = ({ id }) => html("tr", {},
    html("th", { scope: "row" }, html("span", { class: "zab-id" }, String(id))),
    html("td", { class: "zab-accepted" }), html("td", { class: "zab-current" }), html("td", {}, html("div", { class: "zab-entries" })));

  /** @param {Entry} entry */
  const createEntry = ({ value, zxid, epoch }) =>
    html("span", { class: "zab-entry", role: "img", "data-color": colorOf({ color: Math.max(0, epoch - 1) }) }, html("b", {}, value), html("small", {}, zxid));

  /** @param {Cluster} cluster */
  function draw({ servers }) {
    reconcile(rows, servers, ({ id }) => id, createRow, (row, { role, serving, acceptedEpoch, currentEpoch, log = [] }) => {
      setAttributes(row, { "data-role": role, "data-serving": serving });
      setText(find(".zab-accepted", row), String(acceptedEpoch));
      setText(find(".zab-current", row), String(currentEpoch));
      reconcile(find(".zab-entries", row), log, ({ zxid, value }) => `${zxid} ${value}`, createEntry,
        (cell, { state, title }) => setAttributes(cell, { "data-state": state, "aria-label": title, title }));
    });
    // Every cell is as wide as the widest needs, or the rows would not line up.
    const letters = Math.max(5, ...servers.flatMap(({ log = [] }) => log.map(({ value, zxid }) => value.length + zxid.length)));
    scroller.style.setProperty("--cell", `${0.625 + 0.45 * letters}em`);
    const length = Math.max(...servers.map(({ log = [] }) => log.length));
    if (length > longest) scroller.scrollLeft = scroller.scrollWidth;
    longest = length;
  }

  return { element, draw };
}
