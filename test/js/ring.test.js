import assert from "node:assert/strict";
import { test } from "node:test";

import { layoutOf, overlap } from "../../static/js/zab/geometry.js";
import { restingPlaces } from "../../static/js/zab/queues.js";

// A laptop, the same with a verdict under the picture, a projector, a large screen and a phone.
const rooms = [[560, 440, 16], [560, 345, 16], [800, 460, 21], [810, 760, 19], [390, 416, 16]].map(([width, height, em]) => ({ width, height, em }));

test("three to seven servers and their words stay apart and in sight", () => {
  for (const room of rooms) {
    for (let count = 3; count <= 7; count++) {
      const { taken } = layoutOf(count, room);
      const where = `${count} in ${room.width}x${room.height}`;
      taken.forEach((box, index) => {
        assert.ok(box.x >= box.width / 2 && box.x + box.width / 2 <= room.width && box.y >= box.height / 2 && box.y + box.height / 2 <= room.height, where);
        assert.ok(!taken.slice(0, index).some((other) => overlap(box, other)), where);
      });
    }
  }
});

test("only the first of a queue is spelt out, and only where it has room", () => {
  const packet = (id, from, to, short) => ({ id, from, to, short, family: "handshake" });
  const looks = (packets, count, room) => [...restingPlaces(packets, layoutOf(count, room), room.em).values()].map(({ look }) => look);
  assert.deepEqual(looks([packet(1, 3, 1, "DIFF"), packet(2, 3, 1, "NEWLEADER"), packet(3, 3, 2, "DIFF")], 3, rooms[0]), ["full", "dot", "full"]);
  assert.deepEqual(looks([packet(1, 1, 7, "FOLLOWERINFO"), packet(2, 3, 7, "FOLLOWERINFO")], 7, rooms[4]), ["arrow", "full"]);
});
