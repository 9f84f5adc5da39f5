// A recipe is read far more than it is edited, so long lines wrap under their own indentation. A textarea cannot wrap
// like that: while it has the focus, lines run on and scroll sideways instead (see editor.css). This keeps the
// learner's place across the change.

/**
 * @param {object} parts
 * @param {HTMLTextAreaElement} parts.input
 * @param {HTMLElement} parts.layer the coloured lines
 * @param {HTMLElement} parts.sheet holds the two
 * @param {HTMLElement} parts.scroller holds the sheet
 */
export function keepPlaceWhenUnwrapping({ input, layer, sheet, scroller }) {
  input.addEventListener("mousedown", (event) => {
    if (document.activeElement === input || event.button !== 0) return;
    const caret = caretAt(input, layer, event);
    // The sheet keeps its height, so that there is room to scroll the line back and nothing below moves.
    sheet.style.minHeight = `${sheet.offsetHeight}px`;
    if (!caret) return;
    event.preventDefault();
    input.setSelectionRange(caret.offset, caret.offset);
    input.focus({ preventScroll: true });
    const { left, top, height } = caret.range.getBoundingClientRect();
    if (!height) return;
    const hidden = left > scroller.getBoundingClientRect().left + scroller.clientWidth;
    scroller.scrollBy(hidden ? left - event.clientX : 0, Math.trunc((top + height / 2 - event.clientY) / height) * height);
  });
  input.addEventListener("blur", () => {
    sheet.style.minHeight = "";
    scroller.scrollLeft = 0;
  });
}

/**
 * The place in the text that is under the pointer in the wrapped lines, unless the focus will leave it where it is.
 * @param {HTMLTextAreaElement} input
 * @param {HTMLElement} layer
 * @param {MouseEvent} event
 */
function caretAt(input, layer, { clientX, clientY }) {
  input.style.pointerEvents = "none";
  // Safari has only the older of the two.
  const older = document.caretRangeFromPoint?.(clientX, clientY);
  const position = document.caretPositionFromPoint?.(clientX, clientY) ?? (older && { offsetNode: older.startContainer, offset: older.startOffset });
  input.style.pointerEvents = "";
  const lines = [...layer.querySelectorAll(".ed-code")];
  const index = lines.findIndex((line) => line.contains(position?.offsetNode ?? null));
  const line = lines[index];
  if (!position || !line) return undefined;
  const lineHeight = parseFloat(getComputedStyle(line).lineHeight);
  const grows = getComputedStyle(input).fontSize !== getComputedStyle(line).fontSize; // as it does on a touch screen
  if (!grows && lines.slice(0, index + 1).every((each) => (each.parentElement?.clientHeight ?? 0) < 1.5 * lineHeight)) return undefined;

  const range = new Range();
  range.setStart(line, 0);
  range.setEnd(position.offsetNode, position.offset);
  const offset = lines.slice(0, index).reduce((sum, each) => sum + (each.textContent?.length ?? 0) + 1, range.toString().length);
  range.collapse();
  return { offset, range };
}
