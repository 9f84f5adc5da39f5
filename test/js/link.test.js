import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { recipeOfText } from "../../static/js/java/recognize.js";
import { sample, setUpPage } from "./fakes.js";

setUpPage();
const { decodeLink, encodeLink, limit } = await import("../../static/js/saved/link.js");
const { t } = await import("../../static/js/page.js");

const place = { lesson: "herd", variant: "taught", recipe: "# 羊群 🐑", trace: "step A", position: 1 };
const linkOf = (value) => `v1.${deflateSync(JSON.stringify(value)).toString("base64url")}`;

test("a link gives back its place, and only Java needs version 2", async () => {
  for (const [version, recipe] of [[1, place.recipe], [2, recipeOfText("class A {}")]]) {
    const link = await encodeLink({ ...place, recipe });
    assert.match(link, new RegExp(`^v${version}\\.[\\w-]+$`));
    assert.deepEqual(await decodeLink(link), { ...place, recipe });
  }
});

test("released links open", async () => {
  for (const name of ["link-v1.txt", "link-v2.txt"]) assert.match((await decodeLink(sample(name).split("#").at(-1))).trace, /step/);
});

test("a link that cannot be used says why", async () => {
  for (const link of ["", "v1.", "v1.%%", linkOf(place).slice(0, -5), linkOf(null), linkOf({ ...place, position: -1 }), linkOf({ ...place, trace: 1 })]) {
    await assert.rejects(decodeLink(link), { message: t("app.link.damaged") }, link);
  }
  await assert.rejects(decodeLink("v3.abc"), { message: t("app.link.newer", { version: 3 }) });
  const vast = { ...place, recipe: "x".repeat(limit) };
  await assert.rejects(decodeLink(linkOf(vast)), { message: t("app.link.tooLarge", { limit: limit / 1024 }) });
  await assert.rejects(encodeLink(vast), { message: t("app.link.tooLargeToMake", { limit: limit / 1024 }) });
});
