// The tree of znodes.

import { colorOf, fill, html, reconcile, setAttributes, setText } from "../dom.js";
import { badge } from "./badge.js";
import { foldTree } from "./fold.js";
import { breakable, oneTabStop, outdated } from "./parts.js";

/** @import { Client, Frame, Translate, Znode } from "../types.js" */
/** @import { TreeRow } from "./fold.js" */
/** @import { Context } from "./parts.js" */

const unfoldBy = 100;
// Deeper nodes are indented no further and say their depth, or a long chain would leave no room for names.
const deepestIndent = 6;

/**
 * @param {Translate} t
 * @param {() => void} redraw
 */
export function createTree(t, redraw) {
  const element = html("div", { class: "pic-tree", "aria-label": t("picture.znodes") });
  const refreshTabStop = oneTabStop(element);
  /** @type {Map<string, number>} */
  const opened = new Map();

  /**
   * @param {TreeRow} row
   * @param {boolean} isPlain a node can then be clicked, but is not one more control for a newcomer to pass
   */
  function createRow({ node, parent }, isPlain) {
    if (node && isPlain) return html("div", { class: "pic-branch" }, html("div", { class: "pic-node", "data-path": node.path }));
    const unfold = () => {
      opened.set(parent, (opened.get(parent) ?? 0) + unfoldBy);
      redraw();
    };
    const box = html("button", node ? { class: "pic-node", "data-path": node.path } : { class: "pic-fold", onclick: unfold });
    return html("div", { class: "pic-branch" }, setAttributes(box, { type: "button", tabindex: -1 }));
  }

  /**
   * @param {Frame} frame
   * @param {{selected?: string, pointedAt?: string}} paths
   * @param {Context} context
   * @returns {(path: string | undefined) => Element | undefined} finds the box of a path, or of its nearest ancestor
   */
  function draw({ nodes = [], flights = [] }, { selected, pointedAt }, context) {
    const pinned = [selected, pointedAt, ...flights.map((flight) => flight.path), ...nodes.filter((node) => node.change).map((node) => node.path)];
    const { rows, rowOf } = foldTree(nodes, { siblings: context.crowd ? 4 : 12, pinned: pinned.flatMap((path) => path || []), opened });
    const hadFocus = element.contains(document.activeElement);
    const writer = context.clients.get(flights.find((flight) => flight.kind === "request")?.client ?? "");
    const guides = guidesOf(rows);
    const isPlain = Boolean(context.offered);
    setAttributes(element, { role: isPlain ? "group" : "toolbar", "aria-orientation": !isPlain && "vertical" });
    const branches = reconcile(element, rows, (row) => `${isPlain} ${row.key}`, (row) => createRow(row, isPlain), (branch, row, index) => {
      const box = /** @type {HTMLElement} */ (branch.lastElementChild);
      drawGuides(branch, guides[index] ?? []);
      if (row.node) drawNode(box, row.node, row.node.path === selected, writer, context);
      else setText(box, t("picture.more-nodes", { count: row.hidden }));
    });
    refreshTabStop();
    if (hadFocus && !element.contains(document.activeElement)) element.querySelector("button")?.focus({ preventScroll: true });

    return (path = "/") => {
      while (path && !rowOf.has(path)) path = path.slice(0, Math.max(0, path.lastIndexOf("/")));
      return branches.get(`${isPlain} ${rowOf.get(path || "/")?.key}`)?.lastElementChild ?? undefined;
    };
  }

  return { element, draw };
}

/**
 * The pieces of line to the left of each row: "pass" │, "tee" ├, "end" └ or "none".
 * @param {TreeRow[]} rows
 */
function guidesOf(rows) {
  /** @type {boolean[]} whether a later row hangs on the line at each depth */
  const continues = [];
  return rows.toReversed().map((row) => {
    const depth = Math.min(row.depth, deepestIndent);
    const guides = Array.from({ length: depth }, (_, level) => {
      if (level < depth - 1) return continues[level] ? "pass" : "none";
      return continues[level] ? "tee" : "end";
    });
    continues.length = depth;
    if (depth) continues[depth - 1] = true;
    return guides;
  }).reverse();
}

/**
 * @param {HTMLElement} branch
 * @param {string[]} guides
 */
function drawGuides(branch, guides) {
  if (!outdated(branch, guides)) return;
  for (const old of branch.querySelectorAll(":scope > i")) old.remove();
  branch.prepend(...guides.map((guide) => html("i", { "data-guide": guide })));
}

/**
 * @param {HTMLElement} box
 * @param {Znode} node
 * @param {boolean} selected
 * @param {Client | undefined} writer lends its colour to the nodes that it has just changed
 * @param {Context} context
 */
function drawNode(box, node, selected, writer, { clients, t, offered }) {
  const owner = clients.get(node.owner ?? "");
  setAttributes(box, {
    title: node.path,
    "aria-pressed": !offered && String(selected),
    "aria-description": [node.path, node.owner && t("picture.owner", { name: node.owner })].filter(Boolean).join(", "),
    "data-kind": node.kind,
    "data-owner": node.owner,
    "data-change": node.change,
    "data-absent": node.absent,
    "data-color": colorOf(owner ?? (node.change ? writer : undefined)),
  });
  if (!outdated(box, [node.data, node.note, node.owner, owner?.color])) return;
  fill(box,
    node.depth > deepestIndent && html("span", { class: "pic-note" }, t("picture.depth", { depth: node.depth })),
    html("span", { class: "pic-name" }, ...breakable(node.name || "/")),
    node.data !== undefined && (node.data || node.depth > 0) && html("span", { class: "pic-data" }, node.data),
    node.depth > 0 && html("span", { class: "pic-about" }, html("span", { class: "pic-note" }, node.note), node.owner && badge(owner, node.owner)));
}
