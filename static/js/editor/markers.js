// The badges that show where the threads stand.

import { fill, html } from "../dom.js";
import { threadBadge } from "../picture/badge.js";
import { outdated } from "../picture/parts.js";

/** @import { Client, Thread } from "../types.js" */
/** @typedef {{client: Client, thread: Thread}} Visitor a thread that stands on a line */

/**
 * The thread that has just moved goes first. Among its client's others an event thread at work does, as the rarer sight.
 * @param {Client[]} clients
 * @returns {Visitor[]}
 */
export function visitorsOf(clients) {
  const all = clients.flatMap((client) => (client.threads ?? []).filter((thread) => thread.line).map((thread) => ({ client, thread })));
  /** @param {Visitor} visitor */
  const interest = ({ client, thread }) => (thread.acted ? 4 : 0) + (client.acted ? 2 : 0) + (thread.kind === "event" ? 1 : 0);
  return all.sort((a, b) => interest(b) - interest(a));
}

/**
 * @param {Element} element
 * @param {Visitor[]} visitors
 */
export function drawMarkers(element, visitors) {
  if (!outdated(element, visitors.map(({ client, thread }) => [client.name, client.color, thread.kind, thread.name, thread.number]))) return;
  const shown = visitors.length > 3 ? visitors.slice(0, 1) : visitors;
  fill(element,
    ...shown.map(({ client, thread }) => threadBadge(client, thread)),
    visitors.length > shown.length && html("span", { class: "ed-others" }, `+${visitors.length - shown.length}`));
}
