// Colours Starlark and Java. It only splits text into pieces, so it cannot fail on code that is half typed.

import { fill, html } from "../dom.js";

/** @import { Language } from "../java/project.js" */
/** @typedef {[kind: string, text: string, mark?: string]} Piece kind is empty for plain text */

const javaKeywords = `abstract assert boolean break byte case catch char class continue default do double else enum extends
  final finally float for if implements import instanceof int interface long native new package private protected public
  return short static super switch synchronized this throw throws transient try void volatile while`.split(/\s+/);

const grammars = {
  starlark: grammar({
    comment: /#.*/,
    string: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    keyword: /\b(?:and|break|continue|def|elif|else|for|if|in|lambda|load|not|or|pass|return|while)\b/,
    constant: /\b(?:None|True|False|[A-Z][A-Z0-9_]+|\d[\w.]*)\b/,
    call: /(?<=\b(?:zk|store)\.)\w+|\b(?:enter|leave|sleep|pick)(?=\()|(?<=\.)(?:wait|acquire|release)(?=\()/,
  }),
  java: grammar({
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    string: /"""(?:\\[^]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/,
    keyword: new RegExp(`\\b(?:${javaKeywords.join("|")})\\b|\\b(?:var|record|sealed|permits|yield)(?= [\\w"])`),
    constant: /\b(?:null|true|false|[A-Z][A-Z0-9_]+|\d[\w.]*)\b|@\w+/,
    call: /\b[a-z]\w*(?=\()/,
  }),
};

/** @param {Record<string, RegExp>} patterns by the kind of piece */
function grammar(patterns) {
  return { kinds: Object.keys(patterns), anyPattern: new RegExp(Object.values(patterns).map(({ source }) => `(${source})`).join("|"), "g") };
}

/**
 * @param {string} source
 * @param {Language} [language]
 * @returns {Piece[][]} the pieces of each line
 */
export function highlight(source, language = "starlark") {
  const { kinds, anyPattern } = grammars[language];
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
 * The text with spaces in place of its comments and strings.
 * @param {Piece[][]} lines
 */
export function bareCode(lines) {
  /** @param {Piece} piece */
  const bare = ([kind, text]) => (kind === "comment" || kind === "string" ? " ".repeat(text.length) : text);
  return lines.map((pieces) => pieces.map(bare).join("")).join("\n");
}

/**
 * Marks a stretch of a line.
 * @param {Piece[]} pieces
 * @param {number} from
 * @param {number} to
 * @param {string} mark
 * @returns {Piece[]}
 */
export function marked(pieces, from, to, mark) {
  let end = 0;
  return pieces.flatMap(([kind, text, old]) => {
    const start = end;
    end += text.length;
    const [left, right] = [Math.max(0, from - start), Math.max(0, to - start)];
    /** @type {Piece[]} */
    const parts = [[kind, text.slice(0, left), old], [kind, text.slice(left, right), mark], [kind, text.slice(right), old]];
    return parts.filter(([, part]) => part);
  });
}

/**
 * Fills an element with a line of code. If the line wraps, it does so under its own indentation.
 * @param {HTMLElement} element
 * @param {Piece[]} pieces
 */
export function drawCode(element, pieces) {
  element.classList.add("ed-code");
  element.style.setProperty("--indent", String(Math.max(0, pieces.map(([, text]) => text).join("").replaceAll("\t", "    ").search(/\S/))));
  return fill(element, ...pieces.flatMap(([kind, text, mark]) => {
    if (kind || mark) return html("span", { "data-token": kind || null, "data-mark": mark }, text);
    return text.split(/(?<=\()(?!\))/).flatMap((part) => (part.endsWith("(") ? [part, html("wbr")] : part));
  }));
}
