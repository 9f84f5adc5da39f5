import { find } from "../page.js";

/** Present mode: the picture and its sentence in large type. `?present` opens a page in it. */
export function wirePresent() {
  const { dataset } = document.documentElement;

  /** @param {boolean} on */
  const present = (on) => {
    const url = new URL(location.href);
    if (on) {
      dataset.mode = "present";
      url.searchParams.set("present", "");
    } else {
      delete dataset.mode;
      url.searchParams.delete("present");
    }
    history.replaceState(null, "", url);
    // The button may be in a menu that has closed.
    find(!on && find("#present").offsetWidth > 0 ? "#present" : "#scene").focus();
  };

  const whole = new URL(location.href);
  whole.searchParams.delete("embed");
  document.querySelector("#leave-embed")?.setAttribute("href", whole.href);
  find("#present").addEventListener("click", () => present(true));
  find("#leave-present").addEventListener("click", () => present(false));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && dataset.mode === "present" && !event.defaultPrevented) present(false);
  });
}
