// What a sentence of narration is about, so that the picture can point at it.

/** @import { Frame } from "../types.js" */

/** @typedef {{kind: "client" | "node" | "member" | "server", id: string}} Subject */

const paths = /(?<![\w/])\/[\w./-]*[\w-]/g;
const members = /(?:\bmember|\bserver|成员|服务器)\s?(\d+)|(\d+)\s?号(?:成员|服务器)/gi;
// At the start of a sentence, "A" may be the article.
const sentenceStart = /(?:^|[.!?:]\s+)$/;

/**
 * The first thing that a note names and the picture shows. Failing that, the client that has just acted.
 * @param {string} note
 * @param {Frame} frame
 * @returns {Subject | undefined}
 */
export function subjectOf(note, { clients = [], nodes = [], members: ensemble = [] }) {
  /** @type {(Subject & {at: number})[]} */
  const mentions = [];
  /** @type {(kind: Subject["kind"], id: string, at: number) => unknown} */
  const mention = (kind, id, at) => at >= 0 && mentions.push({ kind, id, at });

  for (const { name } of clients) mention("client", name, indexOfName(note, name));
  for (const { 0: path, index } of note.matchAll(paths)) {
    if (nodes.some((node) => node.path === path)) mention("node", path, index);
  }
  for (const { 1: after, 2: before, index } of note.matchAll(members)) {
    const id = after ?? before ?? "";
    if (ensemble.some((member) => String(member.id) === id)) mention("member", id, index);
  }
  // It is also the name of Java's class, as in "new ZooKeeper(...)" and "a ZooKeeper object".
  mention("server", "", note.search(/(?<!new )\bZooKeeper\b(?! ?(?:\(|object|handle|client|对象|句柄|客户端))/));

  const [first] = mentions.sort((a, b) => a.at - b.at);
  if (first) return { kind: first.kind, id: first.id };
  const actor = clients.find(({ acted }) => acted);
  return actor && { kind: "client", id: actor.name };
}

/**
 * @param {string} note
 * @param {string} name
 */
function indexOfName(note, name) {
  for (let at = note.indexOf(name); at >= 0; at = note.indexOf(name, at + 1)) {
    const [before, after] = [note.slice(0, at), note.slice(at + name.length)];
    const isPartOfWord = /[\w/-]$/.test(before) || /^[\w-]/.test(after);
    const mayBeArticle = name === "A" && sentenceStart.test(before) && /^ [a-z`]/.test(after);
    if (!isPartOfWord && !mayBeArticle) return at;
  }
  return -1;
}
