// Where things stand in the ring. Lengths are in pixels, unless they are said to be in em.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box by its centre */
/** @typedef {Point & {words: "above" | "below" | "left" | "right"}} Corner a server, and the side on which its words are */

/**
 * @typedef {object} Layout
 * @property {Corner[]} corners
 * @property {number} scale of the page's type
 * @property {boolean} isTerse the words are shortened
 * @property {Box[]} taken what the servers and their words cover
 */

// In em, as ring.css draws them.
const serverSize = 3.9;
const wordsHeight = 3.1;
const wordsWidth = { full: 8.6, terse: 6.2 };
const edge = 0.45;

/** From the best to the last resort. Each is tried with the words over and under the servers, and then beside them. */
const styles = [
  ...[1.15, 1, 0.92].map((scale) => ({ scale, isTerse: false })),
  ...[1, 0.92, 0.85, 0.78].map((scale) => ({ scale, isTerse: true })),
];

/**
 * The largest type in which nothing overlaps and the links have room for messages; or else the smallest.
 * @param {number} count of servers
 * @param {{width: number, height: number, em: number}} room
 * @returns {Layout}
 */
export function layoutOf(count, room) {
  const all = styles.flatMap((style) => [false, true].map((isBeside) => arrange(count, room, { ...style, isBeside })));
  /** @param {Layout} layout */
  const isClear = ({ taken }) => taken.every((box, index) => !taken.slice(0, index).some((other) => overlap(box, other)));
  /** @param {Layout} layout in em */
  const shortestLink = ({ corners, scale }) => Math.min(...corners.map((corner, index) => distance(corner, corners.at(index - 1) ?? corner))) / (room.em * scale);
  const wanted = Math.min(10, 40 / count);
  return all.find((layout) => isClear(layout) && shortestLink(layout) >= wanted * Math.max(1, layout.scale ** 2))
    ?? all.slice(-2).reduce((best, layout) => (isClear(layout) && shortestLink(layout) > shortestLink(best) ? layout : best));
}

/**
 * Spreads a regular polygon over the room, with the first corner at the top. It is stretched only so far.
 * @param {number} count
 * @param {{width: number, height: number, em: number}} room
 * @param {{scale: number, isBeside: boolean, isTerse: boolean}} style
 * @returns {Layout}
 */
function arrange(count, { width, height, em: pageEm }, { scale, isBeside, isTerse }) {
  const em = pageEm * scale;
  const [size, words] = [serverSize * em, { width: wordsWidth[isTerse ? "terse" : "full"] * em, height: wordsHeight * em }];
  const margin = isBeside ? { x: size / 2 + words.width, y: size / 2 } : { x: words.width / 2, y: size / 2 + words.height };
  // Four stand as a square, since the words of the side ones would cross the links of a diamond.
  const turn = count === 4 ? -0.5 : 0;
  const unit = Array.from({ length: count }, (_, i) => (2 * Math.PI * (i + turn)) / count).map((angle) => ({ x: Math.sin(angle), y: -Math.cos(angle) }));
  const [top, bottom] = [Math.min(...unit.map(({ y }) => y)), Math.max(...unit.map(({ y }) => y))];
  const wide = Math.max(0, width / 2 - margin.x - edge * em) / Math.max(...unit.map(({ x }) => x));
  const tall = Math.max(0, height - 2 * (margin.y + edge * em)) / (bottom - top);
  const [across, down] = [Math.min(wide, 1.9 * tall), Math.min(tall, 1.3 * wide)];
  /** @type {Corner[]} */
  const corners = unit.map(({ x, y }) => ({
    x: width / 2 + x * across,
    y: height / 2 + (y - (top + bottom) / 2) * down,
    words: isBeside ? (x < -0.01 ? "left" : "right") : y < -0.01 ? "above" : "below",
  }));
  const [sideways, upwards] = [(size + words.width) / 2, (size + words.height) / 2];
  const taken = corners.flatMap(({ x, y, words: side }) => [
    { x, y, width: size, height: size },
    { x: x + { above: 0, below: 0, left: -sideways, right: sideways }[side], y: y + { above: -upwards, below: upwards, left: 0, right: 0 }[side], ...words },
  ]);
  return { corners, scale, isTerse, taken };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1 && Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * A point on the way from one server to another. Each direction keeps to its right.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share of the way
 * @param {{ahead?: number, aside?: number}} [shift]
 * @returns {Point}
 */
export function along(from, to, share, { ahead = 0, aside = 0 } = {}) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = distance(from, to) || 1;
  return { x: from.x + dx * share + (dx * ahead - dy * aside) / length, y: from.y + dy * share + (dy * ahead + dx * aside) / length };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {number} degrees
 */
export function headingOf(from, to) {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
