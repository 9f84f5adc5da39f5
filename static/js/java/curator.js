// Stepping into Curator. Its recipes' calls are steps either way: this only decides whose line a marker stands on.

/** @import {Editor} from "../editor/editor.js" */
/** @import {Run} from "../run/run.js" */
/** @import {Client} from "../types.js" */
/** @import {SourceFile} from "./project.js" */

import { find } from "../page.js";

/**
 * @param {Run} run
 * @param {Editor} editor
 */
export function createCuratorView(run, editor) {
  const choice = /** @type {HTMLInputElement} */ (find("#into-curator input"));
  /** @type {Map<string, SourceFile>} */
  const sources = new Map();
  /** @type {Client[]} */
  let shown = [];

  const calls = () => shown.flatMap(({ threads = [] }) => threads.flatMap(({ stack = [] }) => stack.filter((call) => call.class)));

  async function fetchSources() {
    for (const { class: name, file = "" } of calls()) {
      const text = sources.has(file) ? undefined : (await run.consult({ op: "source", class: name }))?.source;
      if (text) sources.set(file, { name: file, text });
    }
  }

  async function draw() {
    if (choice.checked) await fetchSources();
    editor.setBorrowed(choice.checked ? [...sources.values()] : []);
    editor.setThreads(!choice.checked ? shown : shown.map((client) => ({
      ...client,
      threads: client.threads?.map((thread) => {
        const { file = "", line } = thread.stack?.[0] ?? {};
        return sources.has(file) ? { ...thread, file, line } : thread;
      }),
    })));
  }

  choice.addEventListener("change", draw);
  return {
    /** @param {Client[]} clients */
    setThreads(clients) {
      shown = clients;
      if (calls().length > 0) find("#into-curator").hidden = false;
      void draw();
    },

    /** @param {string} recipe */
    setRecipe(recipe) {
      if (!/curator/i.test(recipe)) [find("#into-curator").hidden, choice.checked] = [true, false];
    },

    /** @param {{file?: string, line?: number}} place in the learner's code, or in Curator's */
    async show(place) {
      if (calls().some(({ file }) => file === place.file)) {
        choice.checked = true;
        await draw();
      }
      editor.show(place);
    },
  };
}
