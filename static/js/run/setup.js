// What a lesson gives a run. web/opening.go does the same for the first picture.

import { languageOf } from "../java/project.js";
import { page } from "../page.js";

const { lesson } = page;

/** @param {string} variant */
export function recipeOf(variant) {
  return lesson.variants.find(({ name }) => name === variant)?.recipe ?? "";
}

/**
 * The recipe that a variant was released with, if it has been corrected since.
 * @param {string} variant
 */
export function releasedRecipeOf(variant) {
  return lesson.variants.find(({ name }) => name === variant)?.released;
}

/**
 * Whether the lesson's narration and goals were written for this recipe.
 * @param {string} variant
 * @param {string} recipe
 */
export function isLessonsRecipe(variant, recipe) {
  return recipe === recipeOf(variant) || recipe === releasedRecipeOf(variant);
}

/**
 * A variant in a language, if the lesson has one.
 * @param {import("../java/project.js").Language} language
 * @param {string} preferred
 */
export function variantFor(language, preferred) {
  return [preferred, ...lesson.variants.map(({ name }) => name)].find((name) => languageOf(recipeOf(name)) === language);
}

/** @param {string} name */
export function traceOf(name) {
  return lesson.traces.find((trace) => trace.name === name);
}

/**
 * Every param of the lesson, at its default unless a whole number within its range is given.
 * @param {Record<string, number>} [given]
 */
export function paramsOf(given = {}) {
  return Object.fromEntries(
    lesson.params.map(({ name, min, max, default: standard }) => {
      const value = given[name] ?? standard;
      return [name, Number.isInteger(value) && value >= min && value <= max ? value : standard];
    }),
  );
}

/**
 * @param {string} recipe
 * @param {Record<string, number>} [params]
 * @returns {import("../types.js").Setup}
 */
export function setupOf(recipe, params) {
  const { checks, labels, queue } = lesson;
  return { lang: page.lang, recipe, params: paramsOf(params), checks, labels, queue };
}
