// The records that hold a learner's work. What localStorage refuses stays with the tab, and is offered again at each write.

import { keys, load, save } from "./storage.js";

/** @type {Map<string, object>} */
const refused = new Map(Object.entries(load("sessionStorage", "refused")?.records ?? {}));
let survivesReload = true;

export const shelf = {
  /**
   * @param {string} key
   * @returns {any}
   */
  get: (key) => refused.get(key) ?? load("localStorage", key),

  /** @param {string} start */
  keys: (start) => [...new Set([...keys("localStorage"), ...refused.keys()])].filter((key) => key.startsWith(start)),

  /**
   * @param {string} key
   * @param {object | undefined} record nothing removes it
   */
  put(key, record) {
    const hadRefused = refused.size > 0;
    refused.delete(key);
    if (!save("localStorage", key, record) && record) refused.set(key, record);
    if (!hadRefused && refused.size === 0) return;
    for (const [waiting, content] of refused) {
      if (save("localStorage", waiting, content)) refused.delete(waiting);
    }
    survivesReload = save("sessionStorage", "refused", refused.size > 0 ? { records: Object.fromEntries(refused) } : undefined);
  },

  /**
   * What a record does not outlive, if the browser has refused it.
   * @param {string} key
   * @returns {"tab" | "page" | undefined}
   */
  endsWith: (key) => (!refused.has(key) ? undefined : survivesReload ? "tab" : "page"),
};
