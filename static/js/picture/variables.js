// Each client's threads, with their calls and variables.

import { colorOf, fill, html } from "../dom.js";
import { badge, threadBadge } from "./badge.js";
import { boxIn, hint } from "./inspector.js";
import { outdated } from "./parts.js";

/** @import { Call, Client, Thread, Translate, Variable } from "../types.js" */

const mostClients = 12;

/**
 * Buttons in it carry `data-action`, or the `data-file` and `data-line` of a place in the code.
 * @param {HTMLElement} element
 * @param {Translate} t
 */
export function createVariables(element, t) {
  /** What the learner has opened or closed, which stays so from step to step. @type {Map<string, boolean>} */
  const unfolded = new Map();

  /**
   * Its content is made only once it is open.
   * @param {string} key
   * @param {boolean} atFirst
   * @param {(Node | string | false)[]} summary
   * @param {() => (Node | false | undefined)[]} content
   */
  function fold(key, atFirst, summary, content) {
    const head = html("summary", { "data-key": key }, ...summary);
    const details = html("details", { class: "pic-unfold", open: unfolded.get(key) ?? atFirst }, head);
    const complete = () => details.children.length === 1 && details.append(html("div", {}, ...content()));
    head.addEventListener("click", () => {
      unfolded.set(key, !details.open);
      complete();
    });
    if (details.open) complete();
    return details;
  }

  /**
   * @param {Variable[] | undefined} variables
   * @param {string} key
   * @returns {HTMLElement | undefined}
   */
  function listOf(variables, key) {
    if (!variables?.length) return undefined;
    return html("div", { class: "pic-variables" }, ...variables.map(({ name, value, parts }) => {
      const pair = [html("span", { class: "pic-key" }, name), " ", html("span", { "data-variable": name }, value)];
      return parts ? fold(`${key} ${name}`, false, pair, () => [listOf(parts, `${key} ${name}`)]) : html("div", {}, ...pair);
    }));
  }

  /**
   * @param {Call} call
   * @param {number} depth from the outermost call, so that it is the same while others come and go
   * @param {boolean} isInnermost of the learner's own
   * @param {string} key
   */
  function callOf({ method, file, line, variables }, depth, isInnermost, key) {
    const place = Boolean(line) && html("button", { type: "button", class: "pic-source", "data-file": file, "data-line": line, "data-key": `${key} ${depth} place` }, `${file}:${line}`);
    const name = html("code", {}, method);
    const calls = variables ? fold(`${key} ${depth} ${method}`, isInnermost, [name], () => [listOf(variables, `${key} ${depth} ${method}`)]) : html("div", {}, name);
    return html("div", { class: "pic-call" }, place, calls);
  }

  /**
   * @param {Client} client
   * @param {Thread} thread
   */
  function threadOf(client, thread) {
    const { kind, name, status, line, next, step, stack = [], inside } = thread;
    const key = `${client.name} ${kind} ${thread.number}`;
    const facts = [t(`picture.thread.${status}`), inside && t("picture.thread.inside"), !name && line && t("picture.line", { line })].filter(Boolean).join(" · ");
    const stepButton = name && !["done", "failed"].includes(status) && html("button", {
      type: "button", class: "pic-button", "data-kind": kind === "event" ? "event" : "step", "data-key": `${key} step`,
      "data-action": step, "aria-disabled": !step && "true", "aria-label": t("picture.step-thread", { client: client.name, thread: name }),
    }, t("picture.step"));
    return html("div", { class: "pic-thread", "data-thread-name": name },
      html("div", { class: "pic-title" },
        name && threadBadge(client, thread),
        html("b", {}, name ?? t(`picture.thread.${kind}`)),
        html("span", { class: "pic-note" }, facts),
        stepButton,
        next && html("code", { "data-tone": status === "failed" && "bad" }, next)),
      listOf(thread.variables, key),
      ...stack.map((call, index) => callOf(call, stack.length - index, call === stack.find((each) => !each.class), key)));
  }

  /** @param {Client} client */
  function scopeOf(client) {
    const { name, state, pending } = client;
    return html("div", { class: "pic-scope", "data-scope": name, "data-color": colorOf(client) },
      !client.console && badge(client, name),
      html("div", {},
        ...(client.threads ?? []).filter((thread) => thread.status !== "idle" || (thread.name && thread.step)).map((thread) => threadOf(client, thread)),
        state && client.console
          ? fold(`${name} static`, true, [html("b", {}, t("picture.static-fields", { client: name }))], () => [listOf(state, `${name} static`)])
          : listOf(state?.map((field) => ({ ...field, name: `state.${field.name}` })), name),
        listOf(pending && [{ name: t("picture.queued"), value: pending.join("\n") }], name)));
  }

  /** @param {Client[]} clients */
  function draw(clients) {
    const box = boxIn(element, "variables", t);
    const running = clients.filter((client) => client.threads?.some((thread) => thread.status !== "idle") || client.state);
    const inFull = running.length > mostClients ? running.toSorted((a, b) => Number(b.acted ?? 0) - Number(a.acted ?? 0)).slice(0, mostClients) : running;
    if (!outdated(box, inFull)) return;
    const focused = box.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement).dataset.key;
    fill(box,
      running.length === 0 && hint(t("picture.variables-hint")),
      ...inFull.map(scopeOf),
      running.length > inFull.length && hint(t("picture.more-clients", { count: running.length - inFull.length })));
    if (focused) /** @type {HTMLElement} */ (box.querySelector(`[data-key="${CSS.escape(focused)}"]`) ?? box).focus({ preventScroll: true });
  }

  return { draw };
}
