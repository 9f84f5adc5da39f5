// The queue of a lock or an election: who is first, and who watches whom.

import { colorOf, fill, html, reconcile, setAttributes } from "../dom.js";
import { badge } from "./badge.js";
import { outdated } from "./parts.js";

/** @import { Place, Queue } from "../types.js" */
/** @import { Context } from "./parts.js" */

const mostInFull = 5;
const mostPlaces = 120;

/** @param {Queue} first */
export function createQueue({ path }) {
  const heading = html("div", { class: "pic-heading" });
  const list = html("ol", { class: "pic-places" });
  const rest = html("span", { class: "pic-note" });
  const element = html("div", { class: "pic-queue", "data-queue": path }, heading, list, rest);

  /**
   * @param {Queue} queue
   * @param {Context} context
   */
  function draw({ places = [] }, { t, clients }) {
    if (!heading.firstChild) fill(heading, html("span", {}, t("picture.queue")), html("code", {}, path));
    const brief = places.length > mostInFull;
    const labels = new Map(places.map((place) => [place.path, place.label]));
    setAttributes(list, { "data-brief": brief, hidden: places.length === 0 });
    rest.hidden = places.length > 0 && places.length <= mostPlaces;
    fill(rest, places.length ? t("picture.more-nodes", { count: places.length - mostPlaces }) : t("picture.queue-empty"));

    reconcile(list, places.slice(0, mostPlaces), (place) => place.path, () => html("li", { class: "pic-place" }), (item, place, index) => {
      const client = clients.get(place.client ?? "");
      const watchesAhead = place.watches !== undefined && place.watches === places[index - 1]?.path;
      // In a long queue only the front has room for words. An arrow says the usual thing, and a number any other.
      const inFull = !brief || index === 0 || place.status === "holds";
      const watched = !inFull && !watchesAhead && labels.get(place.watches ?? "");
      const title = [place.label, place.client, place.note].filter(Boolean).join(" · ");
      setAttributes(item, {
        title,
        "aria-label": title,
        "data-place": place.path,
        "data-status": place.status,
        "data-owner": place.client,
        "data-watches": place.watches,
        "data-arrow": watchesAhead,
        "data-color": colorOf(client),
      });
      if (!outdated(item, [place, inFull, watched, client?.color])) return;
      fill(item,
        place.client && badge(client, place.client),
        (inFull || !place.client) && html("span", { class: "pic-place-text" }, html("b", {}, place.label), inFull && html("span", { class: "pic-note" }, place.note)),
        watched && html("span", { class: "pic-note" }, `→${watched}`));
    });
  }

  return { element, draw };
}
