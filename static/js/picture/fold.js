// Chooses which nodes of a large tree to show. The others fold into rows that say how many they hide.

import { groupBy } from "../group.js";

/** @import { Znode } from "../types.js" */

/**
 * @typedef {object} TreeRow
 * @property {string} key
 * @property {number} depth
 * @property {string} parent
 * @property {Znode} [node] none for a fold
 * @property {number} hidden how many nodes a fold stands for
 */

const mostRows = 40;
const mostPinned = 8;

/** @param {string} path */
function parentOf(path) {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

/**
 * @param {readonly Znode[]} nodes depth first
 * @param {object} options
 * @param {number} options.siblings how many children of a node to show, if the tree is large
 * @param {string[]} options.pinned paths to show in any case, the most wanted first
 * @param {Map<string, number>} options.opened how many children the learner has asked to see, by parent
 * @returns {{rows: TreeRow[], rowOf: Map<string, TreeRow>}} rowOf leads from every path to its own row or its fold
 */
export function foldTree(nodes, { siblings, pinned, opened }) {
  const shown = nodes.length <= 2 * siblings ? undefined : choose(nodes, siblings, pinned, opened);
  /** @type {TreeRow[]} */
  const rows = [];
  const rowOf = new Map();
  for (const node of nodes) {
    let row = rows.at(-1);
    if (!shown || shown.has(node.path)) {
      row = { key: node.path, depth: node.depth, parent: parentOf(node.path), node, hidden: 0 };
      rows.push(row);
    } else if (row && !row.node && node.depth >= row.depth) {
      row.hidden++;
    } else {
      const parent = parentOf(node.path);
      row = { key: `fold ${row?.key} ${parent}`, depth: node.depth, parent, hidden: 1 };
      rows.push(row);
    }
    rowOf.set(node.path, row);
  }
  return { rows, rowOf };
}

/**
 * @param {readonly Znode[]} nodes
 * @param {number} siblings
 * @param {string[]} pinned
 * @param {Map<string, number>} opened
 */
function choose(nodes, siblings, pinned, opened) {
  const children = groupBy(nodes.slice(1), (node) => parentOf(node.path));
  const shown = new Set(["/"]);
  for (let path of [...new Set(pinned)].slice(0, mostPinned)) {
    for (; !shown.has(path); path = parentOf(path)) shown.add(path);
  }
  // A Set's loop also visits what is added on the way, which makes this breadth first.
  for (const path of shown) {
    const count = opened.get(path) ?? Math.min(siblings, Math.max(0, mostRows - shown.size));
    for (const child of children.get(path)?.slice(0, count) ?? []) shown.add(child.path);
  }
  return shown;
}
