// Finds brackets that belong together, in code without its comments and strings.

const pairs = ["()", "[]", "{}"];

/**
 * @param {string} code
 * @param {number} offset of a bracket
 * @returns {number | undefined} nothing if it has none, or is no bracket
 */
export function partnerOf(code, offset) {
  const bracket = code[offset] ?? " ";
  const pair = pairs.find((each) => each.includes(bracket));
  if (!pair) return undefined;
  const [direction, other] = bracket === pair[0] ? [1, pair[1]] : [-1, pair[0]];
  for (let at = offset, depth = 0; at >= 0 && at < code.length; at += direction) {
    if (code[at] === bracket) depth++;
    else if (code[at] === other && --depth === 0) return at;
  }
  return undefined;
}

/**
 * The bracket beside the caret, and then its partner if it has one.
 * @param {string} code
 * @param {number} caret
 */
export function bracketsAt(code, caret) {
  const offset = [caret - 1, caret].find((at) => pairs.some((pair) => pair.includes(code[at] ?? " ")));
  if (offset === undefined) return [];
  const partner = partnerOf(code, offset);
  return partner === undefined ? [offset] : [offset, partner];
}
