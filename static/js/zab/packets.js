// Messages on their way round the ring. They rest half way, so an action shows the end of some and the start of others.

/** @import {Packet} from "../types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Hooks} from "./picture.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { along, headingOf } from "./geometry.js";

/** The share of an action's time after which its messages have arrived, and the answers set out. */
export const arrival = 0.45;
// Short of the middle, so that the two directions and the links that cross there do not meet.
const rest = 0.58;
const longestQueue = 4;

/** @param {Point} point */
const translate = ({ x, y }) => `${x}px ${y}px`;

/**
 * Each candidate has a colour, so that one can see a vote spread.
 * @param {Packet} packet
 */
export const colorOfVote = ({ family, short }) => family === "vote" && short;

/**
 * The list beside the ring has a button for each, so these are only for a pointer.
 * @param {Hooks["opens"]} opens
 */
export function createPackets(opens) {
  const element = html("div", { class: "zab-packets", "aria-hidden": "true" });

  /** @param {Packet} packet */
  const create = ({ id }) => html("div", { class: "zab-packet" }, html("div", opens(`packet ${id}`), html("i"), html("span")));

  /**
   * @param {Packet[]} packets
   * @param {{at: (id: number) => Point, em: number, duration: number}} scene
   */
  function draw(packets, { at, em, duration }) {
    const hasArrivals = packets.some(({ fate }) => fate === "delivered");
    /** @type {Map<string, number>} */
    const queued = new Map();
    const visible = packets.filter(({ fate }) => !fate || duration > 0);
    reconcile(element, visible, ({ id }) => id, create, (shape, packet) => {
      const { family, short, held, fate } = packet;
      const [from, to] = [at(packet.from), at(packet.to)];
      const channel = `${packet.from} ${packet.to} ${Boolean(fate)}`;
      const place = queued.get(channel) ?? 0;
      queued.set(channel, place + 1);
      // Only the first of a queue is spelt out. The others trail behind it.
      const behind = place === 0 ? 0 : (family === "vote" ? 1.4 * Math.min(place, longestQueue) : 0.7 + 0.75 * Math.min(place, longestQueue)) * em;
      const resting = translate(along(from, to, rest, { ahead: -behind, aside: 0.55 * em }));
      const [start, end] = [translate(along(from, to, 0, { aside: 0.55 * em })), translate(along(from, to, 1, { aside: 0.55 * em }))];
      const before = shape.style.translate;
      setAttributes(shape, { "data-family": family, "data-color": colorOfVote(packet), "data-held": held, "data-fate": fate, "data-behind": place > 0 });
      setText(/** @type {Element} */ (shape.querySelector("span")), short);
      shape.style.setProperty("--heading", `${headingOf(from, to)}deg`);
      shape.style.translate = fate === "delivered" ? end : fate ? before || resting : resting;
      for (const animation of shape.getAnimations()) animation.cancel();
      if (duration > 0) shape.animate(journeyOf(packet, { before, start, end: shape.style.translate, hasArrivals }), duration);
    });
  }

  return { element, draw };
}

/**
 * @param {Packet} packet
 * @param {{before: string, start: string, end: string, hasArrivals: boolean}} way before is empty for a message that is new
 * @returns {Keyframe[]}
 */
function journeyOf({ fate }, { before, start, end, hasArrivals }) {
  const setsOut = before || !hasArrivals ? 0 : arrival;
  const waiting = [{ translate: before || start, opacity: before ? 1 : 0, offset: 0 }, { translate: before || start, opacity: before ? 1 : 0, offset: setsOut }];
  const leaving = { translate: before || start, opacity: 1, offset: setsOut };
  if (fate === "delivered") {
    return [{ ...leaving, offset: 0 }, { translate: end, opacity: 1, offset: arrival }, { translate: end, opacity: 0, offset: arrival }, { translate: end, opacity: 0 }];
  }
  if (fate) return [...waiting, leaving, { translate: end, opacity: 1, scale: 1, offset: before ? 0.2 : 0.8 }, { translate: end, opacity: 0, scale: 1.6 }];
  return [...waiting, leaving, { translate: end, opacity: 1 }];
}
