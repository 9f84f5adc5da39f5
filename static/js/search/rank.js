// Finds the entries of the search index that match what was typed, and says where they do.

/**
 * web/internal/view/search.go explains each field.
 * @typedef {{kind: string, path: string, title: string, aliases: string[], summary: string, text: string}} Entry
 */

const excerptLength = 130;
const excerptLead = 30;

/**
 * Drops letter case, the full-width forms of a Chinese keyboard, and hyphens. Every character keeps its place.
 * @param {string} text
 */
function fold(text) {
  return text.replace(/[^a-z0-9 \u4e00-\u9fff]/gu, (character) => {
    const plain = character === "-" ? " " : character.normalize("NFKC").toLowerCase();
    return plain.length === character.length ? plain : character;
  });
}

/**
 * @param {string} query
 * @returns {string[]} without the endings of English plurals
 */
function wordsOf(query) {
  const words = fold(query).match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=..(?:ch|sh|ss))es$|(?<=..[^su])s$/, ""));
}

/**
 * An English word must start a word of the text, or a part of a Java name: "lock" is not in "clock".
 * @param {string} text
 * @param {string} word
 * @returns {number[]}
 */
function placesOf(text, word) {
  const folded = fold(text);
  const places = [];
  for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
    if (at === 0 || !/^[a-zA-Z][a-z]|^[A-Z][A-Z]/.test(text.slice(at - 1, at + 1))) places.push(at);
  }
  return places;
}

/**
 * @param {Entry} entry
 * @param {string} word
 */
function scoreOf({ title, aliases, summary, text }, word) {
  /** @param {string} field */
  const has = (field) => placesOf(field, word).length > 0;
  const mentions = Math.min(placesOf(text, word).length, 9);
  return (has(title) ? 60 : aliases.some(has) ? 40 : has(summary) ? 20 : 0) + mentions;
}

/** @param {string} word */
function pairsOf(word) {
  if (!/^\p{Script=Han}{3}/u.test(word)) return [];
  const characters = [...word];
  return characters.slice(1).map((character, i) => characters[i] + character);
}

/**
 * Chinese has no spaces, so a run of it that is not found whole is looked for by its pairs of characters.
 * @param {Entry} entry
 * @param {string} word
 */
function looseScoreOf(entry, word) {
  const pairs = pairsOf(word);
  const scores = pairs.map((pair) => scoreOf(entry, pair)).filter(Boolean);
  // Of 临时节点删除, the pairs 时节 and 点删 straddle its words, so a little over half is all that can be asked.
  return scores.length * 2 > pairs.length ? scores.reduce((sum, score) => sum + score) / pairs.length / 4 : 0;
}

/**
 * @param {Entry[]} entries
 * @param {string} query
 * @returns {Entry[]} those that have every word, best first
 */
export function rank(entries, query) {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  /** @param {string} name */
  const isQuery = (name) => wordsOf(name).join("") === words.join("");
  return entries
    .map((entry) => {
      const scores = words.map((word) => scoreOf(entry, word) || looseScoreOf(entry, word));
      const exact = [entry.title, ...entry.aliases].some(isQuery) ? 1000 : 0;
      // A term has no text, and comes before the lesson that teaches it.
      const score = exact && !entry.text ? 2 * exact : exact + (scores.every(Boolean) ? scores.reduce((sum, one) => sum + one) : 0);
      return { entry, score };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

/**
 * The summary, or a part of the text if only that shows why the entry was found.
 * @param {Entry} entry
 * @param {string} query
 */
export function excerptOf({ title, summary, text }, query) {
  const unseen = wordsOf(query).filter((word) => placesOf(`${title} ${summary}`, word).length === 0);
  const [at] = unseen.flatMap((word) => placesOf(text, word));
  if (at === undefined) return summary;
  const characterWidth = /\p{Script=Han}/u.test(text) ? 2 : 1;
  const earliest = Math.max(0, at - excerptLead / characterWidth);
  const start = earliest && earliest + text.slice(earliest, at).indexOf(" ") + 1;
  const end = start + excerptLength / characterWidth;
  return (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
}

/**
 * Cuts a text into pieces, of which those at odd places match the query.
 * @param {string} text
 * @param {string} query
 */
export function splitAtMatches(text, query) {
  const matches = wordsOf(query).flatMap((word) => placesOf(text, word).map((at) => [at, at + word.length]));
  const pieces = [];
  let from = 0;
  for (const [start, end] of matches.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < from) continue;
    pieces.push(text.slice(from, start), text.slice(start, end));
    from = end;
  }
  return [...pieces, text.slice(from)];
}
