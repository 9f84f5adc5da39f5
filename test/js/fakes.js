// What modules take from a browser as they load. Import them dynamically, after setUpPage.

import { readdirSync, readFileSync } from "node:fs";

const catalogue = new URL("../../internal/base/text/catalog/", import.meta.url);

/** A Storage, whose items are its enumerable properties. Set `full` to have it refuse writes. */
class FakeStorage {
  #full = false;
  set full(full) { this.#full = full; }
  getItem(key) { return Object.hasOwn(this, key) ? this[key] : null; }
  removeItem(key) { delete this[key]; }
  setItem(key, value) {
    if (this.#full) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }
}

export function emptyStorage() {
  globalThis.window = { localStorage: new FakeStorage(), sessionStorage: new FakeStorage() };
}

/** Gives js/page.js its data, with the real English sentences. */
export function setUpPage(data = {}) {
  const topics = readdirSync(catalogue).filter((name) => name.endsWith(".en.json"));
  const sentences = Object.assign({}, ...topics.map((name) => JSON.parse(readFileSync(new URL(name, catalogue), "utf8"))));
  const textContent = JSON.stringify({ lang: "en", sentences, ...data });
  globalThis.document = { querySelector: () => ({ textContent }) };
  globalThis.addEventListener = () => {};
  emptyStorage();
}

/** A sample of a released format, which the browser tests open too. */
export function sample(name) {
  return readFileSync(new URL(`../browsertest/testdata/${name}`, import.meta.url), "utf8").trim();
}
