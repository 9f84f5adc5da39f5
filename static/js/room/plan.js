import { find } from "../page.js";

/** The part of a hands-on room's plan that the page's list of recipes gives. */
export function chosenRecipe() {
  const [lesson, variant, language] = /** @type {HTMLSelectElement} */ (find("#class-recipe")).value.split("/");
  return { lesson, variant, language };
}
