// Messages on their way round the ring. They rest half way, so an action shows the end of some and the start of others.

/** @import {Packet} from "../types.js" */
/** @import {Layout, Point} from "./geometry.js" */
/** @import {Hooks, Pace} from "./picture.js" */

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { find } from "../page.js";
import { along, headingOf } from "./geometry.js";
import { lane, restingPlaces } from "./queues.js";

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
   * @param {Layout} layout
   * @param {number} em
   * @param {Pace} pace
   */
  function draw(packets, layout, em, { duration, turn }) {
    const places = restingPlaces(packets.filter(({ fate }) => !fate), layout, em);
    reconcile(element, packets.filter(({ fate }) => !fate || duration > 0), ({ id }) => id, create, (shape, packet) => {
      const { id, family, short, held, fate } = packet;
      const [from, to] = [layout.corners[packet.from - 1], layout.corners[packet.to - 1]];
      if (!from || !to) return;
      /** @param {number} share */
      const at = (share) => translate(along(from, to, share, { aside: lane * em }));
      const [before, place] = [shape.style.translate, places.get(id)];
      setAttributes(shape, { "data-family": family, "data-color": colorOfVote(packet), "data-held": held, "data-fate": fate });
      if (place) setAttributes(shape, { "data-look": place.look });
      setText(find("span", shape), short);
      shape.style.setProperty("--heading", `${headingOf(from, to)}deg`);
      shape.style.translate = place ? translate(place.point) : fate === "delivered" ? at(1) : before || at(0.5);
      for (const animation of shape.getAnimations()) animation.cancel();
      if (duration > 0) shape.animate(journeyOf(fate, before, at(0), shape.style.translate, turn), duration);
    });
  }

  return { element, draw };
}

/**
 * @param {Packet["fate"]} fate
 * @param {string} before where it rested, unless it is new
 * @param {string} sender
 * @param {string} end
 * @param {number} turn
 * @returns {Keyframe[]}
 */
function journeyOf(fate, before, sender, end, turn) {
  const start = { translate: before || sender, opacity: 1 };
  const [there, gone] = [{ translate: end, opacity: 1 }, { translate: end, opacity: 0 }];
  if (fate === "delivered") return [start, { ...there, offset: turn }, { ...gone, offset: turn }, gone];
  if (fate) return [{ ...start, scale: 1 }, { ...there, scale: 1, offset: 0.3 }, { ...gone, scale: 1.7 }];
  if (before) return [start, there];
  return [{ ...start, opacity: 0 }, { ...start, opacity: 0, offset: turn }, { ...start, offset: turn }, there];
}
