// A client's card, and the ring that shows how much of its session is left.

import { colorOf, fill, html, setAttributes, setText, svg } from "../dom.js";
import { initials, threadMark, updateBadge } from "./badge.js";
import { createControls } from "./controls.js";
import { outdated } from "./parts.js";

/** @import { Client, Control, Translate } from "../types.js" */
/** @import { Context } from "./parts.js" */

const mostThreads = 12;

/** @param {Client} client */
export function statusOf(client) {
  if (client.inside?.length) return "inside";
  if (client.down) return "down";
  if (client.failed || client.threads?.some((thread) => thread.status === "failed")) return "failed";
  if (client.threads?.some((thread) => thread.status === "ready")) return "ready";
  return client.threads?.some((thread) => thread.status === "waiting") ? "waiting" : "idle";
}

export function createRing() {
  const circle = { cx: 20, cy: 20, r: 18 };
  const arc = svg("circle", { ...circle, class: "pic-ring-left", pathLength: 1 });
  const letters = html("span", { class: "pic-badge" });
  const dial = svg("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, svg("circle", circle), arc);
  const element = html("span", { class: "pic-ring" }, dial, letters);
  return {
    element,
    /** @param {Client} client */
    draw(client) {
      const left = client.timeout ? Math.min(1, client.left / client.timeout) : 0;
      arc.style.strokeDashoffset = String(1 - left);
      setAttributes(element, { "data-left": left.toFixed(2) });
      updateBadge(letters, client, client.name);
    },
  };
}

/**
 * @param {string} name
 * @param {Translate} t
 */
export function createCard(name, t) {
  const ring = createRing();
  const activity = html("div", { class: "pic-activity" });
  const facts = html("div", { class: "pic-facts" });
  const said = html("div", { class: "pic-said" });
  const controls = createControls(t("picture.more-for", { name }));
  // Someone who speaks to the page says what they see, and that is the initials.
  const label = t("picture.select", { name: initials(name) === name ? name : `${initials(name)} · ${name}` });
  const chooser = html("button", { type: "button", class: "pic-who", "data-select": name, "aria-label": label });
  const portrait = html("span", { class: "pic-who" });
  const who = html("div");
  const element = html("div", { class: "pic-card", role: "group", "aria-label": name, "data-client": name },
    who, html("div", { class: "pic-state" }, activity, facts), controls.element, said);

  /**
   * @param {Client} client
   * @param {Context} context
   */
  function draw(client, context) {
    setAttributes(element, { "data-color": colorOf(client), "data-status": statusOf(client), "data-acted": client.acted });
    const holder = context.offered ? portrait : chooser;
    if (holder.parentElement !== who) fill(who, fill(holder, ring.element));
    ring.draw(client);
    setText(activity, client.activity);
    setText(said, client.said ?? "");
    setAttributes(said, { hidden: !client.said, title: client.said });
    const lines = factsOf(client, context);
    if (outdated(facts, lines)) fill(facts, ...lines.map(([kind, text, tone]) => html("span", { "data-fact": kind, "data-tone": tone }, text)));
    controls.draw(withStep(client, t), context.narrow && !context.offered ? Number(client.down ?? 0) : 2, context);
  }

  return { element, draw };
}

/**
 * @param {Client} client
 * @param {Context} context
 */
function factsOf(client, { t, ensemble }) {
  /** @type {[kind: string, text: string, tone?: string][]} */
  const facts = [["connection", client.connection, client.tone]];
  if (initials(client.name) !== client.name) facts.unshift(["name", client.name]);
  if (client.left < client.timeout) facts.push(["left", t("picture.left", { seconds: Math.ceil(client.left / 100) / 10 }), "warn"]);
  if (ensemble && client.member) facts.push(["member", t("picture.on-member", { id: client.member })]);
  if (client.process) facts.push(["process", t("picture.in-process", { name: client.process })]);
  return facts;
}

/**
 * A Step button that cannot be used stays in its place. Otherwise one click too many would land on a fault.
 * Several threads have one each, by name.
 * @param {Client} client
 * @param {Translate} t
 * @returns {Control[]}
 */
function withStep({ name, controls = [], threads = [] }, t) {
  if (controls.length === 0) return controls;
  const living = threads.filter(({ kind, status, line, step }) => kind === "app" && status !== "failed" && (line || step)); // and no idle worker
  const events = threads.filter(({ kind }) => kind === "event");
  const numbered = controls.map((control) => {
    const number = events.length > 1 && events.find(({ step }) => step === control.action)?.number;
    return number ? { ...control, label: `${control.label} ${number}` } : control;
  });
  if (living.length > 1 || (living[0]?.number ?? 1) > 1) {
    // Past the first few, only those that can move are worth their room. The list of variables has them all.
    const shown = living.filter(({ step }, index) => step || index < mostThreads).slice(0, 2 * mostThreads);
    const steps = shown.map(({ step = "", name: thread = "", number = 1, inside }) => ({
      kind: "step", action: step, label: `${inside ? "★ " : ""}${t("picture.step")} ${initials(threadMark(name, number))} ${thread}`,
      title: t(step ? "picture.step-thread" : "picture.cannot-step-thread", { client: name, thread }),
    }));
    return [...steps, ...numbered.filter(({ kind }) => kind !== "step")];
  }
  if (!threads.some(({ kind, status }) => kind === "app" && status !== "idle") || controls.some(({ kind }) => kind === "step")) return numbered;
  return [{ kind: "step", action: "", label: t("picture.step"), title: t("picture.cannot-step", { name }) }, ...numbered];
}
