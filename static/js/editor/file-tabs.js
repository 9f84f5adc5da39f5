// A tab for each of a Java recipe's files, and the buttons that add, rename and remove one.

import { html, reconcile, setAttributes, setText } from "../dom.js";
import { leaveFocus } from "../focus.js";
import { drawMarkers } from "./markers.js";

/** @import { Translate } from "../types.js" */
/** @import { Visitor } from "./markers.js" */
/** @typedef {{name: string, visitors: Visitor[], isWrong: boolean, isFixed: boolean}} FileTab */

/**
 * @param {object} options
 * @param {string} options.panel the id of what shows the chosen file
 * @param {Translate} options.t
 * @param {(index: number) => void} options.onChoose
 * @param {() => void} options.onAdd
 * @param {(name: string) => string} options.onRename gives its objection, if it has one
 * @param {() => void} options.onRemove
 */
export function createFileTabs({ panel, t, onChoose, onAdd, onRename, onRemove }) {
  const list = html("div", { class: "ed-tabs", role: "tablist", "aria-label": t("editor.files"), onkeydown: move, onmousedown: leaveFocus, ondblclick: beginRenaming });
  /** @type {(name: string, icon: string, onclick: () => void) => HTMLButtonElement} */
  const tool = (name, icon, onclick) => html("button", { type: "button", class: "ed-tool", "data-tool": name, "data-icon": icon, onclick });
  const add = tool("add", "add", onAdd);
  const rename = tool("rename", "edit", beginRenaming);
  /** @type {HTMLButtonElement} */
  const remove = tool("remove", "trash", () => remove.ariaDisabled || onRemove());
  const tools = html("div", { class: "ed-tools" }, add, rename, remove);
  const field = html("input", {
    type: "text", "aria-label": t("editor.file.name"), "aria-describedby": `${panel}-objection`, maxlength: 200,
    autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done",
    onkeydown: ({ key }) => key === "Escape" && endRenaming(),
  });
  const objection = html("span", { id: `${panel}-objection`, "data-tone": "bad", "aria-live": "polite" });
  const form = html("form", { class: "ed-rename", hidden: true, onsubmit: submit },
    field,
    html("button", { class: "button small primary" }, t("editor.file.rename.confirm")),
    html("button", { type: "button", class: "button small", onclick: endRenaming }, t("editor.file.rename.cancel")),
    objection);
  const bar = html("div", { class: "ed-file-bar" }, list, tools);
  /** @type {FileTab[]} */
  let files = [];
  let chosen = 0;

  const chosenTab = () => /** @type {HTMLElement | undefined} */ (list.children[chosen]);

  /** @param {KeyboardEvent} event */
  function move(event) {
    const to = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) {
      onChoose((to + files.length) % files.length);
      chosenTab()?.focus();
    } else if (event.key === "F2") {
      beginRenaming();
    } else {
      return;
    }
    event.preventDefault();
  }

  function beginRenaming() {
    if (tools.hidden) return;
    [bar.hidden, form.hidden] = [true, false];
    setText(objection, "");
    field.value = files[chosen]?.name ?? "";
    field.focus();
    field.setSelectionRange(0, field.value.replace(/\.\w+$/, "").length);
  }

  function endRenaming() {
    const hadFocus = form.contains(document.activeElement);
    [bar.hidden, form.hidden] = [false, true];
    if (hadFocus) chosenTab()?.focus();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    setText(objection, onRename(field.value.trim()));
    if (!objection.textContent) endRenaming();
  }

  return {
    element: html("div", { class: "ed-files" }, bar, form),

    /**
     * @param {FileTab[]} tabs
     * @param {number} index of the chosen one
     * @param {boolean} readOnly
     * @param {boolean} hasSpare a file can be removed
     */
    draw(tabs, index, readOnly, hasSpare) {
      const name = tabs[index]?.name ?? "";
      const hasMoved = name !== files[chosen]?.name;
      [files, chosen] = [tabs, index];
      const create = () => html("button", { type: "button", role: "tab", "aria-controls": panel }, html("span"), html("span", { class: "ed-standing", "aria-hidden": "true" }));
      reconcile(list, tabs, (_, each) => each, create, (tab, file, each) => {
        tab.onclick = () => onChoose(each);
        setAttributes(tab, {
          id: `${panel}-${each}`, "aria-selected": String(each === index), tabindex: each === index ? 0 : -1, "data-file": file.name,
          "data-wrong": file.isWrong, "data-icon": file.isFixed && !file.isWrong && "lock",
          title: file.isWrong ? t("editor.file.wrong") : file.isFixed && t("editor.fixed"),
        });
        setText(/** @type {Element} */ (tab.firstElementChild), file.name);
        drawMarkers(/** @type {Element} */ (tab.lastElementChild), each === index ? [] : file.visitors);
      });
      for (const button of [add, rename, remove]) {
        const label = t(`editor.file.${button.dataset.tool}`, { name });
        setAttributes(button, { "aria-label": label, title: label });
      }
      setAttributes(remove, { "aria-disabled": !hasSpare && "true" });
      tools.hidden = readOnly;
      if (!hasMoved || files.length === 0) return;
      endRenaming();
      const { offsetLeft = 0, offsetWidth = 0 } = chosenTab() ?? {};
      list.scrollLeft = Math.min(offsetLeft, Math.max(list.scrollLeft, offsetLeft + offsetWidth - list.clientWidth));
    },
  };
}
