/**
 * For a tab's mousedown. A click must give it no focus, or → would go on to choose tabs when it is meant to step.
 * @param {MouseEvent} event
 */
export function leaveFocus(event) {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}
