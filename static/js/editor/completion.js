// The list of names that could go on from the caret. The focus stays in the text while the arrows move in the list.

import { fill, html, setAttributes, setText } from "../dom.js";
import { reveal } from "../picture/parts.js";

/** @import { Suggestion, Translate } from "../types.js" */
/** @import { Edit } from "./indent.js" */
/** @typedef {(before: string, after: string) => Promise<Suggestion[]>} Suggest takes the text on each side of the caret */

const longestName = 100;
const lastWord = /[\p{L}\p{N}_$]*$/u;
// After a dot, or a few letters into a class's name.
const invitation = /[\p{L}\p{N}_$)\]]\s*\.[\w$]*$|\b[A-Z]\w+$/u;

/**
 * @param {HTMLTextAreaElement} input
 * @param {object} options
 * @param {string} options.id
 * @param {Translate} options.t
 * @param {Suggest} options.suggest
 * @param {(offset: number) => DOMRect | undefined} options.boxOf where a place in the text is on the screen
 * @param {(edit: Edit) => void} options.apply
 */
export function createCompletion(input, { id, t, suggest, boxOf, apply }) {
  const list = html("div", {
    id, class: "ed-suggestions", popover: "manual", role: "listbox", tabindex: 0, "aria-label": t("editor.suggestions"),
    onmousedown: (event) => event.preventDefault(),
  });
  const status = html("span", { class: "ed-spoken", "aria-live": "polite" });
  /** @type {Suggestion[]} */
  let suggestions = [];
  let wordStart = 0;
  let chosen = 0;
  let turn = 0;

  const lastLetters = () => input.value.slice(Math.max(0, input.selectionStart - longestName), input.selectionStart);
  const word = () => lastWord.exec(lastLetters())?.[0] ?? "";

  async function open() {
    const asked = ++turn;
    // The engine may be busy, and meanwhile Enter must not take a name that no longer fits.
    show(input.selectionStart - word().length === wordStart ? suggestions.filter(({ name }) => name.toLowerCase().startsWith(word().toLowerCase())) : []);
    const found = await suggest(input.value.slice(0, input.selectionStart), input.value.slice(input.selectionStart));
    if (asked === turn) show(found);
  }

  /** @param {Suggestion[]} found */
  function show(found) {
    // Once a name is whole, Enter must break the line.
    if (found.every(({ name }) => name === word())) return hide();
    [suggestions, wordStart] = [found, input.selectionStart - word().length];
    fill(list, ...found.map(({ name, detail }, index) =>
      html("div", { id: `${id}-${index}`, role: "option", onclick: () => accept(index) }, html("b", {}, name), html("span", {}, detail ?? ""))));
    if (!list.matches(":popover-open")) list.showPopover();
    place();
    choose(0);
    setText(status, t("editor.suggestions.count", { count: found.length }));
  }

  function close() {
    turn++;
    hide();
  }

  function hide() {
    if (suggestions.length === 0) return;
    suggestions = [];
    list.hidePopover();
    setText(status, "");
    setAttributes(input, { "aria-controls": null, "aria-activedescendant": null });
  }

  function place() {
    const { left, top, bottom } = boxOf(wordStart) ?? input.getBoundingClientRect();
    const gap = 4;
    const fitsBelow = bottom + gap + list.offsetHeight <= (visualViewport?.height ?? innerHeight);
    list.style.left = `${Math.max(gap, Math.min(left - 2 * gap, document.documentElement.clientWidth - list.offsetWidth - gap))}px`;
    list.style.top = `${Math.max(gap, fitsBelow ? bottom + gap : top - gap - list.offsetHeight)}px`;
  }

  /** @param {number} index */
  function choose(index) {
    chosen = (index + suggestions.length) % suggestions.length;
    [...list.children].forEach((option, each) => {
      setAttributes(option, { "aria-selected": String(each === chosen) });
      if (each === chosen) reveal(list, option, 2);
    });
    setAttributes(input, { "aria-controls": id, "aria-activedescendant": `${id}-${chosen}` });
  }

  /** @param {number} index */
  function accept(index) {
    const { name = "", detail = "" } = suggestions[index] ?? {};
    const end = input.selectionStart;
    const call = input.value[end] === "(" ? "" : (/^\(\)?/.exec(detail)?.[0] ?? "");
    apply({ start: wordStart, end, text: name + call });
    close();
  }

  for (const type of ["blur", "mousedown"]) input.addEventListener(type, close);
  addEventListener("scroll", () => suggestions.length > 0 && place(), { capture: true, passive: true });

  return {
    elements: [list, status],
    close,

    /** @param {InputEvent} event */
    typed({ data, isComposing }) {
      const isTyping = data ? data.length === 1 && !isComposing : suggestions.length > 0;
      if (isTyping && invitation.test(lastLetters())) void open();
      else close();
    },

    /**
     * @param {KeyboardEvent} event
     * @returns {boolean} whether the key was the list's
     */
    press({ key, ctrlKey, shiftKey }) {
      if (key === " " && ctrlKey) {
        void open();
        return true;
      }
      /** @type {Record<string, () => void>} */
      const commands = { ArrowDown: () => choose(chosen + 1), ArrowUp: () => choose(chosen - 1), Enter: () => accept(chosen), Tab: () => accept(chosen), Escape: close };
      const command = suggestions.length > 0 && !shiftKey && commands[key];
      if (command) command();
      else if (key.length > 1 && key !== "Backspace") close();
      return Boolean(command);
    },
  };
}
