// Where the messages rest between two actions, and which of them have room to be spelt out.

/** @import {Packet} from "../types.js" */
/** @import {Box, Layout, Point} from "./geometry.js" */

import { along, overlap } from "./geometry.js";

// Past the middle, so that the two directions and the links that cross there do not meet. The others are for a crowd.
const shares = [0.58, 0.46, 0.68, 0.36];
const longestQueue = 4;
const crowd = 12; // among more messages than these, a vote in a queue is a dot as any other
/** How far a message keeps to the right of its link, in em. */
export const lane = 0.55;

/**
 * The first of each queue is spelt out if it covers nothing. The others trail behind it.
 * @param {Packet[]} packets in flight, oldest first
 * @param {Layout} layout
 * @param {number} em
 * @returns {Map<number, {point: Point, look: "full" | "arrow" | "small" | "dot"}>} by id
 */
export function restingPlaces(packets, { corners, taken }, em) {
  /** @type {Box[]} */
  const covered = [...taken];
  /** @type {Map<string, {share: number, behind: number, length: number}>} */
  const queues = new Map();
  /** @type {ReturnType<typeof restingPlaces>} */
  const places = new Map();
  for (const { id, from, to, family, short } of packets) {
    const [start, end] = [corners[from - 1], corners[to - 1]];
    if (!start || !end) continue;
    /** @param {number} share */
    const at = (share, behind = 0) => along(start, end, share, { ahead: -behind, aside: lane * em });
    const look = family === "vote" && packets.length <= crowd ? "small" : "dot";
    const queue = queues.get(`${from} ${to}`);
    if (queue) {
      if (queue.length++ <= longestQueue) queue.behind += (look === "small" ? 1.35 : 0.75) * em;
      places.set(id, { point: at(queue.share, queue.behind), look });
      continue;
    }
    const size = { width: (1.5 + 0.5 * short.length) * em, height: 1.3 * em };
    const free = family === "vote" ? undefined : shares.find((share) => !covered.some((box) => overlap(box, { ...at(share), ...size })));
    const share = free ?? shares[0] ?? 0;
    // How much further than a dot the label reaches back along the link.
    const { x, y } = along(start, end, 0, { ahead: 1 });
    const reach = free ? Math.min(size.width / 2 / Math.abs(x - start.x), size.height / 2 / Math.abs(y - start.y)) - 0.25 * em : look === "small" ? 0 : 0.4 * em;
    if (free) covered.push({ ...at(share), ...size });
    queues.set(`${from} ${to}`, { share, behind: reach, length: 1 });
    places.set(id, { point: at(share), look: free || family === "vote" ? "full" : "arrow" });
  }
  return places;
}
