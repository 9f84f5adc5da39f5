// The servers in their ring, with the links between them. packets.js draws what travels on those.

/** @import {Cluster, Link, Server} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Hooks, Pace} from "./picture.js" */

import { html, reconcile, setAttributes, setText, svg } from "../dom.js";
import { find } from "../page.js";
import { keyOfLink } from "./card.js";
import { along, headingOf, layoutOf } from "./geometry.js";
import { createPackets } from "./packets.js";

/** @param {Hooks} hooks */
export function createRing({ t, opens, onCramped }) {
  const wires = svg("svg", { class: "zab-links", "aria-hidden": "true" });
  const servers = html("div", { class: "zab-servers" });
  const packets = createPackets(opens);
  const drawing = html("div", {}, wires, packets.element, servers);
  const element = html("div", { class: "zab-ring", role: "group", "aria-label": t("ring.title") }, drawing);
  /** @type {Cluster | undefined} */
  let shown;
  let room = { width: 0, height: 0, em: 16 };
  let layout = layoutOf(3, room);
  /** @type {Map<string | number, HTMLElement>} */
  let elements = new Map();

  /** @param {Server} server */
  const createServer = ({ id }) => {
    const button = html("button", { type: "button", "aria-haspopup": "dialog", ...opens(`server ${id}`) },
      svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("circle", { class: "zab-timer", cx: 20, cy: 20, r: 18.5, pathLength: 1 })),
      html("b", {}, String(id)));
    return html("div", { class: "zab-server", "data-server": id }, button,
      html("div", { class: "zab-words", "aria-hidden": "true" }, html("b"), html("span", { class: "zab-vote" }), html("span", { class: "zab-epochs" })),
      html("span", { class: "zab-call", "aria-hidden": "true" }));
  };

  /** @param {Link} link */
  const createLink = (link) =>
    svg("g", { class: "zab-link", ...opens(keyOfLink(link)) },
      svg("line", { class: "zab-link-reach" }), svg("line", { class: "zab-link-line" }),
      svg("path", { class: "zab-link-cut", "data-to": "a" }), svg("path", { class: "zab-link-cut", "data-to": "b" }));

  /** @param {number} id */
  const at = (id) => layout.corners[id - 1] ?? { x: 0, y: 0, words: "below" };

  /**
   * Sets messages and timers going.
   * @param {Cluster} cluster
   * @param {Pace} pace
   */
  function move(cluster, pace) {
    const isResized = cluster.servers.length !== layout.corners.length;
    shown = cluster;
    if (isResized) arrange();
    elements = reconcile(servers, cluster.servers, ({ id }) => id, createServer, (server, each) => {
      Object.assign(server.style, { left: `${at(each.id).x}px`, top: `${at(each.id).y}px` });
      setAttributes(server, { "data-words": at(each.id).words });
      drainTimer(find(".zab-timer", server), each, pace);
    });
    packets.draw(cluster.packets ?? [], layout, room.em * layout.scale, pace);
  }

  /** Shows what has come of that. */
  function change() {
    for (const server of shown?.servers ?? []) {
      const epochs = layout.isTerse ? t("ring.epochs", { accepted: server.acceptedEpoch, current: server.currentEpoch }) : server.epochs;
      drawServer(/** @type {HTMLElement} */ (elements.get(server.id)), server, epochs);
    }
    reconcile(wires, shown?.links ?? [], keyOfLink, createLink, (group, link) => drawLink(group, link, at(link.a), at(link.b), room.em * layout.scale));
  }

  function arrange() {
    layout = layoutOf(shown?.servers.length ?? 3, room);
    drawing.style.fontSize = `${layout.scale}em`;
    setAttributes(drawing, { "data-terse": layout.isTerse });
    // Not from within the observer, which would then have to run again.
    if (room.width > 0 && layout.scale < 1) requestAnimationFrame(onCramped);
  }

  new ResizeObserver(() => {
    room = { width: element.clientWidth, height: element.clientHeight, em: parseFloat(getComputedStyle(element).fontSize) };
    arrange();
    if (!shown) return;
    move(shown, { duration: 0, turn: 0 });
    change();
  }).observe(element);
  return { element, move, change };
}

/**
 * @param {HTMLElement} element
 * @param {Server} server
 * @param {string} shownEpochs
 */
function drawServer(element, { role, serving, acted, label, vote = "", epochs, timer, call, card }, shownEpochs) {
  setAttributes(element, { "data-role": role, "data-serving": serving, "data-acted": acted });
  setAttributes(find("button", element), { "aria-label": [card.title, vote, epochs].filter(Boolean).join(". "), title: timer?.label });
  setText(find(".zab-words b", element), label);
  setText(find(".zab-vote", element), vote);
  setText(find(".zab-epochs", element), shownEpochs);
  setText(setAttributes(find(".zab-call", element), { "data-tone": call?.tone }), call?.text ?? "");
}

/**
 * The arc drains to what is left. A timer that has run out drains to its end first, and one that is set again starts full.
 * @param {SVGElement} arc
 * @param {Server} server
 * @param {Pace} pace
 */
function drainTimer(arc, { timer, timedOut }, { duration, turn }) {
  const [before, after] = [Number.parseFloat(arc.style.strokeDashoffset), 1 - (timer?.left ?? 0)];
  const isSame = arc.dataset.timer === (timer?.id ?? "");
  arc.dataset.timer = timer?.id ?? "";
  arc.style.strokeDashoffset = String(after);
  for (const animation of arc.getAnimations()) animation.cancel();
  if (duration === 0 || Number.isNaN(before) || (before === after && !timedOut)) return;
  const spent = isSame ? [before, after] : [before, timedOut ? 1 : before, timer ? 0 : 1, after];
  arc.animate({ strokeDashoffset: spent.map(String), offset: isSame ? [0, 1] : [0, turn, turn, 1] }, duration);
}

/**
 * A cut is an arrow that ends at a bar, just before the server that hears nothing.
 * @param {SVGElement} group
 * @param {Link} link
 * @param {Point} a
 * @param {Point} b
 * @param {number} em
 */
function drawLink(group, { connected, cutToA, cutToB }, a, b, em) {
  setAttributes(group, { "data-connected": connected, "data-cut": cutToA && cutToB ? "both" : (cutToA || cutToB) && "one" });
  for (const line of group.querySelectorAll("line")) setAttributes(line, { x1: a.x, y1: a.y, x2: b.x, y2: b.y });
  for (const [end, isCut, from, to] of /** @type {const} */ ([["a", cutToA, b, a], ["b", cutToB, a, b]])) {
    const { x, y } = along(from, to, 1, { ahead: -2.5 * em });
    setAttributes(find(`[data-to="${end}"]`, group), {
      d: isCut ? "M0 -7V7M-10 -4.5L-4.5 0L-10 4.5" : "", transform: `translate(${x} ${y}) rotate(${headingOf(from, to)}) scale(${em / 16})`,
    });
  }
}
