// Helpers that make and update elements. Strings only ever become text nodes and attribute values.

/**
 * An attribute that is false, null or undefined is left out, and one that is true is empty.
 * A function listens for an event: `{onclick: close}`.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * Touches only the attributes that differ, which spares the browser a new layout.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, Map<string | number, Element>>} */
const childrenByKey = new WeakMap();

/**
 * Gives a parent one child for each item, in order. An item keeps its element, and so its focus, as long as its
 * key is in the list. The parent must have no other children.
 * @template Item
 * @template {Element} E
 * @param {Element} parent
 * @param {readonly Item[]} items
 * @param {(item: Item, index: number) => string | number} keyOf unique among the items
 * @param {(item: Item) => E} create
 * @param {(element: E, item: Item, index: number) => void} [update] called for new elements too
 * @returns {Map<string | number, E>} the elements by key
 */
export function reconcile(parent, items, keyOf, create, update) {
  const before = /** @type {Map<string | number, E>} */ (childrenByKey.get(parent) ?? new Map());
  const wanted = new Map(items.map((item, index) => [keyOf(item, index), item]));
  for (const [key, element] of before) {
    if (!wanted.has(key)) element.remove();
  }
  /** @type {Map<string | number, E>} */
  const after = new Map();
  let next = parent.firstElementChild;
  for (const [key, item] of wanted) {
    const element = before.get(key) ?? create(item);
    update?.(element, item, after.size);
    after.set(key, element);
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  childrenByKey.set(parent, after);
  return after;
}

const clientColors = 10;

/**
 * The value of `data-color` that gives an element a client's colour as `--client` (see tokens.css).
 * @param {{color: number} | undefined} client
 */
export function colorOf(client) {
  return client ? client.color % clientColors : "none";
}
