// What the server put in the page. web/internal/view/page.go and internal/lesson explain each field.

/**
 * @typedef {object} PageData
 * @property {string} lang
 * @property {Record<string, string>} sentences
 * @property {{wasm: string, exec: string, size: number, gzipped?: boolean}} engine
 * @property {{files: number, bytes: number}} javaLimits
 * @property {Backend[]} backends
 * @property {Lesson} lesson
 * @property {{home: string, socket: string, seat: string, code?: string, plan?: import("./room/messages.js").Plan}} [rooms]
 * @property {import("./types.js").View} [opening]
 */

/** @typedef {{id: string, socket?: string, unavailable?: string}} Backend */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {{name: string, recipe: string, released?: string}[]} variants `released` is the recipe before it was corrected
 * @property {string} defaultVariant
 * @property {string} checks
 * @property {string} queue
 * @property {{faults: number, kinds?: string[]}} search
 * @property {{name: string, min: number, max: number, default: number}[]} params
 * @property {{param: string, variants: string[]}} [plot]
 * @property {{name: string, variant: string, text: string}[]} traces
 * @property {Stage[]} stages
 * @property {Record<string, string>} notes
 * @property {Record<string, string>} labels
 */

/**
 * @typedef {object} Stage
 * @property {string} id
 * @property {"watch" | "predict" | "goal" | "fix"} kind
 * @property {string} variant
 * @property {string} trace
 * @property {number} at
 * @property {string} fact
 * @property {string} fails
 * @property {string} solution
 * @property {string} question
 * @property {{id: string, label: string}[]} options
 */

/**
 * Finds an element that the server's HTML is known to have.
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {E}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {E} */ (element);
}

/**
 * @template {Element} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function findAll(selector, within = document) {
  return /** @type {E[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Listens to a button, except while it is aria-disabled. Such a button, unlike a disabled one, keeps the focus.
 * @param {HTMLElement} button
 * @param {() => unknown} listener
 */
export function onPress(button, listener) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") listener();
  });
}

/** @type {PageData} */
export const page = JSON.parse(find("#page-data").textContent ?? "");

/** @type {import("./types.js").Translate} */
export function t(key, args = {}) {
  return (page.sentences[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(args[name] ?? whole));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
