/** @import {Entry} from "./rank.js" */

import { fill, html, setAttributes, setText } from "../dom.js";
import { find, findAll, t } from "../page.js";
import { excerptOf, rank, splitAtMatches } from "./rank.js";

/** The keyCode of a key that an input method has taken. Safari says so in no other way for the Enter that ends a word. */
const composing = 229;

/** The search over lessons and terms. The focus stays in its field while the arrows choose a result. */
export function wireSearch() {
  const box = find("#search");
  const input = /** @type {HTMLInputElement} */ (find("input", box));
  const list = find("#search-results");
  const indexURL = new URL(box.dataset.index ?? "", location.href);
  /** @type {Promise<Entry[] | undefined> | undefined} */
  let loading;
  let chosen = 0;

  const load = () => (loading ??= fetch(indexURL).then((response) => response.json()).catch(() => (loading = undefined)));

  /**
   * @param {HTMLElement[]} options
   * @param {string} status
   */
  function show(options, status) {
    fill(list, ...options).hidden = options.length === 0;
    setText(find("#search-status"), status);
    setAttributes(input, { "aria-expanded": String(options.length > 0) });
    choose(0);
    if (status) find(".search-panel", box).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} place */
  function choose(place) {
    const options = findAll("a", list);
    chosen = (place + options.length) % options.length;
    options.forEach((option, i) => setAttributes(option, { "aria-selected": String(i === chosen) }));
    setAttributes(input, { "aria-activedescendant": options[chosen]?.id });
    options[chosen]?.scrollIntoView({ block: "nearest" });
  }

  const close = () => show([], "");

  async function search() {
    const entries = await load();
    const query = input.value.trim();
    if (!query || document.activeElement !== input) return close();
    if (!entries) return show([], t("home.search.failed"));
    const options = rank(entries, query).map((entry, i) =>
      html("a", { id: `search-result-${i}`, role: "option", tabindex: -1, href: new URL(entry.path, indexURL).href },
        html("b", {}, ...marked(entry.title, query)),
        html("span", { class: "label" }, entry.kind),
        html("span", { class: "excerpt" }, ...marked(excerptOf(entry, query), query))));
    show(options, t(options.length > 0 ? "home.search.found" : "home.search.none", { count: options.length }));
  }

  input.addEventListener("focus", search);
  // What an input method is still spelling out is not yet the query.
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || search());
  input.addEventListener("compositionend", search);
  input.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the field would lose the focus, and close the list
  list.addEventListener("click", () => setTimeout(() => input.blur()));
  input.addEventListener("keydown", async (event) => {
    if (event.isComposing || event.keyCode === composing) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && !list.hidden) {
      event.preventDefault(); // the next one clears the field
      close();
    } else if (by) {
      event.preventDefault();
      if (list.hidden) await search();
      else choose(chosen + by);
    } else if (event.key === "Enter") {
      if (list.hidden) await search();
      findAll("a", list)[chosen]?.click();
    }
  });
}

/**
 * @param {string} text
 * @param {string} query
 */
function marked(text, query) {
  return splitAtMatches(text, query).map((piece, i) => (i % 2 ? html("mark", {}, piece) : piece));
}
