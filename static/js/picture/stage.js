// The stage draws a frame: clients on the left, the tree on the right, wires between them and the rest below.

import { fill, html, setAttributes, setText } from "../dom.js";
import { byName, columns } from "./badge.js";
import { createClients } from "./clients.js";
import { createControls } from "./controls.js";
import { drawLegend } from "./legend.js";
import { createMembers } from "./members.js";
import { createMotion } from "./motion.js";
import { createPanel } from "./panel.js";
import { onResize, partList } from "./parts.js";
import { createQueue } from "./queue.js";
import { createTree } from "./tree.js";
import { createWires, findRoutes } from "./wires.js";

/** @import { Frame, Panel, Queue, Translate } from "../types.js" */
/** @import { Context } from "./parts.js" */

const mostCards = 6;
const narrowBelow = 33; // em
const tightest = 3;
const longName = 16; // letters, with the indentation
const longRow = 19; // letters of a label and a chip, which are too many for the room under the tree

/**
 * @param {HTMLElement} element
 * @param {object} options
 * @param {Translate} options.t
 * @param {(action: string) => void} [options.onAction]
 * @param {(path: string) => void} [options.onSelectNode]
 * @param {(name: string) => void} [options.onSelectClient]
 * @param {() => void} [options.onCramped] the picture scrolls even at its tightest
 */
export function createStage(element, { t, onAction, onSelectNode, onSelectClient, onCramped }) {
  const clients = createClients(t);
  const tree = createTree(t, redraw);
  const wires = createWires();
  const members = createMembers(t);
  const controls = createControls(t("picture.more"));
  const clock = html("span", { class: "pic-clock" });
  const zxid = html("span", { class: "pic-clock" });
  const queues = html("div", { class: "pic-queues" });
  const panels = html("div", { class: "pic-panels" });
  const legend = html("ul", { class: "pic-legend", "aria-label": t("picture.legend") });
  const left = html("div", { class: "pic-left" }, html("div", { class: "pic-heading" }, html("span", {}, t("picture.clients")), clock, controls.element), clients.element);
  const right = html("div", { class: "pic-right" }, html("div", { class: "pic-heading" }, html("span", {}, t("picture.znodes")), zxid), tree.element);
  const scene = html("div", { class: "pic-scene" }, wires.element, left, right);
  const sheet = html("div", { class: "pic-sheet" }, scene, members.element, queues, panels, legend);
  const root = html("div", { class: "pic-stage", onclick: click }, sheet);
  const drawQueues = partList(queues, (/** @type {Queue} */ queue) => queue.path, createQueue);
  const drawPanels = partList(panels, (/** @type {Panel} */ panel) => panel.id, createPanel);
  const motion = createMotion(root);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /** @type {{frame: Frame, readOnly: boolean} | undefined} */
  let shown;
  /** @type {{path?: string, client?: string}} */
  const selected = {};
  let room = { width: 0, height: 0, em: 0, narrow: false };
  let tightness = 0;
  let longNames = false; // once true it stays so, which keeps the tree in its place
  let longRows = false; // likewise for the panels

  /** @param {MouseEvent} event */
  function click(event) {
    const { action, path, select } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (action) return onAction?.(action);
    if (path) selected.path = path;
    else if (select) selected.client = select;
    else return;
    redraw();
    if (path) onSelectNode?.(path);
    else if (select) onSelectClient?.(select);
  }

  function redraw() {
    if (shown) draw(shown.frame, { readOnly: shown.readOnly });
  }

  /** Says whether the stage's box has changed since it was last measured. */
  function measure() {
    const em = parseFloat(getComputedStyle(root).fontSize);
    const { offsetWidth: width, offsetHeight: height } = root;
    const before = room;
    room = { width, height, em, narrow: width < narrowBelow * em };
    // A caption that takes one more line is no reason to start again from the roomiest layout.
    if (width !== before.width || em !== before.em || height > before.height + 4 * em) tightness = 0;
    return width !== before.width || em !== before.em || (height !== before.height && (height > before.height || overflows()));
  }

  function overflows() {
    return root.scrollHeight > root.clientHeight + 1;
  }

  /**
   * Tightens a picture that would scroll. It does not loosen again by itself, or it would jump from step to step.
   * @param {boolean} roomUnderTree for the panels
   */
  function fit(roomUnderTree) {
    for (; ; tightness++) {
      setAttributes(sheet, { "data-tight": tightness });
      const neighbour = roomUnderTree && tightness > 0 ? tree.element : queues;
      if (neighbour.nextElementSibling !== panels) neighbour.after(panels);
      legend.hidden = false;
      legend.hidden = tightness > 0 && overflows();
      if (!overflows()) return;
      if (tightness === tightest) return onCramped?.();
    }
  }

  /**
   * @param {Frame} frame
   * @param {{animate?: boolean, speed?: number, readOnly?: boolean}} [options]
   */
  function draw(frame, { animate = false, speed = 1, readOnly = false } = {}) {
    if (!shown) {
      fill(element, root);
      measure();
    }
    shown = { frame, readOnly };
    const moving = animate && !reducedMotion.matches;
    /** @type {Context} */
    const context = {
      t,
      readOnly,
      clients: byName(frame.clients),
      narrow: room.narrow,
      ensemble: Boolean(frame.members),
      crowd: (frame.clients?.length ?? 0) > mostCards,
    };
    motion.stop();
    longNames ||= (frame.nodes ?? []).some((node) => columns(node.name) + node.depth > longName);
    setAttributes(sheet, { "data-narrow": context.narrow, "data-crowd": context.crowd, "data-long-names": longNames, "data-moving": moving });

    const ports = clients.draw(frame, selected.client, context);
    const boxOf = tree.draw(frame, selected.path, context);
    members.draw(frame, context);
    drawQueues(frame.queues ?? [], context);
    drawPanels(frame.panels ?? [], context);
    controls.draw(frame.controls ?? [], 3, context);
    drawLegend(legend, frame, t);
    setText(clock, formatClock(frame.clock));
    setText(zxid, `zxid ${frame.zxid}`);
    longRows ||= hasLongRow(frame.panels ?? []);
    fit(!context.narrow && !longRows && treeIsShort(frame));

    const routes = findRoutes(frame, { scene, left, right }, ports, boxOf);
    const proposal = members.drawProposal(frame.commit);
    const drawn = wires.draw(routes, context);
    if (moving) motion.play(frame, speed, { scene, routes, wires: drawn, tags: ports.tags, proposal });
  }

  onResize(root, () => measure() && redraw());
  return { draw };
}

/**
 * Says whether the cards leave enough room under the tree for a panel of chips.
 * @param {Frame} frame
 */
function treeIsShort({ clients = [], nodes = [], panels = [] }) {
  return nodes.length + 2 <= 2 * Math.min(clients.length, mostCards) && panels.length === 1 && !panels[0]?.columns;
}

/** @param {Panel[]} panels */
function hasLongRow(panels) {
  const rows = panels.flatMap((panel) => panel.rows ?? []);
  const longestLabel = Math.max(...rows.map(({ label }) => columns(label)));
  return rows.some(({ cells = [] }) => cells.some(({ text }) => longestLabel + columns(text) >= longRow));
}

/** @param {number} milliseconds */
function formatClock(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
