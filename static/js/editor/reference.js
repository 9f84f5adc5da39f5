// The recipe API at a glance, with a filter.

import { fill, html } from "../dom.js";
import { api } from "./api.js";
import { drawCode, highlight } from "./highlight.js";

/** @import { Translate } from "../types.js" */

/**
 * @param {HTMLElement} element
 * @param {Translate} t
 */
export function drawReference(element, t) {
  const sections = Object.entries(api).map(([section, entries]) => {
    const rows = Object.entries(entries).map(([entry, signatures]) =>
      html("div", {},
        ...signatures.map((signature) => drawCode(html("dt"), highlight(signature.replace("▸", "▸\u00a0")).flat())),
        html("dd", {}, t(`editor.ref.${section}.${entry}`))));
    return { rows, box: html("div", {}, html("p", { class: "ed-section" }, t(`editor.ref.${section}`)), html("dl", {}, ...rows)) };
  });
  const none = html("p", { hidden: true }, t("editor.ref.none"));
  const filter = html("input", { type: "search", placeholder: t("editor.ref.filter"), "aria-label": t("editor.ref.filter") });

  // Java's getChildren finds get_children.
  /** @param {string | null} text */
  const plain = (text) => (text ?? "").toLowerCase().replaceAll("_", "").trim();
  filter.addEventListener("input", () => {
    for (const { rows, box } of sections) {
      for (const row of rows) row.hidden = !plain(row.textContent).includes(plain(filter.value));
      box.hidden = rows.every((row) => row.hidden);
    }
    none.hidden = sections.some(({ box }) => !box.hidden);
  });

  fill(element, html("div", { class: "ed-reference", role: "group", "aria-label": t("editor.ref.label") },
    filter, html("p", {}, t("editor.ref.intro")), ...sections.map(({ box }) => box), none));
}
