// Motion leads the eye through an action in the order in which it happened. The picture is complete without it:
// every animation ends on what is already drawn.

import { html } from "../dom.js";
import { wayOf } from "./wires.js";

/** @import { Flight, Frame, Watch } from "../types.js" */
/** @import { Point, Route } from "./wires.js" */

const longestLeg = 600; // milliseconds at normal speed
const longestAction = 1400;

/**
 * The turn of each message. Events that follow each other fly together, as do messages of different clients.
 * @param {Flight[]} flights
 */
function turnsOf(flights) {
  let turn = -1;
  return flights.map((flight, index) => (flights[index - 1]?.kind === flight.kind ? turn : ++turn));
}

/** @param {HTMLElement} root */
export function createMotion(root) {
  /** @type {Animation[]} */
  let running = [];

  function stop() {
    for (const animation of running) animation.cancel();
    for (const packet of root.querySelectorAll(".pic-packet")) packet.remove();
    running = [];
  }

  /**
   * @param {Element | undefined} element
   * @param {Keyframe[]} keyframes
   * @param {number} delay
   * @param {number} duration
   */
  function animate(element, keyframes, delay, duration) {
    if (element) running.push(element.animate(keyframes, { delay, duration, easing: "ease-in-out", fill: "backwards" }));
  }

  /**
   * Sends a message along a way. One without a label is a dot.
   * @param {Element} parent in whose coordinates the way is
   * @param {Point[]} way
   * @param {{color?: string, label?: string, kind?: string, delay: number, duration: number}} options
   */
  function send(parent, way, { color = "none", label, kind, delay, duration }) {
    let length = 0;
    const distances = way.map(([x, y], index) => {
      const [fromX, fromY] = way[index - 1] ?? [x, y];
      return (length += Math.hypot(x - fromX, y - fromY));
    });
    const keyframes = way.map(([x, y], index) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1, offset: (distances[index] ?? 0) / (length || 1) }));
    const packet = parent.appendChild(html("span", { class: "pic-packet", "data-color": color, "data-message": kind }, label));
    const animation = packet.animate(keyframes, { delay, duration, easing: "ease-in-out" });
    animation.onfinish = () => packet.remove();
    running.push(animation);
  }

  /**
   * @param {Frame} frame
   * @param {number} speed
   * @param {object} drawn
   * @param {Element} drawn.scene
   * @param {Map<Flight | Watch, Route>} drawn.routes
   * @param {Map<Flight | Watch, SVGElement>} drawn.wires
   * @param {Map<Flight | Watch, HTMLElement>} drawn.tags
   * @param {{parent: Element, legs: Point[][][]}} drawn.proposal the ways of a proposal, turn by turn
   */
  function play({ flights = [], watches = [] }, speed, { scene, routes, wires, tags, proposal }) {
    const turns = turnsOf(flights);
    const asked = flights[0]?.kind === "request" ? 1 : 0;
    const leg = Math.min(longestLeg, longestAction / ((turns.at(-1) ?? 0) + 1 + proposal.legs.length)) / speed;
    // The server acts once the request has arrived and a majority has it; what it sends comes after that.
    const acts = (asked + proposal.legs.length) * leg;
    const appear = [{ opacity: 0 }, {}];

    proposal.legs.forEach((ways, turn) => {
      for (const way of ways) send(proposal.parent, way, { delay: (asked + turn) * leg, duration: leg });
    });
    flights.forEach((flight, index) => {
      const turn = turns[index] ?? 0;
      const delay = turn < asked ? 0 : acts + (turn - asked) * leg;
      const route = routes.get(flight);
      // Several that share a tag would only cover each other's words.
      const isFirst = flights.findIndex((other) => tags.get(other) === tags.get(flight)) === index;
      const label = tags.has(flight) && isFirst ? flight.label : undefined;
      if (route) send(scene, wayOf(flight, route), { color: wires.get(flight)?.dataset.color, label, kind: flight.kind, delay, duration: leg });
      if (!tags.has(flight)) return; // in a crowd, fading every wire would repaint them all in every frame
      animate(wires.get(flight), appear, delay, leg / 2);
      animate(tags.get(flight), appear, delay + 0.8 * leg, 0.4 * leg);
    });
    for (const watch of watches.filter((each) => tags.has(each))) {
      const wire = wires.get(watch);
      if (watch.state === "new") [wire, tags.get(watch)].forEach((element) => animate(element, appear, acts, leg));
      if (watch.state === "used" || watch.state === "fired") {
        animate(wire, [{ opacity: 1 }, { opacity: 1, strokeWidth: 4, offset: 0.3 }, {}], acts, 2 * leg);
      }
    }
    for (const node of root.querySelectorAll(".pic-node[data-change]")) {
      animate(node, changes[node.getAttribute("data-change") ?? ""] ?? [], acts, 1.5 * leg);
    }
  }

  return { stop, play };
}

/** @type {Record<string, Keyframe[]>} */
const changes = {
  created: [{ opacity: 0, scale: 0.7 }, { opacity: 1, scale: 1.03, offset: 0.6 }, {}],
  changed: [{}, { scale: 1.06 }, {}],
  gone: [{}, { opacity: 0, scale: 0.8, offset: 0.55 }, { opacity: 0, scale: 1, offset: 0.6 }, {}],
};
