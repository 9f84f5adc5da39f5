// The line from the narration down to what it speaks of. It keeps to the margin, so that it crosses nothing on the way.

import { setAttributes, svg } from "../dom.js";

/** @import { Subject } from "./subject.js" */

const halo = 3; // pixels around the target
const bend = 8;
const tailSize = 6;

export function createPointer() {
  const line = svg("path", { class: "pic-pointer-line" });
  const tail = svg("path", { class: "pic-pointer-tail" });
  const ring = svg("rect");
  const element = svg("svg", { class: "pic-pointer", "aria-hidden": "true" }, line, tail, ring);

  /**
   * @param {Subject | undefined} subject
   * @param {DOMRect | undefined} target
   * @param {DOMRect} origin
   */
  function draw(subject, target, origin) {
    setAttributes(element, { hidden: !subject || !target, "data-subject": subject && target && `${subject.kind} ${subject.id}`.trim() });
    if (!subject || !target) return;
    const [left, top] = [target.left - origin.left - halo, target.top - origin.top - halo];
    const [width, height] = [target.width + 2 * halo, target.height + 2 * halo];
    setAttributes(ring, { x: left, y: top, width, height, rx: 12 });

    const from = { server: left + width / 2, client: tailSize, node: origin.width - tailSize, member: origin.width - tailSize }[subject.kind];
    setAttributes(tail, { d: `M${from - tailSize} 0h${2 * tailSize}l${-tailSize} ${tailSize}z` });
    if (subject.kind === "server") {
      setAttributes(line, { d: `M${from} 0V${top}` });
    } else if (subject.kind === "member") {
      // Members stand in a row, so it passes under the others.
      const under = top + height + halo;
      setAttributes(line, { d: `M${from} 0V${under - bend}q0 ${bend} ${-bend} ${bend}H${left + width / 2}v${-halo}` });
    } else {
      const to = subject.kind === "client" ? left : left + width;
      const radius = Math.min(bend, Math.abs(to - from));
      setAttributes(line, { d: `M${from} 0V${top + height / 2 - radius}q0 ${radius} ${Math.sign(to - from) * radius} ${radius}H${to}` });
    }
  }

  return { element, draw };
}
