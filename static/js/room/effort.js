// What a student has done at a room's tasks. The browser keeps it, and tells the server all of it each time,
// so nothing is lost or counted twice over a reload, a second tab, a dropped network or a restart of the server.

/** @import {Verdict} from "../types.js" */
/** @import {Example, PupilProgress, Task} from "./messages.js" */

import { load, save } from "../saved/storage.js";

/** @typedef {{progress: PupilProgress, example?: Example}} Effort */
/** @typedef {{code: string, name?: string, efforts: Record<string, Effort>}} Notebook of the last room only */

/** The server's limit on a report, less room for the rest of it. */
const largestExample = 60 * 1024;

/** In case the browser stores nothing. @type {Notebook | undefined} */
let unsaved;

/** @param {Task | undefined} task */
export function keyOf(task) {
  return task ? JSON.stringify([task.lesson, task.stages]) : "";
}

/**
 * @param {string} code
 * @returns {Notebook}
 */
export function notebookOf(code) {
  const known = unsaved ?? load("localStorage", "notebook");
  return known?.code === code ? known : { code, efforts: {} };
}

/** @param {Notebook} notebook */
export function saveNotebook(notebook) {
  unsaved = save("localStorage", "notebook", notebook) ? undefined : notebook;
}

/**
 * @param {Effort} effort
 * @param {string} stage
 */
export function noteAttempt({ progress }, stage) {
  const counts = new Map(Object.entries(progress.attempts ?? {}));
  progress.attempts = Object.fromEntries(counts.set(stage, (counts.get(stage) ?? 0) + 1));
}

/**
 * @param {Effort} effort
 * @param {"done" | "peeked"} list
 * @param {string} stage
 */
export function noteStage(effort, list, stage) {
  const { progress } = effort;
  progress[list] = [...new Set([...(progress[list] ?? []), stage])];
  // Code that is on its way to a solution is not kept once it has got there.
  if (list === "done" && progress.failure?.stage === stage) delete effort.example;
}

/**
 * @param {Effort} effort
 * @param {{id: string, variant: string}} stage
 * @param {string} recipe
 * @param {Verdict | undefined} verdict none if the code could not be searched
 */
export function noteVerdict(effort, { id: stage, variant }, recipe, verdict) {
  noteAttempt(effort, stage);
  if (verdict?.result === "holds") return noteStage(effort, "done", stage);
  delete effort.example;
  const { result, check, trace = "", search = 0 } = verdict ?? {};
  effort.progress.failure = result === "fails" ? { stage, kind: "check", check } : { stage, kind: result ? "unknown" : "error" };
  const example = { variant, recipe, trace, search };
  const isWanted = result === "fails" && !effort.progress.done?.includes(stage);
  if (isWanted && new Blob([JSON.stringify(example)]).size <= largestExample) effort.example = example;
  return undefined;
}
