import assert from "node:assert/strict";
import { test } from "node:test";

import { setUpPage } from "./fakes.js";

setUpPage();
const { decode } = await import("../../static/js/files.js");

const bytes = (buffer) => Uint8Array.from(buffer).buffer;

test("a file as Windows saves it reads as a clean one", () => {
  const saved = "\ufeff锁\r\nb\r";
  for (const buffer of [Buffer.from(saved), Buffer.from(saved, "utf16le"), Buffer.from(saved, "utf16le").swap16()]) {
    assert.equal(decode(bytes(buffer)), "锁\nb\n");
  }
});

test("another encoding is refused until it is named", () => {
  assert.equal(decode(bytes([0xc4, 0xe3])), undefined);
  assert.equal(decode(bytes([0xc4, 0xe3]), "gb18030"), "你");
});
