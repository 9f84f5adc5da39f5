// The language of code that a lesson opens in.

/** @import {Language} from "../java/project.js" */

import { page } from "../page.js";
import { keys, load, save } from "./storage.js";

/** @type {Language[]} */
const languages = ["java", "starlark"];

/**
 * The address decides, and then what the learner last chose. Whoever has worked on this lesson only in Starlark, as
 * everyone did at first, finds that work again.
 * @returns {Language}
 */
export function openingLanguage() {
  const asked = new URLSearchParams(location.search);
  const chosen = load("localStorage", "language")?.language;
  const edits = keys("localStorage").filter((key) => key.startsWith(`edit.${page.lesson.id}/`));
  const fallback = edits.length > 0 && !edits.some((key) => key.split("/")[3] === "java") ? "starlark" : "java";
  return languages.find((language) => asked.has(language)) ?? languages.find((language) => language === chosen) ?? fallback;
}

/** @param {Language} language */
export function rememberLanguage(language) {
  save("localStorage", "language", { language });
  const address = new URL(location.href);
  if (!languages.some((each) => address.searchParams.has(each))) return;
  for (const each of languages) address.searchParams.delete(each);
  history.replaceState(null, "", address);
}
