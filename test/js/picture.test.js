import assert from "node:assert/strict";
import { test } from "node:test";

import { castClients, columns, initials } from "../../static/js/picture/badge.js";
import { foldTree } from "../../static/js/picture/fold.js";
import { subjectOf } from "../../static/js/picture/subject.js";
import { flightTags, tagsOf } from "../../static/js/picture/tags.js";
import { wayOf } from "../../static/js/picture/wires.js";

const frame = {
  clients: [{ name: "A" }, { name: "B", acted: true }, { name: "C1" }, { name: "C10" }, { name: "writer" }],
  nodes: [{ path: "/" }, { path: "/locks" }, { path: "/locks/n-1" }],
  members: [{ id: 1 }, { id: 2 }],
};

for (const [note, subject] of Object.entries({
  "Client A deletes /locks/n-1.": "client A",
  "The node /locks/n-1 is client A's.": "node /locks/n-1",
  "Nobody watches /locks.": "node /locks",
  "There is no /missing, says client C10.": "client C10",
  "A node is gone. A watch fires.": "client B",
  "A's node is gone.": "client A",
  "The writer is late.": "client writer",
  "The writers are late.": "client B",
  "Server 2 lags behind client A.": "member 2",
  "Server 7 does not exist, but ZooKeeper does.": "server ",
  "new ZooKeeper(...) returns a ZooKeeper object at once.": "client B",
  "客户端A删除了/locks/n-1。": "client A",
  "节点/locks下没有子节点。": "node /locks",
  "服务器 1 落后了。": "member 1",
})) {
  test(`“${note}” points at ${subject}`, () => {
    const { kind, id } = subjectOf(note, frame);
    assert.equal(`${kind} ${id}`, subject);
  });
}

test("a note that names nothing, when no client has acted, points at nothing", () => {
  assert.equal(subjectOf("Time passes.", { clients: [{ name: "A" }] }), undefined);
});

test("a badge holds at most three columns", () => {
  assert.deepEqual(["C10", "server-12", "Ada Byron", "consumer", "陈晨"].map(initials), ["C10", "S12", "AB", "Co", "陈"]);
  assert.equal(columns("锁a"), 3);
});

test("names that begin alike get distinct badges, and keep them as others come and go", () => {
  const badgesOf = (...names) => {
    castClients(names.map((name, color) => ({ name, color })));
    return names.map(initials);
  };
  assert.deepEqual(badgesOf("Maria", "Mario", "Marta", "陈晨", "陈明", "陈晓明", "王明"), ["Ma", "Mo", "Mr", "陈", "明", "晓", "王"]);
  assert.deepEqual(badgesOf("Marta", "Mario", "Mo", "Maya"), ["Mr", "Mo", "M2", "Ma"]);
  const alike = Array.from({ length: 60 }, (_, i) => (i % 2 ? "陈" : "a").repeat(4 + i));
  assert.equal(new Set(badgesOf(...alike)).size, alike.length);
  badgesOf();
});

test("a large tree folds, keeps what is pinned, and accounts for every node", () => {
  const children = Array.from({ length: 100 }, (_, i) => ({ path: `/big/n${i}`, depth: 2 }));
  const nodes = [{ path: "/", depth: 0 }, { path: "/big", depth: 1 }, ...children];
  const { rows, rowOf } = foldTree(nodes, { siblings: 4, pinned: ["/big/n70"], opened: new Map() });
  assert.deepEqual(rows.map(({ node, hidden }) => node?.path ?? hidden), ["/", "/big", "/big/n0", "/big/n1", "/big/n2", "/big/n3", 66, "/big/n70", 29]);
  assert.equal(rowOf.get("/big/n99"), rows.at(-1));
});

const t = (key, { count } = {}) => [key.replace("picture.", ""), count].join(" ").trim();

test("like messages share a tag, and the earliest give way to the latest", () => {
  const request = (label) => ({ kind: "request", label });
  assert.deepEqual(flightTags(["a", "a", "b"].map(request), t).map(({ text }) => text), ["a ×2", "b"]);
  assert.deepEqual(flightTags([..."abcdef"].map(request), t).map(({ text }) => text), ["earlier 3", "d", "e", "f"]);
});

test("a message on its way and a used watch say so", () => {
  const tags = tagsOf({ transit: [{ kind: "reply", label: "OK" }] }, [], [{ id: "1", kind: "data", state: "used" }], t);
  assert.deepEqual(tags.map(({ text, note }) => `${text}: ${note}`), ["OK: in-transit", "watch.data: watch.used"]);
});

test("a reply runs a request's way backwards, and a lost message stops short", () => {
  const route = { lead: [[0, 0], [10, 0]], bent: [30, 20], end: [40, 20] };
  const ends = (flight) => [0, -1].map((index) => wayOf(flight, route).at(index));
  assert.deepEqual(ends({ kind: "request" }), [[0, 0], [40, 20]]);
  assert.deepEqual(ends({ kind: "reply" }), [[40, 20], [0, 0]]);
  assert.deepEqual(ends({ kind: "request", lost: true }), [[0, 0], [20, 10]]);
  assert.deepEqual(ends({ kind: "reply", lost: true }), [[40, 20], [20, 10]]);
});
