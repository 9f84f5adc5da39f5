// What Enter, Tab, Backspace and a closing brace do to indentation.

import { partnerOf } from "./brackets.js";
import { bareCode, highlight } from "./highlight.js";

/** @import { Language } from "../java/project.js" */

/**
 * Replaces the text from start to end, and then selects `select` if given.
 * @typedef {{start: number, end: number, text: string, select?: [number, number]}} Edit
 */

const width = 4;

/**
 * One level of indentation: a text whose blocks came with tabs or with two spaces goes on with them.
 * @param {string} text
 */
function levelIn(text) {
  const first = /[:{] *\n+([ \t]+)[^\s#]/.exec(text)?.[1] ?? /^\t/m.exec(text)?.[0];
  return first?.startsWith("\t") ? "\t" : first === "  " ? first : " ".repeat(width);
}

/**
 * @param {string} text
 * @param {number} offset
 */
function lineStart(text, offset) {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} input
 * @param {Language} language
 * @returns {Edit | undefined} none if the key should do what it always does
 */
export function editFor({ key, shiftKey }, { value: text, selectionStart: start, selectionEnd: end }, language) {
  const before = text.slice(lineStart(text, start), start);
  const level = levelIn(text);
  if (key === "Enter") return language === "java" ? breakJava(text, start, end) : { start, end, text: `\n${indentAfter(before, level)}` };
  if (key === "Tab" && !shiftKey && start === end) return { start, end, text: level.slice(before.length % level.length) };
  if (key === "Tab") return shiftLines(text, start, end, shiftKey);
  if (key === "Backspace" && start === end && /^ +$/.test(before)) {
    const step = level === "\t" ? width : level.length;
    return { start: start - (before.length % step || step), end, text: "" };
  }
  if (key === "}" && language === "java" && /^[ \t]+$/.test(before)) return closeBlock(text, start, end);
  return undefined;
}

/**
 * @param {string} text
 * @param {number} offset
 */
function indentAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @returns {Edit}
 */
function breakJava(text, start, end) {
  const code = bareCode(highlight(text.slice(0, start), "java")).slice(lineStart(text, start)).trimEnd();
  const indent = indentAt(text, start);
  if (!/(?:[{([:]|->)$/.test(code)) return { start, end, text: `\n${indent}` };
  const inner = `\n${indent}${levelIn(text)}`;
  const caret = start + inner.length;
  return code.endsWith("{") && text[end] === "}" ? { start, end, text: `${inner}\n${indent}`, select: [caret, caret] } : { start, end, text: inner };
}

/**
 * A brace that begins its line goes under the line that opened its block.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @returns {Edit | undefined}
 */
function closeBlock(text, start, end) {
  const opener = partnerOf(bareCode(highlight(`${text.slice(0, start)}}`, "java")), start);
  return opener === undefined ? undefined : { start: lineStart(text, start), end, text: `${indentAt(text, opener)}}` };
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
  const level = levelIn(text);
  const shifted = outward ? block.replace(new RegExp(`^( {1,${level === "\t" ? width : level.length}}|\t)`, "gm"), "") : block.replace(/^(?=.)/gm, level);
  const caret = Math.max(from, start + shifted.length - block.length);
  return { start: from, end: to, text: shifted, select: start === end ? [caret, caret] : [from, from + shifted.length] };
}
