import { find } from "./page.js";
import { saveTheme } from "./saved/storage.js";

/** Wires the header's switch between light and dark. appearance.js applies the saved choice. */
export function wireTheme() {
  const { dataset } = document.documentElement;
  const button = find("#theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const draw = () => button.setAttribute("aria-pressed", String(isDark()));
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    saveTheme(dataset.theme);
    draw();
  });
  system.addEventListener("change", draw);
  draw();
}
