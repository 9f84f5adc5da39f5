// The recipe API at a glance, with a filter.

import { fill, html } from "../dom.js";
import { api } from "./api.js";
import { drawCode, highlight } from "./highlight.js";

/** @import { JavaClass, Translate } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Translate} t
 */
export function drawReference(element, t) {
  draw(element, t("editor.ref.intro"), t, Object.entries(api).map(([section, entries]) => ({
    title: t(`editor.ref.${section}`),
    rows: Object.entries(entries).map(([entry, signatures]) =>
      html("div", {},
        ...signatures.map((signature) => drawCode(html("dt"), highlight(signature.replace("▸", "▸\u00a0")).flat())),
        html("dd", {}, t(`editor.ref.${section}.${entry}`)))),
  })));
}

/**
 * @param {HTMLElement} element
 * @param {JavaClass[]} classes
 * @param {Translate} t
 */
export function drawJavaReference(element, classes, t) {
  draw(element, t("editor.ref.intro.java"), t, classes.map(({ name, members }) => ({
    title: name,
    rows: members.map((member) => html("div", { "data-class": name }, drawCode(html("dt"), highlight(member.name, "java").flat()), html("dd", {}, member.detail))),
  })));
}

/**
 * @param {HTMLElement} element
 * @param {string} intro
 * @param {Translate} t
 * @param {{title: string, rows: HTMLElement[]}[]} parts
 */
function draw(element, intro, t, parts) {
  const sections = parts.map(({ title, rows }) => ({ rows, box: html("div", {}, html("p", { class: "ed-section" }, title), html("dl", {}, ...rows)) }));
  const none = html("p", { hidden: true }, t("editor.ref.none"));
  const filter = html("input", { type: "search", placeholder: t("editor.ref.filter"), "aria-label": t("editor.ref.filter") });

  // Java's getChildren finds get_children.
  /** @param {string | null} text */
  const plain = (text) => (text ?? "").toLowerCase().replaceAll("_", "").trim();
  filter.addEventListener("input", () => {
    for (const { rows, box } of sections) {
      for (const row of rows) row.hidden = !plain(`${row.dataset.class ?? ""} ${row.textContent}`).includes(plain(filter.value));
      box.hidden = rows.every((row) => row.hidden);
    }
    none.hidden = sections.some(({ box }) => !box.hidden);
  });

  fill(element, html("div", { class: "ed-reference", role: "group", "aria-label": t("editor.ref.label") },
    filter, html("p", {}, intro), ...sections.map(({ box }) => box), none));
}
