// What a lesson gives a run. web/opening.go does the same for the first picture.

import { languageOf } from "../java/project.js";
import { page } from "../page.js";
import { variantIn } from "./forms.js";

const { lesson } = page;

/** @param {string} variant */
export function recipeOf(variant) {
  return lesson.variants.find(({ name }) => name === variant)?.recipe ?? "";
}

/**
 * What a place says of a variant's language. The sandbox's variants are told apart by their names.
 * @param {string} variant
 * @returns {"java" | undefined}
 */
export function languageMarkOf(variant) {
  return lesson.id && languageOf(recipeOf(variant)) === "java" ? "java" : undefined;
}

/**
 * One that says nothing is from before the lessons had Java.
 * @param {{recipe?: string, language?: "java"}} place
 */
export function languageAt({ recipe, language }) {
  return recipe === undefined ? (language ?? "starlark") : languageOf(recipe);
}

/**
 * The variant's own recipe in a place's language, which need not be the one in use.
 * @param {{variant: string, recipe?: string, language?: "java"}} place
 */
export function ownRecipeOf(place) {
  return variantIn(place.variant, languageAt(place))?.recipe ?? recipeOf(place.variant);
}

/**
 * The recipe that a variant was released with, if it has been corrected since.
 * @param {string} variant
 */
export function releasedRecipeOf(variant) {
  return variantIn(variant, "starlark")?.released;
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
  return [preferred, ...lesson.variants.map(({ name }) => name)].find((name) => variantIn(name, language));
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
  const { code, checks, labels, queue } = lesson;
  return { lang: page.lang, code, recipe, params: paramsOf(params), checks, labels, queue, noAdvice: page.noAdvice };
}

/**
 * A recipe as a Fix stage judges it: in the lesson's setting, with the params of one search, if that is given.
 * @param {string} recipe
 * @param {import("../types.js").Stage} stage
 * @param {number} [search]
 * @returns {import("../types.js").Setup}
 */
export function fixSetupOf(recipe, { variant, checks, searches = [] }, search = -1) {
  const setup = setupOf(recipe);
  const { recipe: start = "", setting = "" } = lesson.variants.find(({ name }) => name === variant) ?? {};
  return { ...setup, params: { ...setup.params, ...searches[search]?.params }, counted: checks, fix: { start, setting } };
}
