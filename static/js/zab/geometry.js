// Where things stand in the ring. Lengths are in pixels.

/** @typedef {{x: number, y: number}} Point */

/**
 * Spreads a regular polygon over a box, with the first corner at the top. It is stretched only so far.
 * @param {number} count
 * @param {{width: number, height: number}} box
 * @param {Point} margin what a server and its words need around its centre
 * @returns {(Point & {isUpper: boolean})[]}
 */
export function cornersOf(count, { width, height }, margin) {
  // Four stand as a square, since the words of the side ones would cross the links of a diamond.
  const turn = count === 4 ? -0.5 : 0;
  const unit = Array.from({ length: count }, (_, i) => (2 * Math.PI * (i + turn)) / count).map((angle) => ({ x: Math.sin(angle), y: -Math.cos(angle) }));
  const [top, bottom] = [Math.min(...unit.map(({ y }) => y)), Math.max(...unit.map(({ y }) => y))];
  const wide = Math.max(0, width / 2 - margin.x) / Math.max(0.1, ...unit.map(({ x }) => x));
  const tall = Math.max(0, height - 2 * margin.y) / Math.max(0.1, bottom - top);
  const [across, down] = [Math.min(wide, 1.6 * tall), Math.min(tall, 1.25 * wide)];
  return unit.map(({ x, y }) => ({ x: width / 2 + x * across, y: height / 2 + (y - (top + bottom) / 2) * down, isUpper: y < -0.01 }));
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
  const length = Math.hypot(dx, dy) || 1;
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
