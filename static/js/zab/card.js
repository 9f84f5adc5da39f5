// The card of the selected server, link or message: its fields explained, and what can be done to it.

/** @import {Card, Cluster, Link, Translate} from "../types.js" */

import { fill, html, reconcile, setAttributes, setText } from "../dom.js";
import { drawControls } from "./controls.js";

const gap = 8;

/** @param {Link} link */
export const keyOfLink = ({ a, b }) => `link ${a} ${b}`;

/**
 * @param {Cluster} cluster
 * @returns {Map<string, Card>}
 */
function cardsOf({ servers, links, packets = [] }) {
  return new Map([
    ...servers.map(({ id, card }) => /** @type {const} */ ([`server ${id}`, card])),
    ...links.map((link) => /** @type {const} */ ([keyOfLink(link), link.card])),
    ...packets.filter(({ fate }) => !fate).map(({ id, card }) => /** @type {const} */ ([`packet ${id}`, card])),
  ]);
}

/**
 * @param {Translate} t
 * @param {(action: string) => void} onAction
 */
export function createCard(t, onAction) {
  const [title, text, fields] = [html("h2", { id: "zab-card-title" }), html("p", { class: "zab-card-text" }), html("dl")];
  const [controls, links] = [html("div", { class: "zab-controls" }), html("div", { class: "zab-controls" })];
  const linkRow = html("div", { class: "zab-card-links" }, html("span", { class: "aside" }, t("ring.links")), links);
  const element = html("div", { class: "zab-card", popover: "auto", role: "dialog", "aria-labelledby": "zab-card-title", tabindex: -1 },
    html("header", {}, title, html("button", { type: "button", class: "button small quiet", "data-icon": "close", "aria-label": t("ring.close"), onclick: close })),
    text, controls, linkRow, fields);
  /** @type {{cluster: Cluster, isOpenToAction: boolean} | undefined} */
  let shown;
  /** @type {{key: string, opener: Element} | undefined} */
  let selected;

  // Escape closes the card, and must not also leave present mode.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  });
  element.addEventListener("beforetoggle", ({ newState }) => newState === "closed" && mark(undefined));

  /** @param {string | undefined} key */
  function mark(key) {
    for (const each of element.parentElement?.querySelectorAll("[data-opens]") ?? []) {
      setAttributes(each, { "data-selected": each.getAttribute("data-opens") === key });
    }
  }

  function close() {
    if (!element.matches(":popover-open")) return;
    const hadFocus = element.contains(document.activeElement);
    element.hidePopover();
    if (!hadFocus) return;
    // A message's button goes with the message, and the keyboard's place must not go with it.
    const opener = selected?.key.startsWith("packet") ? undefined : selected?.opener;
    const fallback = /** @type {HTMLElement | undefined} */ (element.parentElement?.querySelector(".zab-traffic"));
    (opener instanceof HTMLElement ? opener : fallback)?.focus({ preventScroll: true });
  }

  /** @param {string} action */
  function act(action) {
    close();
    onAction(action);
  }

  /** @returns {boolean} whether what is selected still exists */
  function write() {
    const card = shown && selected && cardsOf(shown.cluster).get(selected.key);
    if (!shown || !selected || !card) return false;
    const { key, opener } = selected;
    setText(title, card.title);
    setText(text, card.text ?? "");
    fill(fields, ...(card.fields ?? []).flatMap(({ name, value, meaning }) =>
      [html("dt", {}, name), html("dd", {}, html("b", {}, value), " ", html("span", {}, meaning))]));
    drawControls(controls, (shown.isOpenToAction && card.controls) || [], act);
    // A line is hard to hit, and a keyboard cannot reach it, so a server leads to its links.
    const own = shown.isOpenToAction ? shown.cluster.links.filter(({ a, b }) => key === `server ${a}` || key === `server ${b}`) : [];
    linkRow.hidden = own.length === 0;
    reconcile(links, own, (link) => `${key} ${keyOfLink(link)}`,
      (link) => html("button", { type: "button", class: "button small", "data-link": keyOfLink(link), title: link.card.title, onclick: () => open(keyOfLink(link), opener) },
        `${link.a} – ${link.b}`),
      (button, { cutToA, cutToB }) => setAttributes(button, { "data-cut": Boolean(cutToA || cutToB) }));
    mark(key);
    return true;
  }

  /**
   * @param {string} key
   * @param {Element} opener
   */
  function open(key, opener) {
    selected = { key, opener };
    if (!write()) return;
    if (!element.matches(":popover-open")) element.showPopover();
    place(element, opener.getBoundingClientRect());
    element.focus({ preventScroll: true });
  }

  return {
    element,
    /** @param {string} key */
    opens: (key) => ({ "data-opens": key, onclick: (/** @type {Event} */ event) => open(key, /** @type {Element} */ (event.currentTarget)) }),
    close,
    /**
     * @param {Cluster} cluster
     * @param {boolean} isOpenToAction
     */
    draw(cluster, isOpenToAction) {
      shown = { cluster, isOpenToAction };
      if (element.matches(":popover-open") && !write()) close();
    },
  };
}

/**
 * Puts the card beside what it tells of. On a phone the style sheet has it at the window's foot instead.
 * @param {HTMLElement} card
 * @param {DOMRect} beside
 */
function place({ style, offsetWidth: width, offsetHeight: height }, beside) {
  const fitsRight = beside.right + width + 2 * gap <= innerWidth;
  style.setProperty("--left", `${Math.max(gap, fitsRight ? beside.right + gap : beside.left - gap - width)}px`);
  style.setProperty("--top", `${Math.max(gap, Math.min(beside.top - gap, innerHeight - height - gap))}px`);
}
