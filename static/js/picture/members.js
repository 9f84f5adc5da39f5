// The members of an ensemble, and a proposal's way among them.

import { fill, html, setAttributes, setText, svg } from "../dom.js";
import { badge } from "./badge.js";
import { createControls } from "./controls.js";
import { outdated, partList } from "./parts.js";

/** @import { Commit, Frame, Member, Translate } from "../types.js" */
/** @import { Context } from "./parts.js" */
/** @import { Point } from "./wires.js" */

const mostGuests = 6;
const mostRoomy = 3; // more members are drawn narrow, to stay in one row

/** @param {Translate} t */
export function createMembers(t) {
  const summary = html("span", { class: "pic-commit" });
  const arcs = svg("svg", { class: "pic-arcs", "aria-hidden": "true" });
  const list = html("div", { class: "pic-member-list" });
  const body = html("div", { class: "pic-member-body" }, arcs, list);
  const element = html("div", { class: "pic-members" }, html("div", { class: "pic-heading" }, html("span", {}, t("picture.ensemble")), summary), body);
  const drawList = partList(list, (/** @type {Member} */ member) => member.id, (member) => createMember(member.id, t));
  /** @type {ReturnType<typeof createMember>[]} */
  let parts = [];

  /**
   * @param {Frame} frame
   * @param {Context} context
   */
  function draw({ members = [], commit }, context) {
    element.hidden = members.length === 0;
    parts = drawList(members, { ...context, narrow: context.narrow || members.length > mostRoomy });
    parts.forEach((part, index) => {
      setAttributes(part.element, { "data-divide": index > 0 && members[index - 1]?.isolated !== members[index]?.isolated });
      const behind = members[index]?.behind;
      setAttributes(part.ack, { "data-behind": behind });
      setText(part.ack, behind ? t("picture.behind") : commit?.applied?.includes(part.id) ? t("picture.ack") : "");
    });
    setText(summary, commit ? describe(commit, members.length, t) : "");
  }

  /**
   * Draws the arcs from the leader to the members that took its proposal.
   * @param {Commit | undefined} commit
   * @returns {{parent: Element, legs: Point[][][]}} the ways to the leader, out from it and back
   */
  function drawProposal(commit) {
    fill(arcs);
    if (!commit) return { parent: body, legs: [] };
    const origin = body.getBoundingClientRect();
    const boxes = new Map(parts.map((part) => [part.id, part.element.getBoundingClientRect()]));
    const leader = boxes.get(commit.leader);
    /** @param {number} id */
    const fromLeader = (id) => {
      const box = boxes.get(id);
      return leader && box && box !== leader && box.top === leader.top ? [arc(leader, box, origin)] : [];
    };
    const out = (commit.acks ?? []).flatMap(fromLeader);
    fill(arcs, ...out.flatMap((way) => {
      const [x, y] = way.at(-1) ?? [0, 0];
      return [svg("polyline", { points: way.join(" ") }), svg("circle", { cx: x, cy: y, r: 3 })];
    }));
    /** @param {Point[][]} ways */
    const back = (ways) => ways.map((way) => way.toReversed());
    return { parent: body, legs: [back(fromLeader(commit.via)), out, back(out)].filter((ways) => ways.length) };
  }

  return { element, draw, drawProposal };
}

/**
 * @param {Commit} commit
 * @param {number} total
 * @param {Translate} t
 */
function describe({ label, via, leader, acks, applied = [] }, total, t) {
  return t(via && via !== leader ? "picture.commit-via" : "picture.commit", { label, via, leader, count: acks?.length ?? 0, applied: applied.length, total });
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {DOMRect} origin
 * @returns {Point[]}
 */
function arc(from, to, origin) {
  const pieces = 24;
  const start = from.left + from.width / 2 - origin.left;
  const span = to.left + to.width / 2 - origin.left - start;
  const y = from.top - origin.top;
  const height = Math.min(y - 2, 6 + Math.abs(span) / 40);
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const angle = (Math.PI * index) / pieces;
    return [start + (span * (1 - Math.cos(angle))) / 2, y - height * Math.sin(angle)];
  });
}

/**
 * @param {number} id
 * @param {Translate} t
 */
function createMember(id, t) {
  const name = t("picture.member", { id });
  const role = html("b");
  const ack = html("span", { class: "pic-ack" });
  const guests = html("span", { class: "pic-guests" });
  const facts = html("div", { class: "pic-facts" });
  const log = html("div", { class: "pic-entries" });
  const controls = createControls(t("picture.more-for", { name }));
  const head = html("div", { class: "pic-member-head" }, html("span", { class: "pic-member-id" }, String(id)), role);
  const state = html("div", { class: "pic-member-state" }, facts, guests);
  const element = html("div", { class: "pic-member", role: "group", "aria-label": name, "data-member": id }, head, state, log, controls.element);

  /**
   * @param {Member} member
   * @param {Context} context
   */
  function draw(member, context) {
    setAttributes(element, { "data-role": member.role, "data-held": member.held, "data-isolated": member.isolated });
    setText(role, member.label);
    controls.draw(member.controls ?? [], context.narrow ? 1 : 2, context);
    const here = [...context.clients.values()].filter((client) => client.member === id);
    if (outdated(guests, here.map((client) => [client.name, client.color]))) {
      fill(guests, ...here.slice(0, mostGuests).map((client) => badge(client, client.name)), here.length > mostGuests && `+${here.length - mostGuests}`);
    }
    if (!outdated(element, member)) return;
    fill(facts,
      html("span", {}, t("picture.epoch", { epoch: member.epoch })),
      member.isolated && html("span", { "data-tone": "bad" }, t("picture.isolated")),
      member.held && html("span", { "data-tone": "warn" }, t("picture.held")),
      ack);
    fill(log, ...(member.log ?? []).map(({ label, applied }) =>
      html("span", { "data-applied": applied, title: t(applied ? "picture.applied" : "picture.not-applied", { label }) }, label)));
  }

  return { element, draw, id, ack };
}
