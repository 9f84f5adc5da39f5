// The recipe editor: a real textarea with invisible text, over a coloured copy.
// Undo, selection and input methods are therefore the browser's own.

import { colorOf, fill, html, reconcile, setAttributes, setText } from "../dom.js";
import { badge } from "../picture/badge.js";
import { outdated, reveal } from "../picture/parts.js";
import { drawCode, highlight } from "./highlight.js";
import { editFor } from "./indent.js";
import { keepPlaceWhenUnwrapping } from "./wrapping.js";

/** @import { Client, Problem, Thread, Translate } from "../types.js" */
/** @typedef {{client: Client, thread: Thread}} Visitor a thread that stands on a line */

let editors = 0;

/**
 * @param {HTMLElement} element
 * @param {{t: Translate, onChange?: (text: string, overwrites: boolean) => void}} options an edit overwrites if most of the text was selected
 */
export function createEditor(element, { t, onChange }) {
  const id = `editor-${++editors}`;
  const layer = html("div", { class: "ed-layer", "aria-hidden": "true" });
  const input = html("textarea", {
    class: "ed-input", wrap: "off", "aria-label": t("editor.label"), "aria-describedby": `${id}-keys ${id}-problem`,
    autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false",
    onbeforeinput: noteSelection, oninput: changed, onkeydown: press,
  });
  const sheet = html("div", { class: "ed-sheet" }, layer, input);
  const scroller = html("div", { class: "ed-scroller" }, sheet);
  const message = html("div", { class: "ed-problem", id: `${id}-problem`, "aria-live": "polite" });
  const keys = html("div", { class: "ed-keys", id: `${id}-keys` }, t("editor.keys"));
  /** @type {Map<number | undefined, Visitor[]>} */
  let visitors = new Map();
  /** @type {Problem | null} */
  let problem = null;
  let tabLeaves = false;
  let overwrites = false;

  function noteSelection() {
    overwrites = input.selectionEnd - input.selectionStart > input.value.length / 2;
  }

  function changed() {
    // The threads' lines are those of the text that ran.
    visitors = new Map();
    drawText();
    onChange?.(input.value, overwrites);
    overwrites = false;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
    const leaving = tabLeaves && event.key === "Tab";
    tabLeaves = event.key === "Escape";
    if (leaving || input.readOnly || event.ctrlKey || event.metaKey || event.altKey) return;
    const edit = editFor(event.key, event.shiftKey, input.value, input.selectionStart, input.selectionEnd);
    if (!edit) return;
    event.preventDefault();
    if (input.value.slice(edit.start, edit.end) === edit.text) return;
    input.setSelectionRange(edit.start, edit.end);
    if (event.key !== "Tab") noteSelection(); // execCommand sends no beforeinput, and Tab only indents
    // execCommand is deprecated, but it is still the only edit that joins the browser's undo history.
    document.execCommand(edit.text ? "insertText" : "delete", false, edit.text);
    if (edit.select) input.setSelectionRange(...edit.select);
  }

  // Someone who is only tabbing through the page must not be caught, nor change the recipe on the way.
  input.addEventListener("focus", () => (tabLeaves = true));
  input.addEventListener("click", () => (tabLeaves = false));
  input.addEventListener("input", () => (tabLeaves = false));
  input.addEventListener("scroll", () => input.scrollTo(0, 0));
  keepPlaceWhenUnwrapping({ input, layer, sheet, scroller });

  function drawText() {
    const create = () => html("div", { class: "ed-line" }, html("span", { class: "ed-gutter" }), html("div"));
    reconcile(layer, highlight(input.value), (_, index) => index, create, (line, pieces, index) => {
      const code = /** @type {HTMLElement} */ (line.lastElementChild);
      setAttributes(line, { "data-line": index + 1 });
      if (outdated(code, pieces)) drawCode(code, pieces);
    });
    drawMarks();
  }

  function drawMarks() {
    const problemLine = Math.min(problem?.line ?? 0, layer.children.length);
    [...layer.children].forEach((line, index) => {
      const here = visitors.get(index + 1) ?? [];
      const [first] = here;
      const gutter = /** @type {Element} */ (line.firstElementChild);
      setAttributes(line, {
        "data-color": first && colorOf(first.client),
        "data-problem": index + 1 === problemLine && problem?.message,
      });
      if (!outdated(gutter, here.map(({ client, thread }) => [client.name, client.color, thread.kind]))) return;
      const shown = here.length > 3 ? here.slice(0, 1) : here;
      fill(gutter,
        ...shown.map(({ client, thread }) => setAttributes(badge(client, client.name), { "data-thread": thread.kind, "data-of": client.name })),
        here.length > shown.length && html("span", { class: "ed-others" }, `+${here.length - shown.length}`));
    });
  }

  /** @param {number | undefined} number */
  function show(number) {
    const line = layer.children[(number ?? 0) - 1];
    if (line && document.activeElement !== input) reveal(scroller, line, Math.min(64, scroller.clientHeight / 4));
  }

  fill(element, html("div", { class: "ed-editor" }, scroller, message, keys));
  drawText();
  return {
    getText: () => input.value,

    /** @param {string} text */
    setText(text) {
      if (text === input.value) return;
      input.value = text;
      input.setSelectionRange(0, 0);
      visitors = new Map();
      drawText();
    },

    /** @param {Client[] | undefined} clients */
    setThreads(clients = []) {
      const all = clients.flatMap((client) => (client.threads ?? []).filter((thread) => thread.line).map((thread) => ({ client, thread })));
      // The thread that has just moved goes first: an event thread if it is at work, since that is the rarer sight.
      /** @param {Visitor} visitor */
      const interest = ({ client, thread }) => (client.acted ? 2 : 0) + (thread.kind === "event" ? 1 : 0);
      all.sort((a, b) => interest(b) - interest(a));
      visitors = Map.groupBy(all, ({ thread }) => thread.line);
      drawMarks();
      const [moved] = all;
      if (!problem && (moved?.client.acted || !clients.some((client) => client.acted))) show(moved?.thread.line);
    },

    /** @param {Problem | null | undefined} found */
    setProblem(found) {
      problem = found ?? null;
      setText(message, problem?.line ? t("editor.problem", { line: problem.line, message: problem.message }) : (problem?.message ?? ""));
      setAttributes(input, { "aria-invalid": problem && "true" });
      drawMarks();
      show(problem?.line);
    },

    /** @param {boolean} flag */
    setReadOnly(flag) {
      input.readOnly = flag;
      keys.hidden = flag;
    },
  };
}
