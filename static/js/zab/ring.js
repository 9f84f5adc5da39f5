// The servers in their ring, with the links between them. packets.js draws what travels on those.

/** @import {Cluster, Link, Server} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Hooks} from "./picture.js" */

import { html, reconcile, setAttributes, setText, svg } from "../dom.js";
import { find } from "../page.js";
import { keyOfLink } from "./card.js";
import { along, cornersOf, headingOf } from "./geometry.js";
import { arrival, createPackets } from "./packets.js";

/** @param {Hooks} hooks */
export function createRing({ t, opens }) {
  const wires = svg("svg", { class: "zab-links", "aria-hidden": "true" });
  const servers = html("div", { class: "zab-servers" });
  const packets = createPackets(opens);
  const element = html("div", { class: "zab-ring", role: "group", "aria-label": t("ring.title") }, wires, packets.element, servers);
  /** @type {Cluster | undefined} */
  let shown;
  let room = { width: 0, height: 0, em: 16 };
  let pending = 0;

  /** @param {Server} server */
  const createServer = ({ id }) => {
    const button = html("button", { type: "button", "aria-haspopup": "dialog", ...opens(`server ${id}`) },
      svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("circle", { class: "zab-timer", cx: 20, cy: 20, r: 18.5, pathLength: 1 })),
      html("b", {}, String(id)));
    return html("div", { class: "zab-server", "data-server": id }, button,
      html("div", { class: "zab-words", "aria-hidden": "true" }, html("b"), html("span", { class: "zab-vote" }), html("span", { class: "zab-epochs" })));
  };

  /** @param {Link} link */
  const createLink = (link) =>
    svg("g", { class: "zab-link", ...opens(keyOfLink(link)) },
      svg("line", { class: "zab-link-reach" }), svg("line", { class: "zab-link-line" }),
      svg("path", { class: "zab-link-cut", "data-to": "a" }), svg("path", { class: "zab-link-cut", "data-to": "b" }));

  /**
   * @param {Cluster} cluster
   * @param {number} duration of the action, or 0 to show only its end
   */
  function draw(cluster, duration) {
    shown = cluster;
    const { em } = room;
    const corners = cornersOf(cluster.servers.length, room, { x: 4.7 * em, y: 5.5 * em });
    /** @param {number} id */
    const at = (id) => corners[id - 1] ?? { x: 0, y: 0, isUpper: false };
    const elements = reconcile(servers, cluster.servers, ({ id }) => id, createServer, (server, { id, timer }) => {
      server.style.translate = `${at(id).x}px ${at(id).y}px`;
      setAttributes(server, { "data-upper": at(id).isUpper });
      drainTimer(find(".zab-timer", server), timer, duration);
    });
    // A server changes when the message reaches it, and not when that sets out.
    const change = () => {
      for (const server of cluster.servers) drawServer(/** @type {HTMLElement} */ (elements.get(server.id)), server);
      reconcile(wires, cluster.links, keyOfLink, createLink, (group, link) => drawLink(group, link, at(link.a), at(link.b), em));
    };
    clearTimeout(pending);
    if (duration > 0 && cluster.packets?.some(({ fate }) => fate === "delivered")) pending = window.setTimeout(change, duration * arrival);
    else change();
    packets.draw(cluster.packets ?? [], { at, em, duration });
  }

  new ResizeObserver(() => {
    room = { width: element.clientWidth, height: element.clientHeight, em: parseFloat(getComputedStyle(element).fontSize) };
    if (shown) draw(shown, 0);
  }).observe(element);
  return { element, draw };
}

/**
 * @param {HTMLElement} element
 * @param {Server} server
 */
function drawServer(element, { role, serving, acted, label, vote = "", epochs, timer, card }) {
  setAttributes(element, { "data-role": role, "data-serving": serving, "data-acted": acted });
  setAttributes(find("button", element), { "aria-label": [card.title, vote, epochs].filter(Boolean).join(". "), title: timer?.label });
  setText(find(".zab-words b", element), label);
  setText(find(".zab-vote", element), vote);
  setText(find(".zab-epochs", element), epochs);
}

/**
 * The arc drains to what is left. If the timer has been set again, it starts full.
 * @param {SVGElement} arc
 * @param {Server["timer"]} timer
 * @param {number} duration
 */
function drainTimer(arc, timer, duration) {
  const spent = String(1 - (timer?.left ?? 0));
  const before = arc.dataset.timer === (timer?.id ?? "") ? arc.style.strokeDashoffset : timer ? "0" : arc.style.strokeDashoffset;
  arc.dataset.timer = timer?.id ?? "";
  arc.style.strokeDashoffset = spent;
  for (const animation of arc.getAnimations()) animation.cancel();
  if (duration > 0 && Number.parseFloat(before) !== Number(spent)) arc.animate({ strokeDashoffset: [before, spent] }, duration);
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
