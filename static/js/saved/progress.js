// The stages that the learner has completed: {"version": 1, "lessons": {"LESSON": ["STAGE"]}}.

import { download } from "../files.js";
import { t } from "../page.js";
import { load, save } from "./storage.js";

const version = 1;

/** What this page has added, in case the browser stores nothing. @type {[string, string[]][]} */
const added = [];

/** @param {string} lesson */
export function completedStages(lesson) {
  return allProgress().get(lesson) ?? [];
}

/**
 * @param {string} lesson
 * @param {string} stage
 * @returns {boolean} whether the browser stored it
 */
export function completeStage(lesson, stage) {
  return add([[lesson, [stage]]]);
}

export function downloadProgress() {
  download("zk-playground-progress.json", JSON.stringify({ version, lessons: Object.fromEntries(allProgress()) }, null, 2) + "\n");
}

/**
 * Adds a file's progress to what is there. It throws if the file is something else, or cannot be stored.
 * @param {string} text
 * @returns {Map<string, string[]>} what the file holds. Lessons that this course lacks are stored too, since another may have them.
 */
export function importProgress(text) {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error(t("home.progress.invalid"));
  }
  if (record?.version > version) throw new Error(t("home.progress.newer", { version: record.version }));
  const entries = entriesOf(record);
  if (!entries) throw new Error(t("home.progress.invalid"));
  if (!add(entries)) throw new Error(t("home.progress.notImported"));
  return new Map(entries);
}

/** @param {[string, string[]][]} entries */
function add(entries) {
  added.push(...entries);
  return save("localStorage", "progress", { lessons: Object.fromEntries(allProgress()) });
}

/** By lesson, in the order in which they were begun. It is read afresh each time, since another tab may have added to it. */
export function allProgress() {
  /** @type {Map<string, string[]>} */
  const all = new Map();
  for (const [lesson, stages] of [...(entriesOf(load("localStorage", "progress")) ?? []), ...added]) {
    all.set(lesson, [...new Set([...(all.get(lesson) ?? []), ...stages])]);
  }
  return all;
}

/**
 * @param {any} record
 * @returns {[string, string[]][] | undefined}
 */
function entriesOf(record) {
  if (record?.version !== version || !record.lessons || typeof record.lessons !== "object") return undefined;
  const entries = Object.entries(record.lessons);
  const valid = entries.every(([, stages]) => Array.isArray(stages) && stages.every((id) => typeof id === "string"));
  return valid ? entries : undefined;
}
