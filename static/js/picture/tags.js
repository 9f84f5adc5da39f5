// The tags beside a card name its messages and watches. They stay when the motion is over, and each wire starts at one.

import { fill, html, reconcile, setAttributes } from "../dom.js";
import { groupBy } from "../group.js";
import { breakable, outdated } from "./parts.js";

/** @import { Client, Flight, Translate, Watch } from "../types.js" */

/**
 * @typedef {object} Tag
 * @property {string} text
 * @property {string} [note]
 * @property {Flight[]} flights
 * @property {Watch[]} watches
 * @property {boolean} [inTransit] its messages have yet to arrive
 */

const mostOfAKind = 4;

/**
 * @param {Client} client
 * @param {Flight[]} flights the client's
 * @param {Watch[]} watches the client's
 * @param {Translate} t
 * @returns {Tag[]}
 */
export function tagsOf(client, flights, watches, t) {
  const tags = [...flightTags(flights, t), ...transitTags(client.transit ?? [], t), ...watchTags(watches, t)];
  const [next, ...later] = client.pending ?? [];
  if (next && !flights.some((flight) => flight.kind === "event")) {
    const note = later.length ? t("picture.queued-more", { count: later.length }) : t("picture.queued");
    tags.push({ text: next.split(" ")[0] ?? next, note, flights: [], watches: [] });
  }
  return tags;
}

/**
 * Like messages share a tag, and so do the earliest when there are many.
 * @param {Flight[]} flights
 * @param {Translate} t
 * @returns {Tag[]}
 */
export function flightTags(flights, t) {
  const groups = [...groupBy(flights, (flight) => `${flight.kind} ${flight.label} ${flight.lost}`).values()];
  const earlier = groups.length > mostOfAKind ? groups.splice(0, groups.length - mostOfAKind + 1).flat() : [];
  /** @type {Tag[]} */
  const tags = groups.map((group) => ({
    text: (group[0]?.label ?? "") + (group.length > 1 ? ` ×${group.length}` : ""),
    note: group[0]?.lost ? t("picture.lost") : undefined,
    flights: group,
    watches: [],
  }));
  return earlier.length ? [{ text: t("picture.earlier", { count: earlier.length }), flights: [], watches: [] }, ...tags] : tags;
}

/**
 * @param {Flight[]} transit
 * @param {Translate} t
 * @returns {Tag[]}
 */
function transitTags(transit, t) {
  return flightTags(transit, t).map((tag) => ({ ...tag, note: t("picture.in-transit"), inTransit: true }));
}

/**
 * @param {Watch[]} watches
 * @param {Translate} t
 * @returns {Tag[]}
 */
function watchTags(watches, t) {
  const many = watches.length >= mostOfAKind;
  const groups = groupBy(watches, (watch) => (many ? `${watch.kind} ${watch.state}` : watch.id));
  return [...groups.values()].map((group) => {
    const { kind, state } = /** @type {Watch} */ (group[0]);
    return {
      text: t(`picture.watch.${kind}`) + (group.length > 1 ? ` ×${group.length}` : ""),
      note: state === "set" || state === "new" ? undefined : t(`picture.watch.${state}`),
      flights: [],
      watches: group,
    };
  });
}

/**
 * @param {HTMLElement} parent
 * @param {Tag[]} tags
 * @returns {Map<Flight | Watch, HTMLElement>} the element that names each message and watch
 */
export function drawTags(parent, tags) {
  const named = new Map();
  reconcile(parent, tags, (_, index) => index, () => html("span", { class: "pic-tag" }), (element, { text, note, flights, watches, inTransit }) => {
    const [flight] = flights;
    const [watch] = watches;
    setAttributes(element, {
      title: [text, (flight ?? watch)?.path].join(" ").trim(),
      "data-flight": flight?.kind,
      "data-failed": flight?.failed,
      "data-lost": flight?.lost,
      "data-transit": inTransit,
      "data-watching": watch?.state,
    });
    if (outdated(element, [text, note])) {
      fill(element, html("span", {}, html("span", { class: "pic-tag-text" }, ...breakable(text)), note && " ", note && html("em", {}, note)));
    }
    for (const item of [...flights, ...watches]) named.set(item, element);
  });
  return named;
}
