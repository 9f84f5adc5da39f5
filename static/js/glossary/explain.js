// Shows a marked term's explanation beside it. It starts by itself; web/internal/view/explained.go marks the terms.

import { html } from "../dom.js";

const gap = 6;
const margin = 8;

/** @type {{term: HTMLElement, card: HTMLElement} | undefined} */
let shown;

/** @param {HTMLElement} term */
function toggle(term) {
  const wasShown = shown?.term === term;
  close();
  if (wasShown) return;
  const { term: name, explanation, more, link } = term.dataset;
  const card = html("span",
    { class: "term-explanation", popover: "manual", role: "dialog", "aria-label": name, tabindex: -1, lang: document.documentElement.lang },
    html("b", {}, name), html("span", {}, explanation), html("a", { href: link }, more));
  term.after(card); // where Tab goes next
  term.setAttribute("aria-expanded", "true");
  shown = { term, card };
  card.showPopover();
  place();
  card.focus({ preventScroll: true });
}

function close() {
  if (!shown) return;
  const { term, card } = shown;
  shown = undefined;
  if (card.contains(document.activeElement)) term.focus({ preventScroll: true });
  card.remove();
  term.setAttribute("aria-expanded", "false");
}

/** Puts the card under the term, or over it if the window ends there. */
function place() {
  if (!shown) return;
  const { term, card } = shown;
  const { left, top, bottom } = term.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  if (bottom <= 0 || top >= clientHeight) return close();
  const fitsBelow = bottom + gap + card.offsetHeight + margin <= clientHeight;
  card.style.left = `${Math.max(margin, Math.min(left, clientWidth - card.offsetWidth - margin))}px`;
  card.style.top = `${Math.max(margin, fitsBelow ? bottom + gap : top - gap - card.offsetHeight)}px`;
}

/** @param {Event} event */
function termOf({ target }) {
  return target instanceof HTMLElement && target.matches(".term") ? target : undefined;
}

/** @param {Event} event */
function closeIfOutside({ target }) {
  if (target instanceof Node && target !== shown?.term && !shown?.card.contains(target)) close();
}

document.addEventListener("click", (event) => {
  const term = termOf(event);
  if (term) toggle(term);
});
// It captures, so that these keys do not also drive the run or leave present mode.
addEventListener("keydown", (event) => {
  const term = termOf(event);
  if (event.key === "Escape" && shown) close();
  else if (term && ["Enter", " "].includes(event.key)) toggle(term);
  else return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
document.addEventListener("pointerdown", closeIfOutside);
document.addEventListener("focusin", closeIfOutside);
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
