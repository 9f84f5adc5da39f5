import { leaveFocus } from "../focus.js";
import { find, findAll } from "../page.js";
import { Signal } from "../signal.js";

/**
 * Makes a tablist work by mouse and keyboard. Each tab has a `data-name`.
 * @param {HTMLElement} list
 * @param {(name: string) => unknown} [show] by default, hides the panels that the other tabs control
 */
export function createTabs(list, show) {
  const buttons = findAll("[role=tab]", list);
  const tabs = {
    /** Says that the learner has picked a tab. @type {Signal<string>} */
    picked: new Signal(),
    selected: buttons.find(({ hidden }) => !hidden)?.dataset.name ?? "",
    /** @param {string} name */
    select(name) {
      tabs.selected = name;
      for (const button of buttons) {
        const isSelected = button.dataset.name === name;
        button.setAttribute("aria-selected", String(isSelected));
        button.tabIndex = isSelected ? 0 : -1;
        if (!show) find(`#${button.getAttribute("aria-controls")}`).hidden = !isSelected;
      }
      show?.(name);
    },
  };

  for (const button of buttons) {
    button.addEventListener("mousedown", leaveFocus);
    button.addEventListener("click", () => {
      tabs.select(button.dataset.name ?? "");
      tabs.picked.emit(tabs.selected);
    });
    button.addEventListener("keydown", (event) => {
      const shown = buttons.filter(({ hidden }) => !hidden);
      const index = shown.indexOf(button);
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = shown.at(to % shown.length);
      next?.focus();
      next?.click();
    });
  }
  return tabs;
}
