// A popover of buttons and links that opens under its button.

/**
 * @param {HTMLButtonElement} opener
 * @param {HTMLElement} menu
 */
export function wireMenu(opener, menu) {
  const isOpen = () => menu.matches(":popover-open");
  opener.popoverTargetElement = menu;
  // It closes before an item acts, so that a dialog which the item opens gives the focus back to the opener.
  menu.addEventListener("click", ({ target }) => isOpen() && /** @type {Element} */ (target).closest("a, button") && menu.hidePopover(), true);
  menu.addEventListener("keydown", (event) => isOpen() && moveWithin(menu, event));
  // The menu is placed as it opens. A frame later, a press could have landed on it in the window's corner.
  opener.addEventListener("click", (event) => {
    event.preventDefault();
    menu.togglePopover();
    if (!isOpen()) return;
    place(menu, opener);
    (itemsOf(menu).find((item) => item.hasAttribute("aria-current")) ?? itemsOf(menu)[0])?.focus({ preventScroll: true });
  });
}

/** @param {HTMLElement} menu */
function itemsOf(menu) {
  return /** @type {HTMLElement[]} */ ([...menu.querySelectorAll("a, button")]).filter((item) => item.offsetWidth > 0);
}

/**
 * @param {HTMLElement} menu
 * @param {KeyboardEvent} event
 */
function moveWithin(menu, event) {
  const items = itemsOf(menu);
  const at = items.findIndex((item) => item === event.target);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to % items.length)?.focus();
}

/**
 * Puts an open menu under its button, or over it if the window ends there.
 * @param {HTMLElement} menu
 * @param {HTMLElement} opener
 */
function place(menu, opener) {
  const gap = 4;
  const { left, top, bottom } = opener.getBoundingClientRect();
  const fitsBelow = bottom + gap + menu.offsetHeight <= innerHeight;
  menu.style.left = `${Math.max(gap, Math.min(left, document.documentElement.clientWidth - menu.offsetWidth - gap))}px`;
  menu.style.top = `${Math.max(gap, fitsBelow ? bottom + gap : top - gap - menu.offsetHeight)}px`;
}
