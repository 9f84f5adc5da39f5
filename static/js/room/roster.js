/** @import {Client, Control} from "../types.js" */

import { colorOf, html, reconcile, setAttributes, setText } from "../dom.js";
import { find, t } from "../page.js";
import { updateBadge } from "../picture/badge.js";

/**
 * Lists the class. The teacher's list has buttons, whose data-action is a verb and a name.
 * @param {Client[]} clients
 * @param {boolean} isTeacher
 */
export function drawRoster(clients, isTeacher) {
  const listed = clients.filter(({ foreign }) => foreign || !isTeacher);
  find("#roster-empty").hidden = listed.length > 0;
  reconcile(find("#roster"), listed, ({ name }) => name, createRow, (row, client) => {
    const { name, foreign, program, activity, connection, tone, inside } = client;
    setAttributes(row, { "data-color": colorOf(client), "data-inside": Boolean(inside?.length) });
    updateBadge(find(".pic-badge", row), client, name);
    setText(find("strong", row), foreign ? name : t("room.roster.you", { name }));
    setText(setAttributes(find(".roster-activity", row), { "data-tone": client.failed && "bad" }), activity);
    setText(setAttributes(find(".roster-connection", row), { "data-tone": tone }), tone ? connection : "");
    const remove = { kind: "remove", action: `remove ${name}`, label: t("room.roster.remove"), title: t("room.roster.remove.title", { name }) };
    drawButtons(find(".row", row), isTeacher ? [...(client.controls ?? []), ...(program ? [] : [remove])] : []);
  });
}

/** @param {Client} client */
function createRow({ name }) {
  const state = html("span", { class: "aside" }, html("span", { class: "roster-activity" }), html("span", { class: "roster-connection" }));
  return html("li", { "data-student": name }, html("span", { class: "pic-badge" }), html("strong"), state, html("div", { class: "row" }));
}

/**
 * @param {HTMLElement} parent
 * @param {Control[]} controls
 */
function drawButtons(parent, controls) {
  // Cut and Heal are one button, which keeps the focus.
  const keyOf = (/** @type {Control} */ { kind }) => (kind === "heal" ? "cut" : kind);
  reconcile(parent, controls, keyOf, () => html("button", { type: "button", class: "button small" }), (button, { kind, action, label, title }) => {
    setText(button, label);
    const name = title.toLowerCase().includes(label.toLowerCase()) ? title : `${label}: ${title}`;
    setAttributes(button, { "data-kind": kind, "data-action": action, "aria-label": name, title });
  });
}
