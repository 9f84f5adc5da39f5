// The words for the ids that a room passes on, in this page's language and for any lesson.

/** @import {Outline, Shown} from "./messages.js" */

import { t } from "../page.js";
import { Signal } from "../signal.js";
import { deskAddress } from "./addresses.js";

const retryTime = 3000;

/** Says that more words are known. */
export const outlinesChanged = new Signal();
/** @type {Map<string, Outline>} */
const outlines = new Map();

/**
 * Gives ids until the words have come.
 * @param {string} lesson
 */
export function wordsOf(lesson) {
  if (!outlines.has(lesson)) void fetchOutline(lesson);
  const { title = "", stages = {}, checks = {} } = outlines.get(lesson) ?? {};
  /** @type {(words: Record<string, string>) => (id: string) => string} */
  const from = (words) => (id) => (Object.hasOwn(words, id) && words[id]) || id;
  return { title: title || t("class.sandbox"), stage: from(stages), check: from(checks) };
}

/** @param {Shown} place */
export function nameOfPlace({ lesson, stage }) {
  const words = wordsOf(lesson);
  return stage ? t("class.place", { lesson: words.title, stage: words.stage(stage) }) : words.title;
}

/**
 * @param {Shown | undefined} place
 * @returns {string | undefined} nothing unless it is a student's failing run
 */
export function describeExhibit(place) {
  if (!place?.exhibit) return undefined;
  const { check, name = "", edited } = place.exhibit;
  if (edited) return t("class.exhibit.edited");
  return t(name ? "class.exhibit.by" : "class.exhibit", { name, check: wordsOf(place.lesson).check(check) });
}

/** @param {string} lesson */
async function fetchOutline(lesson) {
  outlines.set(lesson, { title: lesson, stages: {}, checks: {} });
  try {
    outlines.set(lesson, await (await fetch(`${deskAddress}outline?${new URLSearchParams({ lesson })}`)).json());
    outlinesChanged.emit();
  } catch {
    setTimeout(fetchOutline, retryTime, lesson);
  }
}
