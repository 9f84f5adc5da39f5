// The three views beside the shell: a node's Stat, the threads' variables and the event log.

import { colorOf, fill, html, reconcile } from "../dom.js";
import { badge, byName } from "./badge.js";
import { outdated } from "./parts.js";

/** @import { Client, Step, Thread, Translate, Variable, Znode } from "../types.js" */

const mostLogSteps = 200;
const mostClients = 12;

/**
 * The scrolling box that a view fills. It is kept between draws, and so is its place.
 * @param {HTMLElement} element
 * @param {string} view
 * @param {Translate} t
 */
function boxIn(element, view, t) {
  const kept = element.querySelector(`:scope > [data-view="${view}"]`);
  if (kept) return kept;
  const box = html("div", { class: "pic-inspector", "data-view": view, tabindex: 0, role: "group", "aria-label": t(`picture.view.${view}`) });
  fill(element, box);
  return box;
}

/** @param {string} text */
function hint(text) {
  return html("p", { class: "pic-empty" }, text);
}

/** @param {Variable[] | undefined} variables */
function listOf(variables) {
  if (!variables?.length) return undefined;
  return html("dl", {}, ...variables.flatMap(({ name, value }) => [html("dt", {}, name), html("dd", { "data-variable": name }, value)]));
}

/**
 * @param {HTMLElement} element
 * @param {Znode | null | undefined} node
 * @param {Translate} t
 */
export function drawStat(element, node, t) {
  const box = boxIn(element, "stat", t);
  if (!outdated(box, node ?? null)) return;
  if (!node) {
    fill(box, hint(t("picture.stat-hint")));
    return;
  }
  const data = node.absent ? [] : [{ name: "data", value: node.data ?? "null" }];
  fill(box,
    html("div", { class: "pic-title" }, html("code", {}, node.path), html("span", { class: "pic-note" }, node.note)),
    listOf([...data, ...(node.stat ?? [])]));
}

/**
 * @param {HTMLElement} element
 * @param {Client[] | undefined} clients
 * @param {Translate} t
 */
export function drawVariables(element, clients, t) {
  const box = boxIn(element, "variables", t);
  const running = (clients ?? []).filter((client) => client.threads?.some((thread) => thread.status !== "idle") || client.state);
  const inFull = running.length > mostClients ? running.toSorted((a, b) => Number(b.acted ?? 0) - Number(a.acted ?? 0)).slice(0, mostClients) : running;
  if (!outdated(box, inFull)) return;
  fill(box,
    running.length === 0 && hint(t("picture.variables-hint")),
    ...inFull.map((client) =>
      html("div", { class: "pic-scope", "data-scope": client.name, "data-color": colorOf(client) },
        badge(client, client.name),
        html("div", {},
          ...(client.threads ?? []).filter((thread) => thread.status !== "idle").flatMap((thread) => [threadTitle(thread, t), listOf(thread.variables)]),
          listOf(client.state?.map(({ name, value }) => ({ name: `state.${name}`, value }))),
          listOf(client.pending && [{ name: t("picture.queued"), value: client.pending.join("\n") }])))),
    running.length > inFull.length && hint(t("picture.more-clients", { count: running.length - inFull.length })));
}

/**
 * @param {Thread} thread
 * @param {Translate} t
 */
function threadTitle({ kind, status, line, next }, t) {
  const facts = [t(`picture.thread.${status}`), line && t("picture.line", { line })].filter(Boolean).join(" · ");
  return html("div", { class: "pic-title" },
    html("b", {}, t(`picture.thread.${kind}`)),
    html("span", { class: "pic-note" }, facts),
    next && html("code", { "data-tone": status === "failed" && "bad" }, next));
}

/**
 * @param {HTMLElement} element
 * @param {Step[]} steps
 * @param {number} position
 * @param {Translate} t
 * @param {Client[]} [clients] for their colours
 */
export function drawLog(element, steps, position, t, clients) {
  const box = boxIn(element, "log", t);
  const named = byName(clients);
  const from = Math.max(0, position + 1 - mostLogSteps);
  const wanted = steps.slice(from, position + 1).map((step, index) => ({ step, index: from + index })).filter(({ step }) => step.log);
  const list = box.firstElementChild ?? html("div", { class: "pic-log" });
  if (!list.parentNode) fill(box, list, hint(t("picture.log-hint")));
  const lastBefore = list.lastElementChild;
  reconcile(list, wanted, ({ step, index }) => `${index} ${JSON.stringify(step.log)}`, ({ step, index }) => logRow(step, index, named));
  if (list.lastElementChild !== lastBefore) box.scrollTop = box.scrollHeight;
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {Map<string, Client>} clients
 */
function logRow({ log = [] }, index, clients) {
  return html("div", { class: "pic-log-step", "data-step": index },
    html("span", { class: "pic-note" }, String(index)),
    html("div", {}, ...log.map(({ client, text, result, tone }) =>
      html("div", { class: "pic-log-line" },
        client ? badge(clients.get(client), client) : html("b", { class: "pic-note" }, "ZK"),
        html("code", {},
          html("span", { "data-tone": !result && tone }, text),
          " ",
          result && html("span", { class: "pic-result", "data-tone": tone }, `→ ${result}`))))));
}
