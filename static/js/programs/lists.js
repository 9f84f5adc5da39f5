// The findings and the call log.

import { colorOf, fill, html, reconcile, setText } from "../dom.js";
import { find, page, t } from "../page.js";
import { byName } from "../picture/badge.js";
import { outdated } from "../picture/parts.js";

/** @import { ProgramsView } from "../types.js" */

/** @type {Intl.DateTimeFormatOptions} */
const toTheSecond = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
const clock = new Intl.DateTimeFormat(page.lang, toTheSecond);
const stopwatch = new Intl.DateTimeFormat(page.lang, { ...toTheSecond, fractionalSecondDigits: 3 });
let lastHeight = 0;

/** @param {ProgramsView} view */
export function drawFindings({ findings = [] }) {
  find("#no-findings").hidden = findings.length > 0;
  const create = () => html("li", { class: "card", "data-tone": "warn" },
    html("h3", { class: "card-title" }), html("p"),
    html("div", { class: "row" }, html("a", { target: "_blank" }, t("programs.lesson")), html("span", { class: "aside" })));
  // Counted from the oldest, and changed in place, so that a link keeps the focus.
  reconcile(find("#findings ul"), findings, (_, index) => findings.length - index, create, (item, { kind, title, detail, lesson, time, times }) => {
    item.dataset.finding = kind;
    setText(find("h3", item), title);
    setText(find("p", item), detail);
    setText(find("span", item), t("programs.times", { count: times, time: clock.format(time) }));
    find("a", item).setAttribute("href", `../lessons/${lesson}/`);
  });
}

/** @param {ProgramsView} view */
export function drawLines({ lines = [], frame, window }) {
  const box = find("#lines");
  // The box shrinks when a finding comes, which is not the reader scrolling away.
  const wasAtEnd = box.scrollHeight - box.scrollTop - Math.max(box.clientHeight, lastHeight) < 30;
  lastHeight = box.clientHeight;
  const clients = byName(frame.clients);
  setText(find("#window"), window);
  reconcile(find("ol", box), lines, ({ number }) => number, () => html("li"), (item, { time, client, text, result, tone }) => {
    if (!outdated(item, [time, client, clients.get(client ?? "")?.color])) return;
    fill(item,
      html("time", {}, stopwatch.format(time)),
      html("span", { class: "who", title: client, "data-color": colorOf(clients.get(client ?? "")) }, client),
      html("code", {}, html("span", { "data-tone": !result && tone }, text), " ", result && html("span", { class: "result", "data-tone": tone }, `→ ${result}`)));
  });
  if (wasAtEnd) box.scrollTop = box.scrollHeight;
}
