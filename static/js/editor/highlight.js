// Colours Starlark. It only splits text into pieces, so it cannot fail on code that is half typed.

import { fill, html } from "../dom.js";

/** @typedef {[kind: string, text: string]} Piece kind is empty for plain text */

const patterns = {
  comment: /#.*/,
  string: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
  keyword: /\b(?:and|break|continue|def|elif|else|for|if|in|lambda|load|not|or|pass|return|while)\b/,
  constant: /\b(?:None|True|False|[A-Z][A-Z0-9_]+|\d[\w.]*)\b/,
  call: /(?<=\b(?:zk|store)\.)\w+|\b(?:enter|leave|sleep|pick)(?=\()|(?<=\.)(?:wait|acquire|release)(?=\()/,
};
const kinds = Object.keys(patterns);
const anyPattern = new RegExp(Object.values(patterns).map((pattern) => `(${pattern.source})`).join("|"), "g");

/**
 * @param {string} source
 * @returns {Piece[][]} the pieces of each line
 */
export function highlight(source) {
  /** @type {Piece[][]} */
  const lines = [[]];
  /** @type {(kind: string, text: string) => void} */
  const add = (kind, text) => text.split("\n").forEach((part, index) => {
    if (index) lines.push([]);
    if (part) lines.at(-1)?.push([kind, part]);
  });
  let done = 0;
  for (const match of source.matchAll(anyPattern)) {
    add("", source.slice(done, match.index));
    add(kinds[match.slice(1).findIndex(Boolean)] ?? "", match[0]);
    done = match.index + match[0].length;
  }
  add("", source.slice(done));
  return lines;
}

/**
 * Fills an element with a line of code. If the line wraps, it does so under its own indentation.
 * @param {HTMLElement} element
 * @param {Piece[]} pieces
 */
export function drawCode(element, pieces) {
  element.classList.add("ed-code");
  element.style.setProperty("--indent", String(Math.max(0, pieces.map(([, text]) => text).join("").search(/[^ ]/))));
  return fill(element, ...pieces.flatMap(([kind, text]) => {
    if (kind) return html("span", { "data-token": kind }, text);
    return text.split(/(?<=\()(?!\))/).flatMap((part) => (part.endsWith("(") ? [part, html("wbr")] : part));
  }));
}
