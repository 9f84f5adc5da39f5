// A share link's fragment: "v1." and then a Place as JSON, deflated (zlib, so it has a checksum), in base64url.
// Version 2 is the same with a Java recipe, which an older playground would take for Starlark.

import { languageOf } from "../java/project.js";
import { t } from "../page.js";

const version = 2;
export const limit = 512 * 1024;
// Inflating this much gives at most about 1 MiB, so a bomb is stopped before it has grown.
const chunkSize = 1024;

/**
 * Everything that says where a learner is. Without a recipe it is the variant's own, and in a link the one that
 * the variant was released with.
 * @typedef {object} Place
 * @property {string} lesson
 * @property {string} [stage]
 * @property {string} variant
 * @property {"java"} [language] of a lesson's variant, unless that is Starlark
 * @property {string} [recipe]
 * @property {number} [search] the one of a Fix stage's searches in whose setting the recipe runs
 * @property {Record<string, number>} [params]
 * @property {string} [run] the name of the lesson's trace that this one follows
 * @property {string} trace
 * @property {number} position
 */

/** @param {Place & {recipe: string}} place has its recipe, since the lesson's may be corrected while the link lives */
export async function encodeLink(place) {
  const json = new Blob([JSON.stringify(place)]);
  if (json.size > limit) throw new Error(t("app.link.tooLargeToMake", { limit: limit / 1024 }));
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  return `v${languageOf(place.recipe) === "java" ? version : 1}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws a message for the learner if the link cannot be used.
 * @param {string} fragment without the "#"
 * @returns {Promise<Place>}
 */
export async function decodeLink(fragment) {
  const [, given, body = ""] = /^v(\d{1,6})\.(.*)$/.exec(fragment) ?? [];
  if (Number(given) > version) throw new Error(t("app.link.newer", { version: Number(given) }));
  let place;
  try {
    const json = await inflate(atob(body.replaceAll("-", "+").replaceAll("_", "/")));
    place = json && JSON.parse(await json.text());
  } catch {
    throw new Error(t("app.link.damaged"));
  }
  if (place === undefined) throw new Error(t("app.link.tooLarge", { limit: limit / 1024 }));
  if (!isPlace(place)) throw new Error(t("app.link.damaged"));
  return place;
}

/**
 * @param {any} place
 * @returns {place is Place}
 */
export function isPlace(place) {
  if (!place) return false;
  const { lesson, variant, trace, position, stage = "", recipe = "", run = "", params = {}, search = 0 } = place;
  const texts = [lesson, variant, trace, stage, recipe, run];
  const isPosition = Number.isInteger(position) && position >= 0 && position < 2 ** 31;
  return texts.every((text) => typeof text === "string") && isPosition && params instanceof Object && Number.isInteger(search);
}

/**
 * @param {string} binary
 * @returns {Promise<Blob | undefined>} nothing if it is past the limit
 */
async function inflate(binary) {
  let offset = 0;
  const source = new ReadableStream({
    pull(controller) {
      const chunk = binary.slice(offset, (offset += chunkSize));
      if (chunk) controller.enqueue(Uint8Array.from(chunk, (char) => char.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > limit) {
      await reader.cancel();
      return undefined;
    }
    parts.push(part.value);
  }
  return new Blob(parts);
}
