// What Enter, Tab and Backspace do to indentation.

/**
 * Replaces the text from start to end, and then selects `select` if given.
 * @typedef {{start: number, end: number, text: string, select?: [number, number]}} Edit
 */

const width = 4;

/**
 * One level of indentation. A recipe that came with tabs goes on with tabs, since the two may not be mixed.
 * @param {string} text
 */
function levelIn(text) {
  return /^([ \t])[ \t]*[^\s#]/m.exec(text)?.[1] === "\t" ? "\t" : " ".repeat(width);
}

/**
 * @param {string} text
 * @param {number} offset
 */
function lineStart(text, offset) {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/**
 * @param {string} key
 * @param {boolean} shift
 * @param {string} text
 * @param {number} start of the selection
 * @param {number} end
 * @returns {Edit | undefined} none if the key should do what it always does
 */
export function editFor(key, shift, text, start, end) {
  const before = text.slice(lineStart(text, start), start);
  const level = levelIn(text);
  if (key === "Enter") return { start, end, text: `\n${indentAfter(before, level)}` };
  if (key === "Tab" && !shift && start === end) return { start, end, text: level.slice(before.length % level.length) };
  if (key === "Tab") return shiftLines(text, start, end, shift);
  if (key === "Backspace" && start === end && /^ +$/.test(before)) return { start: start - (before.length % width || width), end, text: "" };
  return undefined;
}

/**
 * @param {string} line
 * @param {string} level
 */
function indentAfter(line, level) {
  const indent = /^[ \t]*/.exec(line)?.[0] ?? "";
  if (/^\s*#/.test(line)) return indent;
  if (/[:([{]\s*(#[^"']*)?$/.test(line)) return indent + level;
  return /^\s*(return|break|continue|pass)\b/.test(line) ? indent.slice(0, -level.length) : indent;
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {boolean} outward
 * @returns {Edit}
 */
function shiftLines(text, start, end, outward) {
  const from = lineStart(text, start);
  // A selection that ends at the start of a line does not include that line.
  const to = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
  const block = text.slice(from, to);
  const shifted = outward ? block.replace(new RegExp(`^( {1,${width}}|\t)`, "gm"), "") : block.replace(/^(?=.)/gm, levelIn(text));
  const caret = Math.max(from, start + shifted.length - block.length);
  return { start: from, end: to, text: shifted, select: start === end ? [caret, caret] : [from, from + shifted.length] };
}
