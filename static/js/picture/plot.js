// A line chart of a few measured series. Each has its own colour, dashes and marker.

import { fill, html, svg } from "../dom.js";
import { onResize } from "./parts.js";

/** @import { Translate } from "../types.js" */
/** @typedef {{label: string, points: [x: number, y: number][]}} Series */
/** @typedef {{xLabel: string, yLabel: string, current?: number}} Axes current is the x whose values are called out */

const markers = ["m-4 -4h8v8h-8z", "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0", "m0 -5l5 9h-10z"];
const colors = [1, 0, 2];

/**
 * @param {HTMLElement} element
 * @param {{t: Translate}} options
 */
export function createPlot(element, { t }) {
  const root = html("div", { class: "pic-plot" });
  /** @type {[Series[], Axes] | undefined} */
  let shown;

  /**
   * @param {Series[]} series
   * @param {Axes} axes
   */
  function draw(series, axes) {
    shown = [series, axes];
    if (!root.clientWidth) return;
    const keys = series.map(({ label, points }, index) => {
      const value = points.find(([x]) => x === axes.current)?.[1];
      const sample = svg("svg", { viewBox: "-14 -6 28 12", "aria-hidden": "true" }, line([[-14, 0], [14, 0]], [[0, 0]], index));
      return html("li", { "data-series": label }, sample, label, value !== undefined && html("b", {}, value.toLocaleString("en")));
    });
    fill(root, chart(series, axes, root.clientWidth, parseFloat(getComputedStyle(root).fontSize), t), html("ul", {}, ...keys));
  }

  fill(element, root);
  onResize(root, () => shown && draw(...shown));
  return { draw };
}

/**
 * Round numbers from 0 to at least the largest value.
 * @param {number} largest
 */
function ticksTo(largest) {
  const rough = Math.max(1, largest / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => unit * factor >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(largest / step)) + 1 }, (_, index) => index * step);
}

/**
 * @param {number[][]} points
 * @param {number[][]} marked
 * @param {number} index
 */
function line(points, marked, index) {
  const style = index % markers.length;
  return svg("g", { class: "pic-series", "data-color": colors[style], "data-style": style },
    svg("polyline", { points: points.join(" ") }),
    ...marked.map(([x, y]) => svg("path", { d: `M${x} ${y}${markers[style]}` })));
}

/**
 * @param {Series[]} series
 * @param {Axes} axes
 * @param {number} width
 * @param {number} em
 * @param {Translate} t
 */
function chart(series, { xLabel, yLabel, current }, width, em, t) {
  const all = series.flatMap(({ points }) => points);
  const xTicks = ticksTo(Math.max(current ?? 0, ...all.map(([x]) => x)));
  const yTicks = ticksTo(Math.max(0, ...all.map(([, y]) => y)));
  const height = Math.min(18 * em, Math.max(13 * em, width * 0.6));
  const [left, right, top, bottom] = [3.2 * em, width - em, 2.2 * em, height - 3 * em];
  /** @param {number} value */
  const x = (value) => left + (value / (xTicks.at(-1) ?? 1)) * (right - left);
  /** @param {number} value */
  const y = (value) => bottom - (value / (yTicks.at(-1) ?? 1)) * (bottom - top);
  /** @param {Series["points"]} points */
  const placed = (points) => points.map((point) => [x(point[0]), y(point[1])]);

  return svg("svg", { width, height, role: "img", "aria-label": t("picture.plot", { x: xLabel, y: yLabel }) },
    svg("text", { class: "pic-axis", x: 0, y: em }, yLabel),
    svg("text", { class: "pic-axis", x: right, y: height - 0.3 * em, "text-anchor": "end" }, xLabel),
    ...yTicks.flatMap((tick) => [
      svg("line", { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - em / 2, y: y(tick) + em / 3, "text-anchor": "end" }, tick.toLocaleString("en")),
    ]),
    ...xTicks.map((tick) => svg("text", { x: x(tick), y: bottom + 1.3 * em, "text-anchor": "middle" }, String(tick))),
    current !== undefined && svg("line", { class: "pic-current", x1: x(current), x2: x(current), y1: top, y2: bottom }),
    ...series.map(({ points }, index) => {
      const sorted = points.toSorted((a, b) => a[0] - b[0]);
      return line(placed(sorted), placed(sorted.filter((point) => point[0] === current || point === sorted.at(-1))), index);
    }));
}
